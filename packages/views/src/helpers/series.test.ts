import fc from 'fast-check';
import { expect, test } from 'vitest';
import { holds } from '../../../../test/support/property.ts';
import { range } from '../../../../test/support/table.ts';
import { series } from './series.ts';

const inputs = fc
  .record({
    total: fc.integer({ min: 1, max: 40 }),
    at: fc.nat(),
    inner: fc.nat(4),
    outer: fc.nat(3),
    open: fc.boolean(),
  })
  .map(({ at, ...rest }) => ({ ...rest, current: 1 + (at % rest.total) }));

const forAll = (check) => holds(fc.property(inputs, check), 1500);

test('the width is the same on every page', () =>
  forAll((input) => {
    const { total, inner, outer, open } = input;
    expect(series(input)).toHaveLength(Math.min(total + Number(open), 2 * (inner + outer) + 3));
  }));

test('both windows are shown', () =>
  forAll((input) => {
    const { current, total, inner, outer, open } = input;
    const wanted = range(1, total).filter(
      (page) =>
        Math.abs(page - current) <= inner || page <= outer || (!open && page > total - outer),
    );
    expect(series(input)).toEqual(expect.arrayContaining(wanted));
  }));

test('a gap stands for two pages or more, and no page is left out without one', () =>
  forAll((input) => {
    const shown = [0, ...series(input), input.open ? Infinity : input.total + 1];
    shown.slice(1).forEach((page, index) => {
      if (page === null) expect(shown[index + 2] - shown[index]).toBeGreaterThan(2);
      else if (shown[index] !== null) expect(page).toBe(shown[index] + 1);
    });
  }));
