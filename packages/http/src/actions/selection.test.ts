import { expect, test } from 'vitest';
import { readSelection } from './selection.ts';

const deep = JSON.parse(`${'['.repeat(40_000)}${']'.repeat(40_000)}`);

test.each(['selected', 'selection', 'select_all'])('%s must hold plain values', (name) => {
  for (const value of [[{ toString: 'x' }], { 0: Object.create(null) }, deep])
    expect(() => readSelection({ [name]: value }, '')).toThrow(
      expect.objectContaining({ status: 400 }),
    );
});
