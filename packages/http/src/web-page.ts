import { type Page, type PageMeta, withHidden } from '@dogear/core';
import { helper, type ListView } from '@dogear/views';
import { addLinkHeader } from './link-header.ts';
import type { ListConfig } from './options.ts';
import type { HeaderTarget } from './request.ts';
import { decode } from './target.ts';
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
export interface WebPage<Row, Filters = unknown> extends Page<Row> {
  readonly links: Links;
  /** What the list's `filters` option made of the query. */
  filters: Filters;
  /** Another route's path with this list's query: the page's place or, given an item, that row's. */
  urlFor(path: string, item?: Row): string;
  /** Adds next and, as far as they fit, prev, first and last to the RFC 8288 `Link` header. */
  setLinkHeader(response: HeaderTarget): void;
  toJSON(): { items: Row[]; meta: PageMeta; links: Links };
}

type Target = number | 'first' | 'last';

function stepTo(page: Page<unknown>, wanted: Target): [number | 'last', seam: string | null] {
  if (wanted === 'first') return [1, null];
  if (wanted === page.number) return [wanted, page.selfSeam];
  if (wanted === page.nextPage) return [wanted, page.nextSeam];
  if (wanted === page.prevPage && page.prevSeam) return [wanted, page.prevSeam];
  if (wanted === 'last' || wanted === page.lastPage) return [page.lastPage, page.lastSeam];
  return [wanted, wanted === 1 ? null : page.jumpSeam];
}

/** Returns the function that says where each page of the snapshot is, counted from this one. */
function spotsOf(page: Page<unknown>): (wanted: Target) => Spot {
  const { cursorId, number, perPage, from, to } = page;
  const start = from > 1 ? from - 1 - (number - 1) * perPage : to - perPage;
  // Where page 1 would start if it were full.
  const zero = page.jumpSeam ? start : 0;
  return (wanted) => {
    const [target, seam] = stepTo(page, wanted);
    if (target === 'last') return { cursorId, seam };
    const offset = Math.max(0, zero + (target - 1) * perPage);
    return { cursorId, page: target, offset, seam };
  };
}

export function viewOf<Request>(
  page: Page<unknown>,
  list: ListConfig<Request>,
  urls: Urls,
): ListView {
  const { cursorId, number } = page;
  const spotOf = spotsOf(page);
  return {
    page,
    name: list.name,
    params: list.params,
    maxPerPage: list.settings.maxPerPage,
    path: urls.path,
    pageUrl: (wanted) => urls.to(spotOf(wanted)),
    searchUrl: (changes) => urls.to({}, changes),
    refreshUrl: () => urls.to({ page: number }),
    urlFor: (path, row) =>
      urls.onRoute(
        path,
        row === undefined ? spotOf(number) : { cursorId, page: number, seam: page.placeOf(row) },
      ),
    keptPairs: () => urls.kept().map(({ key, rawValue }) => [key, decode(rawValue)]),
  };
}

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

function toJSON<Row>(this: WebPage<Row>): ReturnType<WebPage<Row>['toJSON']> {
  return { items: this.items, meta: this.meta, links: this.links };
}

export function withLinks<Row, Filters>(
  plain: Page<Row>,
  view: ListView,
  filters: Filters,
  reading: { guard<Result>(work: () => Promise<Result>): Promise<Result> },
): WebPage<Row, Filters> {
  const page = Object.defineProperty(plain, VIEW, { value: view }) as WebPage<Row, Filters>;
  const { ids } = plain;
  withHidden(page, {
    filters,
    ids: () => reading.guard(ids),
    urlFor: helper(null, view.urlFor),
    setLinkHeader: (response: HeaderTarget) => addLinkHeader(response, page.links),
    toJSON,
  });
  return Object.defineProperty(page, 'links', links);
}
