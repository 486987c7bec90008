import { crc32 } from 'node:zlib';
import type { Fingerprint } from '@dogear/core';
import { isRead, type RequestFacts } from '../request.ts';
import type { Pair } from './pairs.ts';

const digest = (text: string): string => crc32(text).toString(36).padStart(7, '0');

const byKey = ([a]: [string, unknown], [b]: [string, unknown]): number => (a < b ? -1 : 1);

function spell(entries: [string, unknown][], sorted: boolean): string {
  return JSON.stringify(entries, (_, value: unknown) => {
    if (typeof value === 'bigint') return { bigint: String(value) };
    if (!sorted || typeof value !== 'object' || !value || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).sort(byKey));
  });
}

/**
 * A search is bound to the raw query, but the source reads the parsed one, and two routes or two
 * spellings may parse it differently. The fingerprint is three digests: of the route and the spelling,
 * of the parsed values, and of those with the order of their nested keys, which may be a sort.
 */
export function fingerprintOf(
  facts: RequestFacts<unknown>,
  filters: readonly Pair[],
  parsedFilters: () => [string, unknown][],
): Fingerprint {
  const path = facts.url.split('?', 1)[0];
  const sent = digest(`${isRead(facts)} ${path} ${filters.map(({ raw }) => raw).join('&')}`);
  function digestsNow(): string {
    const entries = parsedFilters().sort(byKey);
    return digest(spell(entries, true)) + digest(spell(entries, false));
  }
  // Kept from the first use, since the factory may go on to change the query.
  let digests: string | undefined;
  const parsed = (): string => (digests ??= digestsNow());
  return {
    write: () => sent + parsed(),
    // One route parses one text in one way, even if it then adds values that change, like a time.
    matches: (stored) => stored.startsWith(sent) || stored.endsWith(parsed()),
  };
}
