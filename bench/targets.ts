import type { Cell } from './grid.ts';
import { ROWS } from './tables.ts';

/** What the default should reach in a grid. */
export interface Target {
  name: string;
  appliesTo(cell: Cell): boolean;
  isMet(cell: Cell): boolean;
  /** How many times quicker Dogear is. The lowest is reported. */
  gain?(cell: Cell): number;
}

const isMillion = ({ search }: Cell): boolean => search.matches === ROWS;
const firstGain = ({ first }: Cell): number => first.theirs / first.ours;
const visitGain = ({ visit }: Cell): number => visit.theirs / visit.ours;

export const TARGETS: Target[] = [
  {
    name: 'Every first page: within 30 ms, or at most 2.2 times',
    appliesTo: () => true,
    isMet: ({ first }) => first.ours <= Math.max(first.theirs + 30, 2.2 * first.theirs),
  },
  {
    name: 'First page of a million: 2 times quicker',
    appliesTo: isMillion,
    isMet: (cell) => firstGain(cell) >= 2,
    gain: firstGain,
  },
  {
    name: 'Visit of a million: 10 times cheaper, 5 on SQLite',
    appliesTo: isMillion,
    isMet: (cell) => visitGain(cell) >= (cell.client === 'SQLite' ? 5 : 10),
    gain: visitGain,
  },
  {
    name: 'Every visit from 4,000 matches up: cheaper',
    appliesTo: ({ search }) => search.matches >= 4000,
    isMet: (cell) => visitGain(cell) > 1,
    gain: visitGain,
  },
];
