// A Request's `url` is not always the address that the visitor sees.

/** SvelteKit's browser code asks for a page's data at the page's URL plus these. */
const DATA_SUFFIX = /(?:\/|(\.html))__data\.json$/;
const DATA_KEY = /^x-sveltekit-/;

/** The URL of the page that a request is for. */
export function pageUrlOf(context: unknown, request: Request): string {
  // SvelteKit loads a page again after a click only if its `url` has been read.
  const { request: own, url } = Object(context);
  if (own === request && url instanceof URL) return url.href;
  if (!request.url.includes('__data.json')) return request.url;
  const { origin, pathname, search } = new URL(request.url);
  const pairs = search.slice(1).split('&');
  const query = pairs.filter((pair) => !DATA_KEY.test(pair)).join('&');
  if (!pairs.some((pair) => DATA_KEY.test(pair))) return request.url;
  const slash = pairs.includes('x-sveltekit-trailing-slash=1') ? '/' : '';
  return `${origin}${pathname.replace(DATA_SUFFIX, `$1${slash}`)}?${query}`;
}

/** The first host of a header, as a URL would write its name. */
function hostIn(headers: Headers, name: string): string | undefined {
  const url = `http://${headers.get(name)?.split(',')[0]?.trim() ?? ''}`;
  return URL.canParse(url) ? new URL(url).hostname : undefined;
}

/** Not `localhost`, an IP address, or the short name of a container. */
const isDomain = (name = ''): boolean => /\.\d*[a-z]/.test(name);

/**
 * The host name that the visitor used: the first domain name in `Host`, `X-Forwarded-Host` and the
 * URL. The URL is last because Next and Astro put the server's own name there.
 */
export function visitorsHost(inUrl: string, headers: Headers): string {
  const host = hostIn(headers, 'host');
  const forwarded = hostIn(headers, 'x-forwarded-host');
  // The platform trusts its proxy, whose `Host` may be an inner name.
  if (forwarded === inUrl && isDomain(inUrl)) return inUrl;
  return [host, forwarded, inUrl].find(isDomain) ?? host ?? inUrl;
}
