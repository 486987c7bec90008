import { randomInt } from 'node:crypto';
import { TooManyResultsError } from '../errors.ts';
import { emit } from '../events.ts';
import type { Id } from '../ids/id.ts';
import { bytesAt, pack, unpack } from '../ids/pack.ts';
import { queryIds, type Source } from '../source.ts';
import type { PackedIds, SnapshotContent } from '../store/store.ts';
import type { Visit } from './search.ts';

/** What the paginator notes beside a snapshot's ids. Stored as JSON. */
export interface Info {
  codec: string;
  takenAt: number;
  truncated: boolean;
  /** The length of a completed lazy snapshot's head. */
  head?: number;
  /**
   * Random for each completion. A failover can undo one, and the next may append other ids, so a
   * position past the head means something only together with this.
   */
  edition?: number;
}

export interface Built extends SnapshotContent {
  complete: boolean;
  queryMs: number;
}

export const readInfo = (text: string): Info => JSON.parse(text) as Info;

export function tooMany(maxIds: number): TooManyResultsError {
  return new TooManyResultsError(`This search matches more than ${maxIds} rows.`);
}

/** Asks for one id more than `limit`, to learn whether the result goes on. */
async function query<Row>(
  source: Source<Row>,
  limit: number,
): Promise<{ ids: readonly Id[]; more: boolean; queryMs: number }> {
  const started = performance.now();
  const ids = await queryIds(source, limit + 1);
  return { ids, more: ids.length > limit, queryMs: performance.now() - started };
}

async function queryCapped<Row>(visit: Visit<Row>, source: Source<Row>): ReturnType<typeof query> {
  const { maxIds, onMaxIds } = visit.settings;
  const result = await query(source, maxIds);
  if (!result.more) return result;
  emit(visit, 'truncated', { maxIds, refused: onMaxIds === 'raise' });
  if (onMaxIds === 'raise') throw tooMany(maxIds);
  return { ...result, ids: result.ids.slice(0, maxIds) };
}

async function contentOf(ids: readonly Id[], info: Omit<Info, 'codec'>): Promise<SnapshotContent> {
  const { codec, list } = await pack(ids);
  return { info: JSON.stringify({ codec, ...info }), list };
}

function idsOf(codec: string, list: PackedIds, count: number): Id[] {
  return Array.from({ length: count }, (_, position) => unpack(codec, bytesAt(list, position)));
}

export async function buildWhole<Row>(
  visit: Visit<Row>,
  source: Source<Row>,
  takenAt: number,
): Promise<Built> {
  const { ids, more, queryMs } = await queryCapped(visit, source);
  return { ...(await contentOf(ids, { takenAt, truncated: more })), complete: true, queryMs };
}

/** Keeps one id beyond `size`, so that the head's last page has its look-ahead. */
export async function buildHead<Row>(
  source: Source<Row>,
  takenAt: number,
  size: number,
): Promise<Built> {
  const { ids, more, queryMs } = await query(source, size);
  const content = await contentOf(ids.slice(0, size + 1), { takenAt, truncated: false });
  return { ...content, complete: !more, queryMs };
}

/** The head as it is, then every id of the current result that it lacks. */
export async function buildRest<Row>(
  visit: Visit<Row>,
  source: Source<Row>,
  head: SnapshotContent,
): Promise<Built> {
  const { codec, takenAt } = readInfo(head.info);
  const { ids, more, queryMs } = await queryCapped(visit, source);
  const joined = idsOf(codec, head.list, head.list.count).concat(ids);
  const info = { takenAt, truncated: more, head: head.list.count, edition: randomInt(1, 2 ** 24) };
  return { ...(await contentOf(joined, info)), complete: true, queryMs };
}
