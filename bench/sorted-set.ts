import { randomUUID } from 'node:crypto';
import type { Redis } from 'ioredis';
import type { Search } from './search.ts';
import { type Key, PER_PAGE, type Row } from './tables.ts';

// The baseline: the same technique with the snapshot in a sorted set, scored by position. Each
// request is one round trip, and it does no binding, de-duplication or look-ahead.

const TTL_MS = 30 * 60_000;

async function inOrder(search: Search, ids: Key[]): Promise<Row[]> {
  const rows = new Map((await search.load(ids)).map((row) => [String(row.id), row]));
  return ids.map((id) => rows.get(String(id)) as Row);
}

export async function sortedSetFirstPage(
  redis: Redis,
  search: Search,
  maxIds: number,
): Promise<{ key: string; rows: Row[] }> {
  const ids = await search.ids(maxIds);
  const key = `baseline:${randomUUID()}`;
  const members: Key[] = [key];
  for (const [position, id] of ids.entries()) members.push(position, id);
  await Promise.all([redis.call('zadd', members), redis.pexpire(key, TTL_MS)]);
  return { key, rows: await inOrder(search, ids.slice(0, PER_PAGE)) };
}

export async function sortedSetPage(
  redis: Redis,
  search: Search,
  key: string,
  page: number,
  toKey: (member: string) => Key,
): Promise<Row[]> {
  const start = (page - 1) * PER_PAGE;
  const replies = await redis
    .pipeline()
    .call('zrange', key, start, start + PER_PAGE - 1)
    .zcard(key)
    .pexpire(key, TTL_MS)
    .exec();
  return inOrder(search, ((replies?.[0]?.[1] ?? []) as string[]).map(toKey));
}
