import { hash, randomUUID } from 'node:crypto';
import type { Id } from 'dogear';
import { fromKysely } from 'dogear/kysely';
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { CITIES, countries, countryOrder, db, fold, unlessItExists } from './database.ts';

const COLUMNS = ['id', 'name', 'country', 'population', 'status'] as const;

export type City = NonNullable<Awaited<ReturnType<typeof findCity>>>;

const text = z.string().overwrite((value) => value.replace(/\p{Cc}/gu, ' ').trim());
const status = z.enum(['new', 'reviewed']);

/** The search. Dogear checks it on every route of the list, and hands the result to the source. */
export const filters = z.object({
  q: text.default(''),
  country: text.toUpperCase().optional(),
  status: status.optional(),
  sort: z.enum(['name', 'country', 'population']).default('population'),
  dir: text
    .toLowerCase()
    .pipe(z.enum(['asc', 'desc']))
    .optional(),
});

type Filters = z.output<typeof filters>;

function matching({ q, country, status }: Filters) {
  let cities = db.selectFrom(CITIES);
  if (q)
    cities = cities.where(
      sql<boolean>`folded like ${`%${fold(q).replace(/[%_!]/g, '!$&')}%`} escape '!'`,
    );
  if (country) cities = cities.where('country', '=', country);
  return status ? cities.where('status', '=', status) : cities;
}

const ORDERS = { name: 'folded', country: countryOrder, population: 'population' } as const;

/** The one query of the list. Dogear derives the ids query and the page query from it. */
export function citySource(search: Filters) {
  const { sort, dir = sort === 'population' ? 'desc' : 'asc' } = search;
  return fromKysely(matching(search).select(COLUMNS).orderBy(ORDERS[sort], dir).orderBy('id'));
}

/** Well under the number of values that a statement can take. */
const IDS_AT_ONCE = 5000;

/** The sum over exactly the listed cities, less any that have stopped matching since. */
export async function populationOf(page: { filters: Filters; ids(): Promise<Id[]> }) {
  const ids = (await page.ids()).map(Number);
  let population = 0;
  for (let start = 0; start < ids.length; start += IDS_AT_ONCE) {
    const { sum } = await matching(page.filters)
      .where('id', 'in', ids.slice(start, start + IDS_AT_ONCE))
      .select(db.fn.sum('population').as('sum'))
      .executeTakeFirstOrThrow();
    population += Number(sum);
  }
  return population;
}

const idOf = (id: string): number => (/^\d{1,9}$/.test(id) ? Number(id) : 0);

export const findCity = (id: string) =>
  db.selectFrom(CITIES).select(COLUMNS).where('id', '=', idOf(id)).executeTakeFirst();

const POPULATION = 'The population must be a whole number of up to nine digits.';

const cityForm = z.object({
  name: text.min(1, 'A city needs a name.'),
  country: z.enum([...countries.keys()], 'Choose a country.'),
  population: text.regex(/^\d{1,9}$/, POPULATION).transform(Number),
  status: status.default('new'),
});

/** For flash messages, whose URL has only the id. A deleted city's name is nowhere else. */
export const recentNames = new LRUCache<string, string>({ max: 1000 });

/** The query of a flash message, for a form that went through. */
export type Notice = { notice: 'added' | 'saved' | 'deleted'; city: number };

type Answer = { done: Notice; problem?: never } | { problem: string; done?: never };

function done(notice: Notice['notice'], city: number, name: string | undefined): Answer {
  if (name) recentNames.set(String(city), name);
  return { done: { notice, city } };
}

const refusal = ({ issues }: z.ZodError): Answer => ({
  problem: issues.map(({ message }) => message).join(' '),
});

export async function createCity(form: unknown): Promise<Answer> {
  const { data, error } = cityForm.safeParse(form);
  if (error) return refusal(error);
  // A double click sends the same token and values.
  const sent = hash('sha256', JSON.stringify([Object(form).token ?? randomUUID(), data]));
  await db
    .insertInto(CITIES)
    .values({ ...data, folded: fold(data.name), form: sent })
    .$call(unlessItExists)
    .execute();
  const added = db.selectFrom(CITIES).select('id').where('form', '=', sent);
  const { id } = await added.executeTakeFirstOrThrow();
  return done('added', id, data.name);
}

/** The values that the form began with. None if it does not say. */
function valuesBefore(form: unknown): Record<string, unknown> {
  try {
    return Object(JSON.parse(Object(form).was));
  } catch {
    return {};
  }
}

/** Undefined if there is no city to save. Deleting one twice is no error. */
export async function saveOrDelete(id: string, form: unknown): Promise<Answer | undefined> {
  const city = await findCity(id);
  if (Object(form).delete) {
    await db.deleteFrom(CITIES).where('id', '=', idOf(id)).execute();
    return done('deleted', idOf(id), city?.name);
  }
  if (!city) return undefined;
  const { data, error } = cityForm.safeParse(form);
  if (error) return refusal(error);
  // A field that the reader left alone keeps whatever another tab has made of it.
  const was = valuesBefore(form);
  const changes: Partial<typeof data> = Object.fromEntries(
    Object.entries(data).filter(([key, value]) => value !== was[key]),
  );
  const name = changes.name ?? city.name;
  await db
    .updateTable(CITIES)
    .set({ ...changes, folded: fold(name) })
    .where('id', '=', city.id)
    .execute();
  return done('saved', city.id, name);
}
