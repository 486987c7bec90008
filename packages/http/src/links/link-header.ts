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

/** Proxies and clients refuse a response whose headers are long: nginx by default at 4 KB. */
const MAX_LENGTH = 3000;

/** Adds `next`, and as many of the other links as fit. */
export function addLinkHeader(response: HeaderTarget, links: Links): void {
  const written = new Map<string, string>();
  let length = 0;
  for (const rel of ['next', 'prev', 'first', 'last'] as const) {
    const url = links[rel];
    if (url === null) continue;
    const link = `<${escapeAll(url, UNSAFE)}>; rel="${rel}"`;
    length += link.length;
    if (written.size === 0 || length <= MAX_LENGTH) written.set(rel, link);
  }
  const inOrder = ['first', 'prev', 'next', 'last'].flatMap((rel) => written.get(rel) ?? []);
  addToHeader(response, 'link', inOrder.join(', '));
}
