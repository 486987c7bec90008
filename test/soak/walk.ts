import type { Walk } from './check.ts';
import { type Client, Fault, type Shown } from './client.ts';
import type { Tally } from './tally.ts';

/** Far more pages than a shelf has, even if each is from a rebuilt snapshot. */
const MAX_PAGES = 1000;

/** Follows Next from the first page, or Last and then Previous, until there is no such link. */
export async function walk(
  client: Pick<Client, 'get' | 'isBrowser'>,
  start: string,
  direction: 'next' | 'prev',
  tally: Tally,
): Promise<Walk & { cursor: string | null | undefined }> {
  const startedAt = performance.now();
  let searchedAt = startedAt;
  let leg: number[] = [];
  const legs = [leg];
  const end = (isWhole: boolean) => ({
    cursor: previous?.cursor,
    startedAt,
    searchedAt,
    endedAt: performance.now(),
    legs,
    isWhole,
  });
  let link: string | null = start;
  let previous: Shown | undefined;
  let hasComeBack = false;

  for (let pages = 0; link; pages++) {
    if (pages === MAX_PAGES) throw new Fault('a walk did not end');
    const page: Shown | 'expired' = await client.get(link);
    if (page === 'expired' || page.rebuilt) {
      if (!previous) throw new Fault('a search with no cursor was said to have expired');
      tally[page === 'expired' ? 'expired' : 'rebuilt']++;
      tally[hasComeBack ? 'lostActive' : 'lostNew']++;
      // After expiry, a browser's link to page 1 gives the top of the list, and is no step back.
      const isToTop = client.isBrowser && direction === 'prev' && /[?&]page=1(&|$)/.test(link);
      if (page === 'expired' || page.restarted || isToTop) return end(false);
      hasComeBack = false;
      leg = [];
      legs.push(leg);
    } else if (previous) {
      if (page.cursor !== previous.cursor) throw new Fault('a cursor changed with no signal');
      hasComeBack = true;
    }
    if (!previous || page.rebuilt) searchedAt = performance.now();
    tally.pages++;
    if (page.outOfRange) break;
    // Going backward, the first page is only the way to the Last link.
    const isDetour: boolean = direction === 'prev' && !previous;
    if (!isDetour) leg.push(...page.ids);
    link = page.links[isDetour ? 'last' : direction];
    previous = page;
  }
  return end(true);
}
