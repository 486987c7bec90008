import fc from 'fast-check';
import { inject } from 'vitest';

export const seed = inject('seed');

/** How many times to try. `RUNS=10` tries ten times as many. */
export const runs = (count) => Math.ceil(count * Number(process.env.RUNS ?? 1));

export const holds = (property, count) =>
  fc.assert(property, { seed, numRuns: runs(count * (inject('shareOfCases') ?? 1)) });
