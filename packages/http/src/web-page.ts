import type { Page, PageMeta } from '@dogear/core';
import { helper, type ListView } from '@dogear/views';
import type { ListConfig } from './options.ts';
import { addToHeader, type HeaderTarget } from './request.ts';
import { decode, escapeAll } from './target.ts';
import type { Spot, Urls } from './urls.ts';

/** A path and a query each, not escaped for HTML. */
export interface Links {
  self: string;
  first: string;
  prev: string | null;
  next: string | null;
  last: string;
}

/** A page as the middleware gives it. */
export interface WebPage<Row> extends Page<Row> {
  readonly links: Links;
  /** Another route's path with this list's query: the page's place or, given an item, that row's. */
  urlFor(path: string, item?: Row): string;
  /** Adds first, prev, next and last to the response's RFC 8288 `Link` header. */
  setLinkHeader(response: HeaderTarget): void;
  toJSON(): { items: Row[]; meta: PageMeta; links: Links };
}

function spotOf(page: Page<unknown>, wanted: number | 'first' | 'last'): Spot {
  const { cursorId, number, nextPage, prevPage } = page;
  if (wanted === 'first') return { cursorId, page: 1 };
  if (wanted === number) return { cursorId, page: wanted, seam: page.selfSeam };
  if (wanted === nextPage) return { cursorId, page: wanted, seam: page.nextSeam };
  if (wanted === prevPage && page.prevSeam) return { cursorId, page: wanted, seam: page.prevSeam };
  if (wanted === 'last' || wanted === page.lastPage)
    return { cursorId, page: page.lastPage, seam: page.lastSeam };
  return { cursorId, page: wanted, seam: wanted === 1 ? null : page.jumpSeam };
}

export function viewOf<Request>(
  page: Page<unknown>,
  list: ListConfig<Request>,
  urls: Urls,
): ListView {
  const { cursorId, number } = page;
  return {
    page,
    name: list.name,
    params: list.params,
    maxPerPage: list.settings.maxPerPage,
    path: urls.path,
    pageUrl: (wanted) => urls.to(spotOf(page, wanted)),
    searchUrl: (changes) => urls.to({}, changes),
    refreshUrl: () => urls.to({ page: number }),
    urlFor: (path, row) =>
      urls.onRoute(
        path,
        row === undefined
          ? spotOf(page, number)
          : { cursorId, page: number, seam: page.placeOf(row) },
      ),
    keptPairs: () => urls.kept().map(({ key, rawValue }) => [key, decode(rawValue)]),
  };
}

// Commas and semicolons are legal between the brackets, but common clients split on them.
const UNSAFE_IN_HEADER = /[^\w.~!$&'()*+=:@/?%[\]-]+/g;

const VIEW = Symbol('view');

type Linked = WebPage<unknown> & { [VIEW]: ListView };

/** An own getter, because Handlebars shows those of a prototype as empty. */
const links: PropertyDescriptor = {
  enumerable: true,
  get(this: Linked): Links {
    const { pageUrl } = this[VIEW];
    return {
      self: pageUrl(this.number),
      first: pageUrl('first'),
      prev: this.prevPage === null ? null : pageUrl(this.prevPage),
      next: this.nextPage === null ? null : pageUrl(this.nextPage),
      last: pageUrl('last'),
    };
  },
};

function addLinkHeader(response: HeaderTarget, { self, ...others }: Links): void {
  const added = Object.entries(others)
    .filter(([, url]) => url)
    .map(([rel, url]) => `<${escapeAll(url ?? '', UNSAFE_IN_HEADER)}>; rel="${rel}"`);
  addToHeader(response, 'link', added.join(', '));
}

export function withLinks<Row>(plain: Page<Row>, view: ListView): WebPage<Row> {
  const page = Object.defineProperty(plain, VIEW, { value: view }) as WebPage<Row>;
  page.urlFor = helper(null, view.urlFor);
  page.setLinkHeader = (response) => addLinkHeader(response, page.links);
  page.toJSON = function toJSON() {
    return { items: this.items, meta: this.meta, links: this.links };
  };
  return Object.defineProperty(page, 'links', links);
}
