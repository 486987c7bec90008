import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

test.each([[[]], [['--exactOptionalPropertyTypes']]])(
  'the built package has the types that this folder expects, with the flags %j',
  (flags) => {
    const args = ['-p', import.meta.dirname, ...flags];
    const { stdout, status } = spawnSync('node_modules/.bin/tsc', args, { encoding: 'utf8' });
    expect([stdout, status]).toEqual(['', 0]);
  },
  180_000,
);
