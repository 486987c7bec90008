import type { Store } from 'dogear';
import { type RawBuilder, sql } from 'kysely';
import { kyselyOn, postgresDialect, type Variation } from './clients/builders.ts';
import { measureFirst } from './grid.ts';
import { withCustomer } from './joins.ts';
import { progress } from './measure.ts';
import { figure, pairText, table } from './report.ts';

const where =
  (
    condition: RawBuilder<unknown>,
    join: Variation['change'] = (query) => query,
  ): Variation['change'] =>
  (query, search) =>
    join(query, search).where(condition.$castTo<boolean>());

const anyColumn = (word: string) =>
  where(sql`(name ilike ${word} or note ilike ${word} or cast(total as text) ilike ${word})`);

/** Each may have a statement that runs before it. */
const SEARCHES: Record<string, Variation & { after?: string }> = {
  '`ILIKE` over three columns': { change: anyColumn('%fragile%') },
  '`LIKE`, for a commoner word': { change: where(sql`cast(total as text) like ${'%77%'}`) },
  '`LIKE` in a joined table': { change: where(sql`customers.name like ${'%777%'}`, withCustomer) },
  'A to-many filter, by `EXISTS`': {
    change: where(
      sql`exists (select from items where order_id = orders.id and qty = 3 and items.id % 100 = 0)`,
    ),
  },
  'A JSON field': { table: 'tickets', change: where(sql`details ->> 'agent' = ${'7'}`) },
  'Full-text search': {
    table: 'tickets',
    change: where(sql`to_tsvector('simple', note) @@ plainto_tsquery('simple', ${'fragile'})`),
  },
  'A table that is not vacuumed': {
    table: 'tickets',
    change: where(sql`bucket < 50`),
    after: "update tickets set details = '{}' where id % 47 = 0",
  },
  'A view with a join': { table: 'orders_view', change: where(sql`bucket < 50`) },
  'A key that is second in its index': { table: 'tenant_orders', change: where(sql`tenant = 7`) },
};

/** First pages of searches as apps write them, through Kysely on PostgreSQL. */
export async function measureUntuned(url: string, store: Store): Promise<string> {
  const rows = [['First page, newest first', 'Matches', 'ms']];
  for (const [what, { after, ...variation }] of Object.entries(SEARCHES)) {
    progress(what);
    const client = kyselyOn(postgresDialect(url), variation);
    if (after) await sql.raw(after).execute(client.db);
    const [{ count }] = (await client.count({ matches: 0, sort: 'created' })) as [
      { count: string },
    ];
    const matches = Number(count);
    const pair = await measureFirst(client, store, { matches, sort: 'created' });
    rows.push([what, figure(matches), pairText(pair)]);
    await client.close();
  }
  return table(rows);
}
