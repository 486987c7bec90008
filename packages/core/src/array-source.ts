import { aFunction, aString, badOption, checkOptions } from './check.ts';
import { SourceError } from './errors.ts';
import { identity } from './ids/id.ts';
import { keyOf, type Source } from './source.ts';

export type ArrayOptions<Row> = Pick<Source<Row>, 'key' | 'allow'>;

const rules = {
  key: {
    expected: 'a property name or a function of the row',
    accepts: (value: unknown) => aString.accepts(value) || aFunction.accepts(value),
  },
  allow: aFunction,
};

/**
 * A source over rows that are already in memory, in the array's order. Filter and sort them first.
 *
 * @example
 * paginate((req) => fromArray(orders.filter((order) => order.state === req.query.state)));
 */
export function fromArray<Row>(
  rows: readonly Row[],
  options: ArrayOptions<NoInfer<Row>> = {},
): Source<Row> {
  if (!Array.isArray(rows as unknown)) throw badOption('rows', 'an array', rows);
  checkOptions(options, rules);
  return {
    ...options,
    ids: (limit) => rows.slice(0, limit).map((row) => keyOf(options, row)),
    count: () => rows.length,
    load(ids) {
      const wanted = new Set(ids.map(identity));
      const keyAt = (row: Row): unknown => identity(keyOf(options, row));
      const found = rows.filter((row) => wanted.has(keyAt(row)));
      if (new Set(found.map(keyAt)).size === new Set(found).size) return found;
      throw new SourceError(
        'Two rows of the array have the same key, so one would be lost. Set the option "key" to what identifies a row.',
      );
    },
  };
}
