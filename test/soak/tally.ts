const COUNTS = [
  /** Walks that reached the end without being told that their place was lost. */
  'whole',
  /** Of those, the ones over about 5,000 rows or more. */
  'long',
  /** Of those, the ones that met a 503 or a dead process on the way. */
  'retried',
  /** Of those, the ones that went on across a rebuild. */
  'carried',
  /** Walks that met a 410 or `restarted`. */
  'interrupted',
  'pages',
  'writes',
  'skipped',
  'repeated',
  'stray',
  /** Rows that a lagging standby hid from one walk, and that the next on its snapshot showed. */
  'recovered',
  'connection',
  'unavailable',
  'expired',
  'rebuilt',
  /** Places lost by a reader who had come back to the snapshot. */
  'lostActive',
  /** Places lost between a snapshot's first page and its second. */
  'lostNew',
] as const;

const PEAKS = ['slowest503Ms', 'redisBytes', 'keyBytes', 'express', 'fastify'] as const;

export type Peak = (typeof PEAKS)[number];

/** A phase's figures. `express` and `fastify` are resident bytes. */
export type Tally = Record<(typeof COUNTS)[number] | Peak, number> & {
  /** What must never happen, once for each wording. */
  faults: Set<string>;
};

export function notePeak(tally: Tally, peak: Peak, value: number): void {
  tally[peak] = Math.max(tally[peak], value);
}

export function total(tallies: Tally[]): Tally {
  return Object.fromEntries([
    ...COUNTS.map((key) => [key, tallies.reduce((sum, tally) => sum + tally[key], 0)]),
    ...PEAKS.map((key) => [key, Math.max(0, ...tallies.map((tally) => tally[key]))]),
    ['faults', new Set(tallies.flatMap((tally) => [...tally.faults]))],
  ]);
}

export const emptyTally = (): Tally => total([]);
