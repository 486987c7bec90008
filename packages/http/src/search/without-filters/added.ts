import type { ListRequest } from '../../query/list-request.ts';
import { type Pair, repeatsIn } from '../../query/pairs.ts';

// A link collects pairs on its way: a mail's tracking tag, a filter that htmx sends a second time.
// They must not cost the reader their page.

const TRACKING_TAG =
  /^(?:utm_\w+|(?:fb|g|d|tw|tt|y)clid|msclkid|[gw]braid|gad_\w+|srsltid|igshid|li_fat_id|mc_[ce]id|mkt_tok|_hs(?:enc|mi)|_g[al])$/i;

/** The tracking tags and repeats that follow the cursor. Our links put all filters before it. */
export function addedTo<Request>(asked: ListRequest<Request>): Set<Pair> {
  const { sent, cursorKey, isPagingOrIgnored } = asked;
  const at = sent.findIndex(({ key }) => key === cursorKey);
  const after = at < 0 ? [] : sent.slice(at + 1).filter(({ key }) => !isPagingOrIgnored(key));
  const repeats = after.length > 0 ? repeatsIn(sent) : undefined;
  return new Set(after.filter((pair) => repeats?.has(pair) || TRACKING_TAG.test(pair.key)));
}
