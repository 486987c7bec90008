import { type KeyValues, keyFilter } from './key-filter.ts';
import type { Plan } from './plan.ts';
import { DUPLICATE_COLUMN, duplicateColumn, matchError } from './refusals.ts';
import { SUBQUERY, type Variant } from './variant.ts';

/** The rows with these keys, each as the whole query gives it. */
export async function rowsOf<Row>(
  plan: Plan,
  keys: readonly KeyValues[],
  send: (variant: Variant) => PromiseLike<readonly Row[]>,
): Promise<readonly Row[]> {
  const where = keyFilter(plan.filtersOutside ? plan.outputs : plan.columns, keys, plan.dialect);
  if (!plan.filtersOutside) return send({ sorted: plan.sortsRows, where });
  const outer = { ...SUBQUERY, list: `${plan.hint}*`, where, gives: 'rows' } as const;
  const rows = await send({ sorted: plan.sortsRows, outer }).then(undefined, (error) => {
    const duplicate = matchError(error, DUPLICATE_COLUMN)?.[1];
    throw duplicate ? duplicateColumn(duplicate) : error;
  });
  // Where MySQL refuses a subquery's second column of a name, SQLite renames it.
  const renamed = Object.keys(rows[0] ?? {}).find((name) => name.endsWith(':1'));
  if (renamed) throw duplicateColumn(renamed.slice(0, -2));
  return rows;
}
