import { fromKysely } from 'dogear/kysely';
import { sql } from 'kysely';
import { CITIES, db, fold } from './database.ts';

const COLUMNS = ['id', 'name', 'country', 'population', 'status'] as const;

export type City = Awaited<ReturnType<typeof findCity>>;

/** A query or form field as text. Of a repeated key, the last counts. */
const field = (fields: unknown, name: string): string =>
  String([Object(fields)[name] ?? ''].flat().at(-1))
    .replace(/\p{Cc}/gu, ' ')
    .trim();

function filtersOf(query: unknown) {
  const [q = '', country = '', status = '', sort = '', dir = ''] = [
    'q',
    'country',
    'status',
    'sort',
    'dir',
  ].map((name) => field(query, name));
  return { q, country: country.toUpperCase(), status, sort, dir };
}

/** The one query of the list. Dogear derives the ids query and the page query from it. */
export function citySource(query: unknown) {
  const { q, country, status, sort, dir } = filtersOf(query);
  let cities = db.selectFrom(CITIES).select(COLUMNS);
  if (q)
    cities = cities.where(
      sql<boolean>`folded like ${`%${fold(q).replace(/[%_!]/g, '!$&')}%`} escape '!'`,
    );
  if (country) cities = cities.where('country', '=', country);
  if (status === 'new' || status === 'reviewed') cities = cities.where('status', '=', status);
  const column = sort === 'name' ? 'folded' : sort === 'country' ? 'country' : 'population';
  const first = column === 'population' ? 'desc' : 'asc';
  return fromKysely(
    cities.orderBy(column, dir === 'asc' || dir === 'desc' ? dir : first).orderBy('id'),
  );
}

const regions = new Intl.DisplayNames('en', { type: 'region' });
const codes = await db.selectFrom(CITIES).select('country').distinct().execute();

/** Names by code, in the order of the names. */
const countries = new Map(
  codes
    .map(({ country }) => [country, regions.of(country) ?? country] as const)
    .sort(([, a], [, b]) => a.localeCompare(b)),
);

/** What every template needs to draw the filters and the flash message. */
export const localsFor = (query: unknown) => ({
  filters: filtersOf(query),
  notice: field(query, 'notice'),
  countries,
});

const refusal = (status: number, message: string): Error =>
  Object.assign(new Error(message), { status });

export async function findCity(id: string) {
  const number = /^\d{1,9}$/.test(id) ? Number(id) : 0;
  const city = await db
    .selectFrom(CITIES)
    .select(COLUMNS)
    .where('id', '=', number)
    .executeTakeFirst();
  if (!city) throw refusal(404, 'There is no such city.');
  return city;
}

function valuesOf(form: unknown) {
  const [name, country, population] = [
    field(form, 'name'),
    field(form, 'country'),
    field(form, 'population'),
  ];
  if (!name || !countries.has(country) || !/^\d{1,9}$/.test(population)) {
    throw refusal(422, 'A city needs a name, a country and a population of up to nine digits.');
  }
  const status = field(form, 'status') === 'reviewed' ? ('reviewed' as const) : ('new' as const);
  return { name, folded: fold(name), country, population: Number(population), status };
}

export async function createCity(form: unknown): Promise<void> {
  await db.insertInto(CITIES).values(valuesOf(form)).execute();
}

export async function saveOrDelete({ id }: City, form: unknown): Promise<'saved' | 'deleted'> {
  if (field(form, 'delete')) {
    await db.deleteFrom(CITIES).where('id', '=', id).execute();
    return 'deleted';
  }
  await db.updateTable(CITIES).set(valuesOf(form)).where('id', '=', id).execute();
  return 'saved';
}

export async function markReviewed(batches: AsyncIterable<City[]>): Promise<void> {
  for await (const cities of batches) {
    const ids = cities.map((city) => city.id);
    await db.updateTable(CITIES).set({ status: 'reviewed' }).where('id', 'in', ids).execute();
  }
}
