import { SourceError } from '@dogear/core';
import type { Search } from './assemble.ts';
import { type Filter, type Key, keyFilter } from './key-filter.ts';
import type { Narrowed } from './narrow.ts';
import { PACK_ABOVE, packing, unpack } from './packed-ids.ts';
import type { Plan } from './plan.ts';
import { says, twinColumns } from './refusals.ts';

/** `select <list> from <before>(<the query>)<after> where <where>`. */
export interface Around {
  list: string;
  before: string;
  after: string;
  where?: Filter;
  /** What it selects: the app's rows, the key and then perhaps EXTRA, or EXTRA alone. */
  gives: 'rows' | 'keys' | 'extra';
}

/** The app's query, changed. An adapter's one job is to send these. */
export interface Variant {
  /** Replaces the select list. */
  list?: Narrowed['list'];
  /** Whether it has the app's order and then the plan's tie-break. If not, it needs no order. */
  sorted: boolean;
  /** Replaces the app's limit. The app's offset applies only together with this. */
  limit?: number;
  /** A further condition. */
  where?: Filter;
  around?: Around;
}

/** The name of a column of our own, which no plugin's change of case can alter. */
export const EXTRA = 'dogear';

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

/** Keys that did not come as one value. Trying again would only cost time. */
const unpackable = new Set<string>();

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
    const variant = { list, sorted: true, limit: atMost(rows) };
    if (
      plan.random &&
      rows < skip + Math.min(statement.limit, take) &&
      (statement.limit < Infinity || take < Infinity)
    ) {
      throw new SourceError(
        'A query with a limit and a random order gives other rows in each run, so its snapshot cannot grow. Use an eager snapshot that holds the whole limit, or give the order a seed.',
      );
    }
    const column = `${plan.select.tables} ${plan.columns}`;
    if (
      plan.dialect === 'postgres' &&
      outputs.length === 1 &&
      variant.limit > PACK_ABOVE &&
      !unpackable.has(column)
    ) {
      const found = await nested({ ...variant, around: packing(outputs[0] as string, EXTRA) });
      const packed = found?.[0] ? Object(found[0])[EXTRA] : found && '';
      const ids = found && unpack(packed, found.map(keyOf));
      if (unpackable.size >= 500) unpackable.clear();
      if (!ids || (!packed && ids.length > PACK_ABOVE)) unpackable.add(column);
      if (ids) return ids;
    }
    // A subquery with a limit is read in its own order, and spares us the columns that it needs.
    const around = { ...RESULT, list: outerKey, gives: 'keys' } as const;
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
      around: { ...(repeats ? distinct : RESULT), list: `count(*) as ${EXTRA}`, gives: 'extra' },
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
  const around = { ...RESULT, list: '*', where, gives: 'rows' } as const;
  const rows = await send({ sorted: plan.ordered, around }).then(undefined, (error) => {
    const twin = says(error, TWINS)?.[1];
    throw twin ? twinColumns(twin) : error;
  });
  // Where MySQL refuses a subquery's second column of a name, SQLite renames it.
  const renamed = Object.keys(rows[0] ?? {}).find((name) => name.endsWith(':1'));
  if (renamed) throw twinColumns(renamed.slice(0, -2));
  return rows;
}
