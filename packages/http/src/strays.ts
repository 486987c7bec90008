import { decode, type Pair } from './target.ts';

// A link collects pairs on its way: a cache buster, a mail's tracking tag, a filter that htmx sends
// a second time. They must not cost the reader their place.

export const CACHE_BUSTERS: readonly string[] = ['_', 'org.htmx.cache-buster'];

export const isCacheBuster = ({ key }: Pair): boolean => CACHE_BUSTERS.includes(key);

const TAG =
  /^(?:utm_\w+|(?:fb|g|d|tw|tt|y)clid|msclkid|[gw]braid|gad_\w+|srsltid|igshid|li_fat_id|mc_[ce]id|mkt_tok|_hs(?:enc|mi)|_g[al])$/i;

export const isTag = ({ key }: Pair): boolean => TAG.test(key);

/** The pairs that repeat an earlier one exactly. */
export function repeatsIn(pairs: readonly Pair[]): Set<Pair> {
  if (new Set(pairs.map(({ key }) => key)).size === pairs.length) return new Set();
  const seen = new Set<string>();
  const isNew = ({ key, rawValue }: Pair): boolean =>
    seen.size < seen.add(`${key.length} ${key}${decode(rawValue)}`).size;
  return new Set(pairs.filter((pair) => !isNew(pair)));
}

/**
 * What a link's filters may have been before tags and repeats were added, the likeliest first.
 * Either may also belong to the search, and only the cursor's digest can tell.
 *
 * @param isLate Whether a pair follows the cursor, which our links put after all their filters.
 */
export function earlierForms(filters: readonly Pair[], isLate: (pair: Pair) => boolean): Pair[][] {
  const repeats = repeatsIn(filters);
  if (repeats.size === 0 && !filters.some(isTag)) return [];
  const isStray = (pair: Pair): boolean => isTag(pair) || repeats.has(pair);
  const tests = [
    (pair: Pair) => isLate(pair) && isStray(pair),
    isTag,
    (pair: Pair) => repeats.has(pair),
    isStray,
  ];
  return tests.map((isAdded) => filters.filter((pair) => !isAdded(pair)));
}

function replaced(parsed: unknown, path: string[], change: (value: unknown) => unknown): unknown {
  const [key, ...rest] = path;
  if (key === undefined) return change(parsed);
  if (Object(parsed) !== parsed || !Object.hasOwn(parsed as object, key)) return parsed;
  const entries = Object.entries(parsed as object)
    .map(([name, value]) => [name, name === key ? replaced(value, rest, change) : value])
    .filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries);
}

/**
 * A copy of a parsed query, as if the strays had not been sent.
 *
 * @param keepsArrays Whether a schema has made the arrays, so that one value is a list too.
 */
export function withoutStrays(
  parsed: unknown,
  pairs: readonly Pair[],
  strays: ReadonlySet<Pair>,
  keepsArrays: boolean,
): unknown {
  let query = parsed;
  for (const key of new Set([...strays].map((pair) => pair.key))) {
    const isKept = pairs.filter((pair) => pair.key === key).map((pair) => !strays.has(pair));
    const path = Object.hasOwn(Object(parsed), key) ? [key] : key.split(/[[\]]+/).filter(Boolean);
    query = replaced(query, path, (value) => {
      if (!isKept.includes(true)) return undefined;
      if (!Array.isArray(value) || value.length !== isKept.length) return value;
      const values = value.filter((_, index) => isKept[index]);
      const isList = keepsArrays || (key.endsWith('[]') && path[0] !== key);
      return values.length > 1 || isList ? values : values[0];
    });
  }
  return query;
}
