import type { Entry, Snapshot } from '../snapshot/snapshot.ts';
import type { Anchor } from '../store/store.ts';
import type { Paging } from './input.ts';
import { END, type Filled, type Found, fill } from './walk.ts';

/** A page's rows, and how they sit in the snapshot. */
export interface Located<Row> {
  rows: Found<Row>[];
  /** Live rows before and after these. */
  before: number;
  after: number;
  prev: Entry | undefined;
  next: Entry | undefined;
  /** Whether the page was filled toward the start. */
  backward: boolean;
  outOfRange: boolean;
}

function cut<Row>(filled: Filled<Row>, size: number, backward: boolean): Located<Row> {
  const { found, behind, passed, ahead } = filled;
  const rows = found.slice(0, size);
  const onward = found[size];
  const remaining = ahead - rows.length;
  return {
    rows: backward ? rows.reverse() : rows,
    before: backward ? remaining : passed,
    after: backward ? passed : remaining,
    prev: backward ? onward : behind,
    next: backward ? behind : onward,
    backward,
    outOfRange: false,
  };
}

async function pageFrom<Row>(
  snapshot: Snapshot<Row>,
  from: Anchor,
  backward: boolean,
  perPage: number,
): Promise<Located<Row>> {
  return cut(await fill(snapshot, { from, backward, need: perPage + 1 }), perPage, backward);
}

/** Filled from the end, because its size is known only once the gaps there are dropped. */
async function lastPage<Row>(snapshot: Snapshot<Row>, perPage: number): Promise<Located<Row>> {
  const filled = await fill(snapshot, {
    from: { position: END },
    backward: true,
    need: perPage + 1,
  });
  return { ...cut(filled, filled.ahead % perPage || perPage, true), backward: false };
}

async function pageAsked<Row>(snapshot: Snapshot<Row>, paging: Paging): Promise<Located<Row>> {
  const { page, perPage, seam } = paging;
  if (seam?.direction === 'around') {
    const anchor = { position: seam.position };
    const { rank } = await snapshot.read({ anchor, before: 0, after: 0 });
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
): Promise<Located<Row>> {
  const asked = await pageAsked(snapshot, paging);
  if (asked.rows.length > 0 || paging.page === 'last' || !isLater(paging)) return asked;
  if (!browser) return { ...asked, outOfRange: true };
  const nearest = asked.backward
    ? await pageFrom(snapshot, { rank: 0 }, false, paging.perPage)
    : await lastPage(snapshot, paging.perPage);
  return { ...nearest, outOfRange: true };
}
