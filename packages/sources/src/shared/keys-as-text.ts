import { LRUCache } from 'lru-cache';
import type { Plan } from './plan.ts';
import { around, EXTRA, type OuterQuery, type Variant } from './variant.ts';

/** Up to this many ids, rows cost no more than one value does. */
const TEXT_ABOVE = 1000;
const MAX_INDEX = 2 ** 31 - 1;

/** At each of these steps, a type parser may go over from numbers to strings or bigints. */
function sizeOf(number: number): number {
  const size = Math.abs(number);
  return size < 2 ** 31 ? 0 : size < 1e15 ? 1 : size < 2 ** 53 ? 2 : 3;
}

/**
 * Has PostgreSQL send many integers or UUIDs as one text, in the first row's EXTRA, since a
 * driver's time goes into rows. The first and last also come as rows, through the app's own parsers
 * and plugins. Any other result comes whole as rows, so that it needs no second query.
 */
function asText(output: string, limit: number): OuterQuery {
  const type = `cast(pg_typeof(array_agg(${output})) as text)`;
  const joins = `count(*) > ${TEXT_ABOVE} and count(${output}) = count(*) and ${type} in ('smallint[]', 'integer[]', 'bigint[]', 'uuid[]')`;
  const rows = 'case when joins then array[ids[1], ids[cardinality(ids)]] else ids end';
  return {
    list: `id as ${output}, case when joins and place = 1 then array_to_string(ids, ',') else '' end as ${EXTRA}`,
    before: `(select (array_agg(${output}))[1:${Math.min(limit, MAX_INDEX)}] as ids, ${joins} as joins from `,
    after: ` as result) as found, unnest(${rows}) with ordinality as sent (id, place)`,
    gives: 'keys',
  };
}

/** All ids, parsed the way that the app parsed the two sample rows. Undefined if we cannot. */
function parseKeys(text: unknown, samples: unknown[]): unknown[] | undefined {
  if (text === '') return samples;
  if (typeof text !== 'string') return undefined;
  const first = text.slice(0, text.indexOf(','));
  const last = text.slice(text.lastIndexOf(',') + 1);
  const gives = (parse: (key: string) => unknown): boolean =>
    samples.length === 2 && parse(first) === samples[0] && parse(last) === samples[1];
  if (Number.isNaN(Number(first))) return gives(String) ? text.split(',') : undefined;

  const numbers: number[] = JSON.parse(`[${text}]`);
  const size = sizeOf(Number(first));
  if (!numbers.every((number) => sizeOf(number) === size)) return undefined;
  if (gives(Number)) return numbers;
  if (gives(BigInt)) return text.split(',').map(BigInt);
  return gives(String) ? text.split(',') : undefined;
}

/** Key columns that did not come as one value. Trying again would cost a second query. */
const needRows = new LRUCache<string, true>({ max: 500 });

/** The first `limit` keys of the ids query. Undefined if they have to be asked for as rows. */
export async function keysAsText(
  { dialect, outputs, columns, select }: Plan,
  variant: Variant,
  limit: number,
  keyOf: (row: unknown) => unknown,
  send: (variant: Variant) => Promise<readonly unknown[] | undefined>,
): Promise<unknown[] | undefined> {
  const column = `${select.tables} ${columns}`;
  if (dialect !== 'postgres' || outputs.length > 1 || limit <= TEXT_ABOVE) return undefined;
  if (needRows.get(column)) return undefined;
  const outer = around(asText(outputs[0] as string, limit), variant.outer);
  const rows = await send({ ...variant, outer });
  if (!rows?.length) return rows && [];
  const text = Object(rows[0])[EXTRA];
  const keys = parseKeys(text, rows.map(keyOf));
  if (!keys || rows.length > TEXT_ABOVE) needRows.set(column, true);
  return keys;
}
