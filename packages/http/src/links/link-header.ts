import { escapeAll } from '../query/pairs.ts';
import { addToHeader, type HeaderTarget } from '../request.ts';

/** A path and a query each, not escaped for HTML. */
export interface Links {
  self: string;
  first: string;
  prev: string | null;
  next: string | null;
  last: string;
}

// Commas and semicolons are legal between the brackets, but common clients split on them.
const UNSAFE = /[^\w.~!$&'()*+=:@/?%[\]-]+/g;

/** parse-link-header ignores a longer header, and its caller then takes the page for the last. */
const MAX_LENGTH = 2000;

/** Adds `next`, and as many of the other links as fit beside those that the header has. */
export function addLinkHeader(response: HeaderTarget, links: Links): void {
  const written = new Map<string, string>();
  const old = 'getHeader' in response ? response.getHeader('link') : response.get('link');
  let length = [old ?? []].flat().join(', ').length;
  for (const rel of ['next', 'prev', 'first', 'last'] as const) {
    const url = links[rel];
    if (url === null) continue;
    const link = `<${escapeAll(url, UNSAFE)}>; rel="${rel}"`;
    length += ', '.length + link.length;
    if (written.size === 0 || length <= MAX_LENGTH) written.set(rel, link);
  }
  const inOrder = ['first', 'prev', 'next', 'last'].flatMap((rel) => written.get(rel) ?? []);
  addToHeader(response, 'link', inOrder.join(', '));
}
