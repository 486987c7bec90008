import { neon, neonConfig } from '@neondatabase/serverless';
import { drizzle } from 'drizzle-orm/neon-http';
import { expect, it } from 'vitest';
import { fromDrizzle } from '../src/drizzle/index.ts';
import * as schema from './orms/drizzle-schema.ts';

it("sends Drizzle's auth token, on which row-level security rests, with every query", async () => {
  const tokens: unknown[] = [];
  neonConfig.fetchFunction = async (_: string, { headers, body }: RequestInit) => {
    tokens.push(new Headers(headers).get('authorization'));
    const rows = String(body).includes('select count(*) as dogear') ? [['0']] : [];
    return Response.json({ fields: [{ name: 'dogear', dataTypeID: 20 }], rows });
  };
  const db = drizzle(neon('postgres://user:secret@127.0.0.1/test'), { schema }).$withAuth('token');
  for (const query of [db.query.orders.findMany(), db.select().from(schema.orders)]) {
    const source = fromDrizzle(query);
    await source.ids(5);
    await source.ids(5000);
    await source.load([1]);
    await source.count();
  }
  expect(tokens).toEqual(Array(8).fill('Bearer token'));
});
