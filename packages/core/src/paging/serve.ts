import { CursorExpiredError, StoreUnavailableError } from '../errors.ts';
import { emit } from '../events.ts';
import { withStoredSnapshot } from '../snapshot/open.ts';
import type { Search } from '../snapshot/search.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { HEAD_PAGES, headSize, type Storing, withNewSnapshot } from '../snapshot/take.ts';
import type { Paging } from './input.ts';
import { asksForLast, hasBoundary, isLater, locate } from './locate.ts';
import { type Page, pageOf } from './page.ts';
import { findBoundary } from './resume.ts';

/** Who asks: a browser for a whole page, a browser for a part of one, or a program. */
export type Client = 'browser' | 'fragment' | 'program';

/**
 * Whether other rows are better than none. A program would take them for those it asked for, and a
 * fragment that steps on from its neighbour may be appended to it.
 */
function takesOtherRows({ seam }: Paging, client: Client): boolean {
  const isStep = seam?.kind === 'next' || seam?.kind === 'prev';
  return client === 'browser' || (client === 'fragment' && !isStep);
}

const firstPage = (paging: Paging): Paging => ({ ...paging, page: 1, seam: undefined });

/** The same request, for a new snapshot. Undefined if its seam's place is not found there. */
async function carryOver<Row>(
  snapshot: Snapshot<Row>,
  paging: Paging,
): Promise<Paging | undefined> {
  const { seam } = paging;
  if (!isLater(paging)) return firstPage(paging);
  if (!seam || !hasBoundary(seam)) return paging;
  const position = await findBoundary(snapshot, seam);
  if (position === undefined) return undefined;
  return { ...paging, seam: { ...seam, position, row: seam.row && { ...seam.row, position } } };
}

async function fromNewSnapshot<Row>(
  search: Search<Row>,
  asked: Paging,
  client: Client,
  storing: Storing,
  rebuilt = false,
): Promise<Page<Row>> {
  const { page, seam } = asked;
  // A seam's rows may by now be anywhere in the result, unless it only marks the start.
  const isInHead = !isLater(asked) || (!seam && page !== 'last' && page <= HEAD_PAGES);
  const size = isInHead ? headSize(search, asked.perPage) : Infinity;
  const nearest = takesOtherRows(asked, client);
  const { result, cursorId } = await withNewSnapshot(search, size, storing, async (snapshot) => {
    const carried = await carryOver(snapshot, asked);
    if (!carried && !nearest) throw new CursorExpiredError();
    const paging = carried ?? firstPage(asked);
    return { snapshot, paging, run: await locate(snapshot, paging, nearest), restarted: !carried };
  });
  const { snapshot, paging, run, restarted } = result;
  return pageOf(snapshot, cursorId, run, paging, { rebuilt, restarted });
}

function fromCursor<Row>(search: Search<Row>, paging: Paging, client: Client): Promise<Page<Row>> {
  const { cursorId, page, seam } = paging;
  const storing = search.settings.onStoreError === 'degrade' ? 'optional' : 'required';
  if (!cursorId) return fromNewSnapshot(search, paging, client, storing);

  const restart = (): Promise<Page<Row>> =>
    fromNewSnapshot(search, firstPage(paging), client, storing);

  async function use(snapshot: Snapshot<Row>): Promise<Page<Row>> {
    const nearest = takesOtherRows(paging, client);
    const run = await locate(snapshot, paging, nearest);
    if (!nearest || run.rows.length > 0) return pageOf(snapshot, cursorId, run, paging);
    // No row is left at all, and a drained work queue should show new work.
    return Object.assign(await restart(), { outOfRange: page !== 1 && !asksForLast(paging) });
  }

  return withStoredSnapshot(search, cursorId, seam ? [seam.edition] : [], use, {
    // A program that asks for a later page forgot its filters, and page 1 would mislead it.
    restart: client !== 'program' || !isLater(paging) ? restart : undefined,
    rebuild: () => fromNewSnapshot(search, paging, client, storing, true),
  });
}

/** Serves one page, from the cursor's snapshot, from a new one, or with none if the store fails. */
export async function servePage<Row>(
  search: Search<Row>,
  paging: Paging,
  client: Client,
): Promise<Page<Row>> {
  const started = performance.now();
  const page = await fromCursor(search, paging, client).catch((error: unknown) => {
    if (search.settings.onStoreError === 'fail' || !(error instanceof StoreUnavailableError))
      throw error;
    return fromNewSnapshot(search, paging, client, 'none');
  });
  const { number, items, totalCount, rebuilt, degraded } = page;
  const served = { page: number, items: items.length, totalCount, rebuilt, degraded };
  emit(search, 'page-served', { ...served, durationMs: performance.now() - started });
  return page;
}
