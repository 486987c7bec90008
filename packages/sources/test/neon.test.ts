import { neon, neonConfig } from '@neondatabase/serverless';
import { drizzle } from 'drizzle-orm/neon-http';
import { expect, it } from 'vitest';
import { fromDrizzle } from '../src/drizzle/index.ts';
import * as schema from './orms/drizzle-schema.ts';

it("sends Drizzle's auth token, on which row-level security rests, with every query", async () => {
  const tokens: unknown[] = [];
  neonConfig.fetchFunction = async (_: string, { headers }: RequestInit) => {
    tokens.push(new Headers(headers).get('authorization'));
    return Response.json({ fields: [], rows: [] });
  };
  const db = drizzle(neon('postgres://user:secret@127.0.0.1/test'), { schema }).$withAuth('token');
  for (const query of [db.query.orders.findMany(), db.select().from(schema.orders)]) {
    const source = fromDrizzle(query);
    await source.ids(5);
    await source.ids(5000);
    await source.load([1]);
  }
  expect(tokens).toEqual(Array(6).fill('Bearer token'));
});
