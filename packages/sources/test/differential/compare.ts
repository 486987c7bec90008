import { SourceError } from '@dogear/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { holds } from '../../../../test/support/property.ts';
import type { AnySource } from '../conformance/cases.ts';
import type { Engine } from '../conformance/engines.ts';
import { reader } from '../conformance/reader.ts';
import { type Spec, specs, withoutTies } from './spec.ts';

/** One generated query in an ORM's words. */
export interface Rendered {
  source(): AnySource;
  /** What the ORM itself gives. */
  all(): PromiseLike<object[]>;
}

export const optionsOf = ({ key }: Spec) => (key ? { key: key.length > 1 ? key : key[0] } : {});

/** The causes for which a generated query may be refused. Any other refusal is a fault. */
const CAUSES: [RegExp, (spec: Spec) => unknown][] = [
  [/window function/, (spec) => spec.computed.some(({ alias }) => alias === 'place')],
  [/same key/, ({ join }) => join?.table === 'parts'],
  [/named replacements/, ({ join, limit }) => join?.on && limit],
];

/** Rows as data. Which of a parent's joined rows comes first is open, so those are left out. */
function comparable(row: object, { join, limit }: Spec): unknown {
  const { qty: _, ...data } = JSON.parse(
    JSON.stringify(row, (_, value) => (typeof value === 'bigint' ? `${value}n` : value)),
  );
  // An ORM's own limit may end within a parent's children.
  if (join?.table === 'parts' && limit) delete data.parts;
  data.parts?.sort((a: { id: number }, b: { id: number }) => a.id - b.id);
  return data;
}

/** A walk, `ids` and `count` must agree with the ORM's own result, or the query be refused. */
export function agreesWithOrm(
  title: string,
  engine: Engine,
  render: (spec: Spec) => Rendered,
): void {
  it(`${title} pages generated queries as it runs them`, { timeout: 1_800_000 }, async () => {
    const tally = { agreed: 0, refused: 0, invalid: 0 };
    const ways = fc.record({
      perPage: fc.constantFrom(2, 7, 20),
      snapshot: fc.constantFrom('eager', 'lazy'),
    });

    async function check(
      generated: Spec,
      hasTies: boolean,
      way: object,
    ): Promise<keyof typeof tally> {
      const exact = withoutTies(generated);
      const spec = hasTies ? generated : exact;
      const whole = await render(exact)
        .all()
        .then(undefined, () => undefined);
      if (!whole) return 'invalid';
      const { source } = render(spec);
      try {
        const rows = await reader(source, way).rows<object>();
        const keyOf = (row: object) =>
          String((spec.key ?? ['id']).map((name) => Object(row)[name]));
        const keys = whole.map(keyOf);
        const expected = whole.filter((row, index) => keys.indexOf(keyOf(row)) === index);
        expect(rows.map(keyOf)).toEqual(expected.map(keyOf));
        expect(rows.map((row) => comparable(row, spec))).toEqual(
          expected.map((row) => comparable(row, spec)),
        );
        const counts = [await source().count(), (await source().ids(Infinity)).length];
        expect(counts).toEqual([expected.length, expected.length]);
        return 'agreed';
      } catch (error) {
        const isCause = ([message, applies]: (typeof CAUSES)[number]) =>
          message.test(String(error)) && applies(spec);
        if (error instanceof SourceError && CAUSES.some(isCause)) return 'refused';
        throw error;
      }
    }

    const property = fc.asyncProperty(specs, fc.boolean(), ways, async (...given) => {
      tally[await check(...given)]++;
    });
    await holds(property, 50);
    if (process.env.RUNS) console.log(title, engine.name, tally);
    expect(tally.agreed).toBeGreaterThan(2 * (tally.refused + tally.invalid));
  });
}
