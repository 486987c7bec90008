import { decode, type Pair } from './pairs.ts';

// A link collects pairs on its way: a cache buster, a mail's tracking tag, a filter that htmx sends
// a second time. They must not cost the reader their page.

/** In a return URL, the id of a selection whose action has been done. */
export const DONE_KEY = 'dogear_done';

/** In a refusal's link back, which of a selection's spared rows are gone. */
export const GONE_KEY = 'dogear_gone';

/** Keys that are never filters, and that links leave out. */
export const NEVER_FILTERS: readonly string[] = ['_', 'org.htmx.cache-buster', DONE_KEY, GONE_KEY];

const TRACKING_TAG =
  /^(?:utm_\w+|(?:fb|g|d|tw|tt|y)clid|msclkid|[gw]braid|gad_\w+|srsltid|igshid|li_fat_id|mc_[ce]id|mkt_tok|_hs(?:enc|mi)|_g[al])$/i;

const textOf = ({ key, rawValue }: Pair): string => `${key.length} ${key}${decode(rawValue)}`;

/** The pairs that repeat an earlier one exactly. */
export function repeatsIn(pairs: readonly Pair[]): Set<Pair> {
  if (new Set(pairs.map(({ key }) => key)).size === pairs.length) return new Set();
  const seen = new Set<string>();
  return new Set(pairs.filter((pair) => seen.size === seen.add(textOf(pair)).size));
}

/** The tracking tags and repeats that follow the cursor. Our links put all filters before it. */
export function addedAfter(
  cursorKey: string,
  pairs: readonly Pair[],
  mayBeFilter: (key: string) => boolean,
): Set<Pair> {
  const at = pairs.findIndex(({ key }) => key === cursorKey);
  const after = at < 0 ? [] : pairs.slice(at + 1).filter(({ key }) => mayBeFilter(key));
  const repeats = after.length > 0 ? repeatsIn(pairs) : undefined;
  return new Set(after.filter((pair) => repeats?.has(pair) || TRACKING_TAG.test(pair.key)));
}

/** A rewritten query, less the pairs that the rewrite added although the visitor had sent them. */
export function withoutDoubles(routed: readonly Pair[], sent: readonly Pair[]): Pair[] {
  const left = new Map<string, number>();
  for (const text of sent.map(textOf)) left.set(text, (left.get(text) ?? 0) + 1);
  return routed.filter((pair) => {
    const count = left.get(textOf(pair)) ?? Infinity;
    left.set(textOf(pair), count - 1);
    return count > 0;
  });
}
