import { crc32 } from 'node:zlib';
import type { Fingerprint } from '@dogear/core';
import type { Pair } from '../../query/pairs.ts';
import { isRead, type RequestFacts } from '../../request.ts';

const digest = (text: string): string => crc32(text).toString(36).padStart(7, '0');

function spell(entries: [string, unknown][]): string {
  return JSON.stringify(
    entries.sort(([a], [b]) => (a < b ? -1 : 1)),
    (_, value: unknown) => (typeof value === 'bigint' ? { bigint: String(value) } : value),
  );
}

/**
 * A search is bound to the raw query, but the source reads the parsed one, and two routes or two
 * spellings may parse it differently. The fingerprint is a digest of the route and the spelling, and
 * then one of the parsed values. Before format 4 a third stood between them.
 */
export function fingerprintOf(
  facts: RequestFacts<unknown>,
  filters: readonly Pair[],
  parsedFilters: () => [string, unknown][],
): Fingerprint {
  const path = facts.url.split('?', 1)[0];
  const sent = digest(`${isRead(facts)} ${path} ${filters.map(({ raw }) => raw).join('&')}`);
  // Kept from the first use, since the factory may go on to change the query.
  let digested: string | undefined;
  const parsed = (): string => (digested ??= digest(spell(parsedFilters())));
  return {
    write: () => sent + parsed(),
    // One route parses one text in one way, even if it then adds values that change, like a time.
    matches: (stored) => stored.startsWith(sent) || stored.endsWith(parsed()),
  };
}
