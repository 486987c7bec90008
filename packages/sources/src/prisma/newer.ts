import { SourceError, UUID_V7 } from '@dogear/core';
import type { KeyQueries } from '../shared/adapter.ts';
import { both, type Delegate, type Fields, MAX_TAKE } from './model.ts';

/** How Prisma takes a value of each type that can tell a row's age, given its text. */
const READERS: Record<string, (text: string) => unknown> = {
  Int: Number,
  BigInt: BigInt,
  Float: Number,
  Decimal: String,
  String: String,
  DateTime: String,
};

/** @param keysWhere The keys of the rows that the app's query and this condition find. */
export function newerQueries<Row>(
  model: Delegate<Row>,
  { names, newerBy }: { names: readonly string[]; newerBy: string | undefined },
  keysWhere: (args: { where: Fields; orderBy: Fields; take: number }) => Promise<unknown[]>,
): KeyQueries['newer'] {
  const name = newerBy ?? names.join();
  const field = model.fields[name];
  if (newerBy && !field)
    throw new SourceError(`The model has no field "${name}". Check the option "newerBy".`);
  const read = READERS[field?.typeName ?? ''];
  if (!field || !read || !(newerBy || /Int|String/.test(field.typeName))) return undefined;
  const above = (text: string): Fields => ({ [name]: { gt: read(text) } });

  async function newest(): Promise<string | null> {
    const select = Object.fromEntries([name, ...names].map((it) => [it, true]));
    // Prisma refuses `not: null` for a required field, and does not tell which those are.
    const where = { [name]: { equals: field } };
    const [row] = await model.findMany({ select, where, orderBy: { [name]: 'desc' }, take: 1 });
    if (!row) return null;
    const value: unknown = Object(row)[name];
    if (!newerBy) {
      const rises = field?.typeName === 'String' ? UUID_V7 : /^-?\d+$/;
      return rises.test(String(value)) ? String(value) : null;
    }
    // A Date has lost its microseconds.
    const text = value instanceof Date ? new Date(+value + 1).toJSON() : String(value);
    // The value has been through JavaScript, so the database must agree that its own row is not above it.
    const itself = Object.fromEntries(names.map((it) => [it, Object(row)[it]]));
    const wrong = text && (await model.findMany({ select, where: both(itself, above(text)) }));
    return wrong && wrong.length === 0 ? text : null;
  }

  return {
    newest,
    keys: (text, limit) =>
      keysWhere({
        where: above(text),
        orderBy: { [name]: 'asc' },
        take: Math.min(limit, MAX_TAKE),
      }),
  };
}
