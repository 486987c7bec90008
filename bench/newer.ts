import type { Store } from 'dogear';
import { sql } from 'kysely';
import { kyselyOn, postgresDialect, type Variation } from './clients/builders.ts';
import { measureFirst } from './grid.ts';
import type { Ratio } from './measure.ts';
import { figure, pairText, ratioOf, ratioTable, table } from './report.ts';
import { newest, ROWS } from './tables.ts';

const SIZES = [4000, 50_000, ROWS];
const newerBy = 'created_at';

/** The table's oldest rows, as a search for a past month finds them. */
const onlyOld: Variation['change'] = (query, { matches }) =>
  query.clearWhere().where(newerBy, '<=', sql`to_timestamp(${1_735_689_600 + matches})`);

const LISTS: Record<string, Variation> = {
  'Integer keys': {},
  'Integer keys and `newerBy`': { newerBy },
  'Only old rows': { change: onlyOld },
  'Only old rows and `newerBy`': { change: onlyOld, newerBy },
  'Random UUIDs': { table: 'orders_uuid' },
  'Random UUIDs and `newerBy`': { table: 'orders_uuid', newerBy },
};

/** What it costs a first page to leave out later rows, through Kysely on PostgreSQL. */
export async function measureNewer(url: string, store: Store): Promise<Record<string, string>> {
  const rows = [['First page, ms', ...SIZES.map((size) => `${figure(size)} match`)]];
  const ratios: Ratio[] = [];
  for (const [what, variation] of Object.entries(LISTS)) {
    const client = kyselyOn(postgresDialect(url), variation);
    const row = [what];
    for (const matches of SIZES) {
      const pair = await measureFirst(client, store, newest(matches));
      row.push(pairText(pair));
      const atMost = matches === ROWS ? 0.5 : Math.max(2.2, 1 + 30 / pair.theirs);
      if (what !== 'Random UUIDs')
        ratios.push(ratioOf(`${what}: ${figure(matches)}`, pair, atMost));
    }
    rows.push(row);
    await client.close();
  }
  return { newer: table(rows), newerTargets: ratioTable(ratios) };
}
