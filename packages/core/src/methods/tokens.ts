import { InvalidArgumentError } from '../errors.ts';
import { emit } from '../events.ts';
import { type Input, readPerPage, readText } from '../paging/input.ts';
import { countable } from '../paging/page.ts';
import { readSeam, writeSeam } from '../paging/seam.ts';
import { type Filled, fill, type Walk } from '../paging/walk.ts';
import { CURSOR_LENGTH } from '../snapshot/cursor.ts';
import { headSizeFor, withNewSnapshot, withSameSnapshot } from '../snapshot/open.ts';
import type { Visit } from '../snapshot/search.ts';
import { type Entry, type Snapshot, SnapshotGone } from '../snapshot/snapshot.ts';

// A token names one row: a cursor, then a seam for page 0, which no numbered request can ask for.

export interface TokenWalk<Row> extends Pick<Filled<Row>, 'found'> {
  totalCount: number;
  truncated: boolean;
  complete: boolean;
  tokenOf(entry: Entry): string;
}

/**
 * Walks the snapshot that the tokens name, or a new one if all are empty. A position cannot be
 * carried over to another snapshot, so `onExpired` and `onStoreError` do not apply.
 */
export async function walkFromTokens<Row>(
  visit: Visit<Row>,
  tokens: string[],
  size: number,
  plan: (positions: (number | undefined)[]) => Walk,
): Promise<TokenWalk<Row>> {
  const started = performance.now();
  const cursors = new Set(tokens.filter(Boolean).map((token) => token.slice(0, CURSOR_LENGTH)));
  if (cursors.size > 1)
    throw new InvalidArgumentError('The cursors come from different snapshots.');
  const [cursorId = ''] = cursors;
  const seams = tokens.map((token) => readSeam(token.slice(CURSOR_LENGTH), cursorId, 0));

  async function use(snapshot: Snapshot<Row>): Promise<TokenWalk<Row>> {
    if (tokens.some((token, index) => token && !seams[index])) throw new SnapshotGone();
    const walk = plan(seams.map((seam) => seam?.position));
    const { found, passed, ahead } = await fill(snapshot, walk);
    const totalCount = countable(snapshot, passed + ahead);
    const items = Math.min(size, found.length);
    const page = Math.ceil((walk.backward ? ahead - items : passed) / Math.max(1, size)) + 1;
    const durationMs = performance.now() - started;
    emit(visit, 'page-served', {
      page,
      items,
      totalCount,
      rebuilt: false,
      degraded: false,
      durationMs,
    });
    const { cursorId: cursor, complete, info } = snapshot;
    const tokenOf = (entry: Entry): string =>
      cursor + writeSeam({ ...snapshot.seamAt(entry, 'around'), unfinished: false }, cursor, 0);
    return { found, totalCount, truncated: info.truncated, complete, tokenOf };
  }

  if (cursorId) return withSameSnapshot(visit, cursorId, seams, use);
  const headSize = headSizeFor(visit, size || visit.settings.perPage);
  return withNewSnapshot(visit, { headSize, storing: 'required' }, 2, use);
}

export interface TokenInput {
  pageSize?: Input;
  pageToken?: Input;
}

/** A response in the style of AIP-158. */
export interface TokenPage<Row> {
  items: Row[];
  /** Absent exactly on the last page. */
  next_page_token?: string;
  total_size: number;
  /** The search matched more than `maxIds` rows, so the last page is not the last match. */
  truncated: boolean;
  /** False while `total_size` counts only a lazy snapshot's head. */
  complete: boolean;
}

export async function serveTokenPage<Row>(
  visit: Visit<Row>,
  input: TokenInput,
): Promise<TokenPage<Row>> {
  const size = readPerPage(input.pageSize, visit.settings);
  const plan = ([position = 0]: (number | undefined)[]): Walk => ({
    from: { position },
    backward: false,
    need: size + 1,
  });
  const { found, tokenOf, totalCount, truncated, complete } = await walkFromTokens(
    visit,
    [readText(input.pageToken)],
    size,
    plan,
  );
  const next = found[size];
  return {
    items: found.slice(0, size).map(({ row }) => row),
    ...(next && { next_page_token: tokenOf(next) }),
    total_size: totalCount,
    truncated,
    complete,
  };
}
