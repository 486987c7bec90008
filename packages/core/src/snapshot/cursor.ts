import { randomBytes } from 'node:crypto';

// The format version, 128 random bits, and the start of the search's digest.
const CURSOR = /^1[\w-]{30}$/;
const DIGEST_LENGTH = 8;

export const CURSOR_LENGTH = 31;

export function newCursor(digest: string): string {
  return `1${randomBytes(16).toString('base64url')}${digest.slice(0, DIGEST_LENGTH)}`;
}

export function isCursor(text: string): boolean {
  return CURSOR.test(text);
}

/** As much of its search's digest as a cursor has. */
export const digestIn = (cursor: string): string => cursor.slice(-DIGEST_LENGTH);

/** True for a well-formed cursor that another search made, whether or not it has expired. */
export function isForOtherSearch(text: string, digest: string): boolean {
  return isCursor(text) && !text.endsWith(digest.slice(0, DIGEST_LENGTH));
}
