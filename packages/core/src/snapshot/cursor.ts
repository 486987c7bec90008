import { hash, randomBytes } from 'node:crypto';

// The format version, 96 random bits, a check of its binding, and the start of the search's digest.
const CURSOR = /^1[\w-]{30}$/;
const DIGEST_LENGTH = 8;

export const CURSOR_LENGTH = 31;

const checkOf = (random: string, binding: string): string =>
  hash('sha256', random + binding, 'base64url').slice(0, 6);

export function newCursor({ digest, binding }: { digest: string; binding: string }): string {
  const random = randomBytes(12).toString('base64url');
  return `1${random}${checkOf(random, binding)}${digest.slice(0, DIGEST_LENGTH)}`;
}

/** Whether it was made for this search and owner. Unlike the store, this can tell after expiry. */
export const isOwnCursor = (cursor: string, binding: string): boolean =>
  cursor.slice(17, 23) === checkOf(cursor.slice(1, 17), binding);

export function isCursor(text: string): boolean {
  return CURSOR.test(text);
}

/** As much of its search's digest as a cursor has. */
export const digestIn = (cursor: string): string => cursor.slice(-DIGEST_LENGTH);

/** True for a well-formed cursor that another search made, whether or not it has expired. */
export function isForOtherSearch(text: string, digest: string): boolean {
  return isCursor(text) && !text.endsWith(digest.slice(0, DIGEST_LENGTH));
}
