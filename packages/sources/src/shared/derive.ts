import { SourceError } from '@dogear/core';
import type { Search } from './assemble.ts';
import { type Key, keyFilter } from './key-filter.ts';
import { packedKeys } from './packed-ids.ts';
import type { Plan } from './plan.ts';
import { says, twinColumns } from './refusals.ts';
import { EXTRA, type Variant } from './variant.ts';

export interface Statement extends Pick<Search, 'skip' | 'take'> {
  plan: Plan;
  /** The app's limit, where it counts rows. Infinity for none. */
  limit: number;
  /** The app's offset, likewise. */
  offset: unknown;
  /** Default: what the plan says. */
  repeats?: boolean;
  /** The property of a result row that holds each part of the key. */
  properties: readonly string[];
  /** Converts a part of the key to what a loaded row holds. Default: none. */
  convert?(value: unknown, part: number): unknown;
  send(variant: Variant): PromiseLike<readonly unknown[]>;
}

const RESULT = { before: '', after: ' as result' };
const TWINS = /Duplicate column name '(.*?)'/;

/** The ids query and the count of an SQL query. */
export function searchOf(statement: Statement): Search {
  const { plan, properties, convert = (value) => value, repeats = plan.repeats } = statement;
  const { skip = 0, take = Infinity } = statement;
  const list = plan.narrowed?.list;
  const outputs = plan.outputs.map((output, part) => list?.[part]?.output ?? output);
  const outerKey = outputs.map((output) => `result.${output}`).join(', ');
  const atMost = (rows: number): number => Math.min(rows, statement.limit, Number.MAX_SAFE_INTEGER);
  const partOf = (row: unknown, part: number): unknown =>
    convert(Object(row)[properties[part] as string], part);
  const keyOf = (row: unknown): unknown =>
    properties.length > 1 ? properties.map((_, part) => partOf(row, part)) : partOf(row, 0);

  /** Undefined if the query cannot be a subquery. Under a star, only MySQL itself can tell. */
  async function nested(variant: Variant): Promise<readonly unknown[] | undefined> {
    try {
      return plan.nests ? await statement.send(variant) : undefined;
    } catch (error) {
      if (!says(error, TWINS)) throw error;
    }
  }

  async function keys(rows: number): Promise<unknown[]> {
    const own = skip + Math.min(statement.limit, take);
    if (plan.random && rows < own && own < Infinity) {
      throw new SourceError(
        'A query with a limit and a random order gives other rows in each run, so its snapshot cannot grow. Use an eager snapshot that holds the whole limit, or give the order a seed.',
      );
    }
    const variant = { list, sorted: true, limit: atMost(rows) };
    const packed = await packedKeys(plan, variant, keyOf, nested);
    if (packed) return packed;
    // A subquery with a limit is read in its own order, and spares us the columns that it needs.
    const around = { ...RESULT, list: `${plan.hint}${outerKey}`, gives: 'keys' } as const;
    const found = list ? undefined : await nested({ ...variant, around });
    return (found ?? (await statement.send(variant))).map(keyOf);
  }

  async function count(): Promise<number | undefined> {
    const limited = statement.limit < Infinity || Boolean(statement.offset);
    const distinct = {
      before: `(select distinct ${outerKey} from `,
      after: ' as result) as found',
    };
    const found = await nested({
      list,
      // Where keys repeat, the order decides how many of them fall within a limit.
      sorted: (limited && repeats) || plan.select.distinctOn.length > 0,
      ...(limited && { limit: atMost(Infinity) }),
      around: {
        ...(repeats ? distinct : RESULT),
        list: `${plan.hint}count(*) as ${EXTRA}`,
        gives: 'extra',
      },
    });
    // A plugin that reshapes rows may have dropped the column.
    const total = Number(Object(found?.[0])[EXTRA]);
    return Number.isInteger(total) ? Math.min(Math.max(total - skip, 0), take) : undefined;
  }

  return { keys, count, repeats, skip, take };
}

/** The rows with these keys, each as the whole query gives it. */
export async function rowsOf<Row>(
  plan: Plan,
  keys: readonly Key[],
  send: (variant: Variant) => PromiseLike<readonly Row[]>,
): Promise<readonly Row[]> {
  const where = keyFilter(plan.wrap ? plan.outputs : plan.columns, keys, plan.dialect);
  if (!plan.wrap) return send({ sorted: plan.ordered, where });
  const around = { ...RESULT, list: `${plan.hint}*`, where, gives: 'rows' } as const;
  const rows = await send({ sorted: plan.ordered, around }).then(undefined, (error) => {
    const twin = says(error, TWINS)?.[1];
    throw twin ? twinColumns(twin) : error;
  });
  // Where MySQL refuses a subquery's second column of a name, SQLite renames it.
  const renamed = Object.keys(rows[0] ?? {}).find((name) => name.endsWith(':1'));
  if (renamed) throw twinColumns(renamed.slice(0, -2));
  return rows;
}
