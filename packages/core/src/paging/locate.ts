import { END } from '../snapshot/ranks.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { readWindow, type Start } from '../snapshot/window.ts';
import type { Paging } from './input.ts';
import { hasBoundary, isBackward, type Seam, shiftOf } from './seam.ts';
import { type Run, walk } from './walk.ts';

export interface PageRun<Row> extends Run<Row> {
  /** Whether the page was filled toward the start. */
  backward: boolean;
  outOfRange: boolean;
  /** Whether it needs an onward link, although no row follows. */
  isCutOff?: boolean;
}

async function pageFrom<Row>(
  snapshot: Snapshot<Row>,
  from: Start,
  backward: boolean,
  size: number,
): Promise<PageRun<Row>> {
  const run = await walk(snapshot, { from, backward, size });
  return Object.assign(run, { backward, outOfRange: false });
}

/** Filled from the end, because its size is known only once the gaps there are dropped. */
async function lastPage<Row>(snapshot: Snapshot<Row>, paging: Paging): Promise<PageRun<Row>> {
  const { perPage, seam } = paging;
  const run = await pageFrom(snapshot, { position: END }, true, perPage);
  const total = run.before + run.rows.length;
  const rows = run.rows.slice(-((total + shiftOf(seam, perPage)) % perPage || perPage));
  const earlier = run.earlier.concat(run.rows.slice(0, run.rows.length - rows.length));
  const origin = (earlier.at(-1)?.position ?? -1) + 1;
  return { ...run, origin, rows, earlier, before: total - rows.length, backward: false };
}

/** The numbered page that holds a position. It starts from a row, which no other tab can shift. */
async function pageHolding<Row>(
  snapshot: Snapshot<Row>,
  position: number,
  perPage: number,
): Promise<PageRun<Row>> {
  for (;;) {
    const { rank, before } = await readWindow(snapshot, { position }, perPage, 0);
    const start = rank % perPage === 0 ? position : (before.at(-(rank % perPage)) as number);
    const run = await pageFrom(snapshot, { position: start }, false, perPage);
    // Rows that came back may have pushed it off the page.
    if (!run.onward || run.onward.position > position) return run;
  }
}

async function pageOfPlace<Row>(
  snapshot: Snapshot<Row>,
  paging: Paging,
  { position, row }: Seam,
): Promise<PageRun<Row>> {
  const run =
    row && row.perPage !== paging.perPage
      ? await pageHolding(snapshot, row.position, paging.perPage)
      : await pageFrom(snapshot, { position }, false, paging.perPage);
  // The page was the list's last and is gone. Its nearest is what was asked for.
  return run.rows.length > 0 ? run : lastPage(snapshot, paging);
}

function pageAsked<Row>(snapshot: Snapshot<Row>, paging: Paging): Promise<PageRun<Row>> {
  const { offset, perPage, seam } = paging;
  if (seam?.kind === 'place') return pageOfPlace(snapshot, paging, seam);
  if (seam && hasBoundary(seam))
    return pageFrom(snapshot, { position: seam.position }, isBackward(seam), perPage);
  if (asksForLast(paging)) return lastPage(snapshot, paging);
  return pageFrom(snapshot, { rank: Math.min(offset, END) }, false, perPage);
}

export const asksForLast = ({ page, seam }: Paging): boolean =>
  page === 'last' || seam?.kind === 'last';

/** Whether a request asks for anything but the start of its list. */
export const isLater = (paging: Paging): boolean =>
  paging.page !== 1 || isBackward(paging.seam) || asksForLast(paging);

/** Finds the page asked for. If that has no rows, it gives the `nearest` that has, or none. */
export async function locate<Row>(
  snapshot: Snapshot<Row>,
  paging: Paging,
  nearest: boolean,
): Promise<PageRun<Row>> {
  const asked = await pageAsked(snapshot, paging);
  if (asked.rows.length > 0 || asksForLast(paging) || !isLater(paging)) return asked;
  if (!nearest) return { ...asked, outOfRange: true };
  const run = asked.backward
    ? await pageFrom(snapshot, { rank: 0 }, false, paging.perPage)
    : await lastPage(snapshot, paging);
  return { ...run, outOfRange: true };
}
