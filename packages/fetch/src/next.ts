/** Next takes its `basePath` out of a request's URL, and writes it into its bundles by this name. */
const basePath = (): string => process.env.__NEXT_ROUTER_BASEPATH ?? '';

const hasBasePath = (target: string): boolean =>
  `${target.split('?')[0]}/`.startsWith(`${basePath()}/`);

export function withBasePath(url: string): string {
  if (!basePath()) return url;
  const { origin, pathname, search } = new URL(url);
  if (hasBasePath(pathname)) return url;
  return origin + basePath() + (pathname === '/' ? '' : pathname) + search;
}

/**
 * In an action that Next's script has sent, `redirect` adds the `basePath` to a path, but not to a
 * whole URL. Next has checked by then that the origin is the site's.
 */
export function forRedirect(target: string, { headers }: Request): string {
  const wouldDouble = basePath() && headers.has('next-action') && hasBasePath(target);
  return wouldDouble ? (headers.get('origin') ?? '') + target : target;
}

/**
 * A reader's `Request`, for Next's pages and server actions, which get none.
 *
 * @example
 * requestFor('/orders', await headers(), await searchParams);
 */
export function requestFor(
  target: string,
  headers: Headers,
  query: Record<string, string | string[] | undefined> = {},
): Request {
  const url = new URL(target, 'http://localhost');
  for (const [key, values = []] of Object.entries(query))
    for (const value of [values].flat()) url.searchParams.append(key, value);
  const request = new Request(url, { headers });
  // A <Link> does not ask for HTML, but its reader should be treated like any other.
  request.headers.set('accept', 'text/html');
  return request;
}
