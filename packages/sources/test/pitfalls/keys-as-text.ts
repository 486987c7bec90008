import { desc } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/node-postgres';
import { customType, integer, pgTable } from 'drizzle-orm/pg-core';
import { Kysely, type KyselyPlugin, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { DataSource, EntitySchema } from 'typeorm';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { fromDrizzle } from '../../src/drizzle/index.ts';
import { fromKysely } from '../../src/kysely.ts';
import { fromTypeorm } from '../../src/typeorm.ts';
import { dialectFor, type Engine, type Sent, sentBy } from '../conformance/engines.ts';

import { reader } from '../conformance/reader.ts';

type Parse = (text: string) => unknown;
const numberIfSafe: Parse = (text) => (Number.isSafeInteger(Number(text)) ? Number(text) : text);

export function testKeysAsText(engine: Engine): void {
  describe('thousands of ids from PostgreSQL', () => {
    beforeAll(() =>
      engine.run(`create table many as select (n * 37) % 3001 as place,
        n - 1500 as int, cast(n as bigint) as small, 9007199254740993 + n as large,
        case when n = 77 then 9007199254740993 else n end as mixed,
        cast(md5(cast(n as text)) as uuid) as uuid, 'a,' || n as text
        from generate_series(1, 3000) n`),
    );

    const reshaping: KyselyPlugin = {
      transformQuery: ({ node }) => node,
      transformResult: async ({ result }) => ({
        ...result,
        rows: result.rows.map(({ int }) => ({ int })),
      }),
    };
    let cases = 0;
    const { INT4, INT8, UUID } = pg.types.builtins;

    it.each<[string, string, Record<number, Parse>, 'text' | 'rows' | 'again', KyselyPlugin?]>([
      ['int', 'as they come', {}, 'text'],
      ['int', 'parsed as text', { [INT4]: String }, 'text'],
      ['small', 'as they come', {}, 'text'],
      ['small', 'parsed as numbers', { [INT8]: Number }, 'text'],
      ['large', 'parsed as bigints', { [INT8]: BigInt }, 'text'],
      ['large', 'parsed as numbers where safe', { [INT8]: numberIfSafe }, 'text'],
      ['mixed', 'parsed as numbers where safe', { [INT8]: numberIfSafe }, 'again'],
      ['uuid', 'as they come', {}, 'text'],
      ['uuid', 'parsed in capitals', { [UUID]: (text) => text.toUpperCase() }, 'again'],
      ['int', 'under a plugin that reshapes rows', {}, 'again', reshaping],
      ['text', 'as they come', {}, 'rows'],
    ])('are what rows hold, for %s keys %s', async (key, _, parsers, way, plugin) => {
      const getTypeParser = (type: number) => parsers[type] ?? pg.types.getTypeParser(type);
      const pool = new pg.Pool({ connectionString: engine.url, types: { getTypeParser } as never });
      const dialect = new PostgresDialect({ pool });
      const db = new Kysely<{ many: Record<string, unknown> }>({
        dialect,
        plugins: plugin && [plugin],
      });
      onTestFinished(() => db.destroy());
      // A name for each case, since a table whose keys did not come as text is remembered.
      const query = db
        .selectFrom(`many as many${cases++}` as 'many')
        .selectAll()
        .orderBy('place', 'desc');
      const expected = (await query.execute()).map((row) => row[key]);
      const source = fromKysely(query, { key });
      const sent = await sentBy(async () =>
        expect(await source.ids(2500)).toEqual(expected.slice(0, 2500)),
      );
      const idsQueries = sent.filter(({ sql }) => !sql.includes(`"${key}" in (`));
      const rows = await engine.run((sent[0] as Sent).sql, sent[0]?.values);
      expect([idsQueries.length, rows.length]).toEqual(
        { text: [1, 2], rows: [1, 2500], again: [2, 2] }[way],
      );
      expect(await source.count()).toBe(3000);
      const [again] = await sentBy(async () => source.ids(2500));
      expect(again?.sql.includes('array_agg')).toBe(way === 'text');
    });

    it('are refused if one is NULL', async () => {
      const db = new Kysely<{ many: object }>({ dialect: dialectFor(engine) });
      onTestFinished(() => db.destroy());
      const query = db
        .selectFrom('many')
        .select(sql`nullif(place, 1500)`.as('id'))
        .orderBy(sql`place`);
      await expect(fromKysely(query).ids(5000)).rejects.toThrow(/is NULL/);
    });

    it("pass through Drizzle's custom types and TypeORM's transformers", async () => {
      const from = (value: number) => `id_${value}`;
      const to = (value: string) => Number(value.slice(3));
      const prefixed = customType<{ data: string; driverData: number }>({
        dataType: () => 'integer',
        fromDriver: from,
        toDriver: to,
      });
      const many = pgTable('many', { int: prefixed().primaryKey(), place: integer() });
      const entity = new EntitySchema<{ int: string; place: number }>({
        name: 'many',
        columns: {
          int: { type: 'int', primary: true, transformer: { from, to } },
          place: { type: 'int' },
        },
      });
      const db = drizzle(engine.url);
      const typeorm = await new DataSource({
        type: 'postgres',
        url: engine.url,
        entities: [entity],
      }).initialize();
      onTestFinished(() => db.$client.end().then(() => typeorm.destroy()));
      const query = db.select().from(many).orderBy(desc(many.place));
      const expected = (await query).map((row) => row.int);
      const lossy = customType<{ data: string; driverData: number }>({
        dataType: () => 'integer',
        fromDriver: from,
        toDriver: () => 9999,
      });
      const lost = pgTable('many', { int: lossy().primaryKey() });
      const relational = drizzle(db.$client, { schema: { lost } }).query.lost;
      for (const it of [db.select().from(lost), relational.findMany()])
        await expect(reader(() => fromDrizzle(it)).next()).rejects.toThrow(/its own row/);
      expect(await fromDrizzle(query).ids(5000)).toEqual(expected);
      expect(
        await fromTypeorm(typeorm.getRepository(entity), { order: { place: 'DESC' } }).ids(5000),
      ).toEqual(expected);
    });
  });
}
