import { LRUCache } from 'lru-cache';
import type { Plan } from './plan.ts';
import { EXTRA, type OuterQuery, type Variant } from './variant.ts';

/** Up to this many ids, rows cost no more than one value does. */
const PACK_ABOVE = 1000;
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
function packing(output: string, limit: number): OuterQuery {
  const type = `cast(pg_typeof(array_agg(${output})) as text)`;
  const packs = `count(*) > ${PACK_ABOVE} and count(${output}) = count(*) and ${type} in ('smallint[]', 'integer[]', 'bigint[]', 'uuid[]')`;
  const rows = 'case when packs then array[ids[1], ids[cardinality(ids)]] else ids end';
  return {
    list: `id as ${output}, case when packs and place = 1 then array_to_string(ids, ',') else '' end as ${EXTRA}`,
    before: `(select (array_agg(${output}))[1:${Math.min(limit, MAX_INDEX)}] as ids, ${packs} as packs from `,
    after: ` as result) as found, unnest(${rows}) with ordinality as sent (id, place)`,
    gives: 'keys',
  };
}

/** All ids, parsed the way that the app parsed the two sample rows. Undefined if we cannot. */
function unpack(packed: unknown, samples: unknown[]): unknown[] | undefined {
  if (packed === '') return samples;
  if (typeof packed !== 'string') return undefined;
  const first = packed.slice(0, packed.indexOf(','));
  const last = packed.slice(packed.lastIndexOf(',') + 1);
  const gives = (parse: (text: string) => unknown): boolean =>
    samples.length === 2 && parse(first) === samples[0] && parse(last) === samples[1];
  if (Number.isNaN(Number(first))) return gives(String) ? packed.split(',') : undefined;

  const numbers: number[] = JSON.parse(`[${packed}]`);
  const size = sizeOf(Number(first));
  if (!numbers.every((number) => sizeOf(number) === size)) return undefined;
  if (gives(Number)) return numbers;
  if (gives(BigInt)) return packed.split(',').map(BigInt);
  return gives(String) ? packed.split(',') : undefined;
}

/** Key columns that did not come as one value. Trying again would cost a second query. */
const unpackable = new LRUCache<string, true>({ max: 500 });

/** The first `limit` keys of the ids query. Undefined if they have to be asked for as rows. */
export async function packedKeys(
  { dialect, outputs, columns, select }: Plan,
  variant: Variant,
  limit: number,
  keyOf: (row: unknown) => unknown,
  send: (variant: Variant) => Promise<readonly unknown[] | undefined>,
): Promise<unknown[] | undefined> {
  const column = `${select.tables} ${columns}`;
  if (dialect !== 'postgres' || outputs.length > 1 || limit <= PACK_ABOVE) return undefined;
  if (unpackable.get(column)) return undefined;
  const rows = await send({ ...variant, outer: packing(outputs[0] as string, limit) });
  if (!rows?.length) return rows && [];
  const packed = Object(rows[0])[EXTRA];
  const keys = unpack(packed, rows.map(keyOf));
  if (!keys || rows.length > PACK_ABOVE) unpackable.set(column, true);
  return keys;
}
