import type { CountingSource, Store } from 'dogear';
import { type KyselyQuery, kyselyOn, postgresDialect } from './clients/builders.ts';
import type { Client } from './clients/client.ts';
import { prismaOn, sequelizeOn, typeormOn } from './clients/mappers.ts';
import { measureFirst, pairOf, warmUp } from './grid.ts';
import { progress } from './measure.ts';
import { figure, pairText, table } from './report.ts';
import { newest, ROWS, type Row } from './tables.ts';

const SIZES = [4000, 50_000, ROWS];

export const withCustomer = (query: KyselyQuery): KyselyQuery =>
  query
    .innerJoin('customers', 'customers.id', 'customer_id')
    .select('customers.name as buyer') as never;
/** Of an order's two items, one passes. OFFSET could not page a join that repeats orders. */
const withItem = (query: KyselyQuery): KyselyQuery =>
  query
    .innerJoin('items', 'order_id', 'orders.id')
    .where((eb) => eb(eb('items.id', '%', 2), '=', 0)) as never;

/** First pages of queries with joins and eager loading, on PostgreSQL. */
export async function measureJoins(url: string, store: Store): Promise<string> {
  const kysely = (change: typeof withCustomer) => kyselyOn(postgresDialect(url), { change });
  const clients: [string, Client][] = [
    ['A join to one row', kysely(withCustomer)],
    [
      'Sorted by the joined table',
      kysely((query) => withCustomer(query).orderBy('customers.name')),
    ],
    ['Filtered by a to-many join', kysely(withItem)],
    ['Eager loading', sequelizeOn(url, true)],
    ['Eager loading', await typeormOn(url, true)],
    ['Eager loading', await prismaOn(url, true)],
  ];
  const rows = [['First page, ms', ...SIZES.map((size) => `${figure(size)} match`)]];
  for (const [what, client] of clients) {
    const row = [`${what} (${client.name})`];
    progress(`${row}`);
    await warmUp(client, store);
    for (const search of SIZES.map(newest))
      row.push(pairText(await measureFirst(client, store, search)));
    rows.push(row);
    await client.close();
  }

  const joined = kysely(withCustomer);
  const counts = ['An exact `count()` of the join to one row, against `COUNT(*)`'];
  for (const search of SIZES.map(newest)) {
    const ours = () => (joined.source(search) as CountingSource<Row>).count();
    counts.push(pairText(await pairOf({ ours, theirs: () => joined.count(search) }, 0.5)));
  }
  await joined.close();
  return table([...rows, counts]);
}
