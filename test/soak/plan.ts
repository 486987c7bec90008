import type { Budgets } from './site.ts';

export const READERS = 50;

/** How long a soak is. Phases end on counts, so a slow machine does the same work. */
export interface Plan {
  /** Whole walks that a phase waits for before its disturbance, and again after it. */
  walksAround: number;
  /** The fewest whole walks in all. */
  target: number;
  floodSearches: number;
  budgets: Budgets;
  limitMs: number;
}

const KB = 1024;
const large = 256 * KB * KB;

export const FULL: Plan = {
  walksAround: 150,
  target: 1000,
  floodSearches: 5000,
  budgets: { large, postgres: large, mariadb: large, small: 1024 * KB },
  limitMs: 600_000,
};

export const SHORT: Plan = {
  walksAround: 10,
  target: 120,
  floodSearches: 600,
  budgets: { large, postgres: large, mariadb: large, small: 512 * KB },
  limitMs: 240_000,
};
