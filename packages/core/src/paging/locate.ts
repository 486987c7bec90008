import { hashId } from '../ids/id.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { type Anchor, END, readWindow } from '../snapshot/window.ts';
import type { Paging } from './input.ts';
import { type Run, walk } from './walk.ts';

export interface PageRun<Row> extends Run<Row> {
  /** Whether the page was filled toward the start. */
  backward: boolean;
  outOfRange: boolean;
}

async function pageFrom<Row>(
  snapshot: Snapshot<Row>,
  from: Anchor,
  backward: boolean,
  size: number,
): Promise<PageRun<Row>> {
  return { ...(await walk(snapshot, { from, backward, size })), backward, outOfRange: false };
}

/** Filled from the end, because its size is known only once the gaps there are dropped. */
async function lastPage<Row>(snapshot: Snapshot<Row>, perPage: number): Promise<PageRun<Row>> {
  const run = await pageFrom(snapshot, { position: END }, true, perPage);
  const rows = run.rows.slice(-((run.before + run.rows.length) % perPage || perPage));
  const left = run.rows.length - rows.length;
  const prev = run.rows[left - 1] ?? run.prev;
  return { ...run, rows, before: run.before + left, prev, backward: false };
}

async function pageAsked<Row>(snapshot: Snapshot<Row>, paging: Paging): Promise<PageRun<Row>> {
  const { page, perPage, seam } = paging;
  if (seam?.direction === 'around') {
    const { rank } = await readWindow(snapshot, { position: seam.position }, 0, 0);
    const holder = await pageFrom(snapshot, { rank: rank - (rank % perPage) }, false, perPage);
    // The row was the list's last and is gone. Its nearest page is what was asked for.
    return holder.rows.length > 0 ? holder : lastPage(snapshot, perPage);
  }
  if (seam) {
    const backward = seam.direction === 'backward';
    return pageFrom(snapshot, { position: seam.position + (backward ? 1 : 0) }, backward, perPage);
  }
  if (page === 'last') return lastPage(snapshot, perPage);
  return pageFrom(snapshot, { rank: Math.min((page - 1) * perPage, END) }, false, perPage);
}

/** Whether a request asks for anything but the start of its list. */
export function isLater({ page, seam }: Paging): boolean {
  return page !== 1 || (seam !== undefined && seam.direction !== 'forward');
}

/** Finds the page asked for. If it has no rows, a browser gets the nearest page that has. */
export async function locate<Row>(
  snapshot: Snapshot<Row>,
  paging: Paging,
  browser: boolean,
): Promise<PageRun<Row>> {
  const asked = await pageAsked(snapshot, paging);
  if (asked.rows.length > 0 || paging.page === 'last' || !isLater(paging)) return asked;
  if (!browser) return { ...asked, outOfRange: true };
  const nearest = asked.backward
    ? await pageFrom(snapshot, { rank: 0 }, false, paging.perPage)
    : await lastPage(snapshot, paging.perPage);
  return { ...nearest, outOfRange: true };
}

/** Carries a request over to a new snapshot: by its seam's row if that is there, else by number. */
export async function carryOver<Row>(snapshot: Snapshot<Row>, paging: Paging): Promise<Paging> {
  const { seam } = paging;
  if (!seam || !isLater(paging)) return { ...paging, seam: undefined };
  let position = 0;
  for await (const ids of snapshot.pieces(await snapshot.state())) {
    for (const id of ids) {
      if (hashId(id) === seam.hash) return { ...paging, seam: { ...seam, position } };
      position++;
    }
  }
  // The page number beside an "around" seam may have been counted in another page size.
  return seam.direction === 'around' ? paging : { ...paging, seam: undefined };
}
