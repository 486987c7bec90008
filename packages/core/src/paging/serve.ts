import { StoreUnavailableError } from '../errors.ts';
import { emit } from '../events.ts';
import { withStoredSnapshot } from '../snapshot/open.ts';
import type { Search } from '../snapshot/search.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { HEAD_PAGES, headSize, type Storing, withNewSnapshot } from '../snapshot/take.ts';
import type { Paging } from './input.ts';
import { carryOver, isLater, locate } from './locate.ts';
import { type Page, pageOf } from './page.ts';

async function fromNewSnapshot<Row>(
  search: Search<Row>,
  paging: Paging,
  browser: boolean,
  storing: Storing,
  rebuilt = false,
): Promise<Page<Row>> {
  const { page, seam } = paging;
  // A seam's row may by now be anywhere in the result, unless it only marks the start.
  const isInHead = !isLater(paging) || (!seam && page !== 'last' && page <= HEAD_PAGES);
  const size = isInHead ? headSize(search, paging.perPage) : Infinity;
  const { result, cursorId } = await withNewSnapshot(search, size, storing, async (snapshot) => ({
    snapshot,
    run: await locate(snapshot, await carryOver(snapshot, paging), browser),
  }));
  return pageOf(result.snapshot, cursorId, result.run, paging, rebuilt);
}

function fromCursor<Row>(
  search: Search<Row>,
  paging: Paging,
  browser: boolean,
): Promise<Page<Row>> {
  const { cursorId, page, seam } = paging;
  const storing = search.settings.onStoreError === 'degrade' ? 'optional' : 'required';
  if (!cursorId) return fromNewSnapshot(search, paging, browser, storing);

  const restart = (): Promise<Page<Row>> =>
    fromNewSnapshot(search, { ...paging, page: 1, seam: undefined }, browser, storing);

  async function use(snapshot: Snapshot<Row>): Promise<Page<Row>> {
    const run = await locate(snapshot, paging, browser);
    if (!browser || run.rows.length > 0) return pageOf(snapshot, cursorId, run, paging, false);
    // No row is left at all, and a drained work queue should show new work.
    return Object.assign(await restart(), { outOfRange: page !== 1 && page !== 'last' });
  }

  return withStoredSnapshot(search, cursorId, seam ? [seam.edition] : [], use, {
    // Another client that asks for a later page forgot its filters, and page 1 would mislead it.
    restart: browser || !isLater(paging) ? restart : undefined,
    rebuild: () => fromNewSnapshot(search, paging, browser, storing, true),
  });
}

/** Serves one page, from the cursor's snapshot, from a new one, or with none if the store fails. */
export async function servePage<Row>(
  search: Search<Row>,
  paging: Paging,
  browser: boolean,
): Promise<Page<Row>> {
  const started = performance.now();
  const page = await fromCursor(search, paging, browser).catch((error: unknown) => {
    if (search.settings.onStoreError === 'fail' || !(error instanceof StoreUnavailableError))
      throw error;
    return fromNewSnapshot(search, paging, browser, 'none');
  });
  const { number, items, totalCount, rebuilt, degraded } = page;
  const served = { page: number, items: items.length, totalCount, rebuilt, degraded };
  emit(search, 'page-served', { ...served, durationMs: performance.now() - started });
  return page;
}
