import { type Page, type PageMeta, withHidden } from '@dogear/core';
import { helper, type ListView } from '@dogear/views';
import type { HeaderTarget } from '../request.ts';
import { addLinkHeader, type Links } from './link-header.ts';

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
  guard: <Result>(work: Promise<Result>) => Promise<Result>,
): WebPage<Row, Filters> {
  const page = Object.defineProperty(plain, VIEW, { value: view }) as WebPage<Row, Filters>;
  const { ids, newCount } = plain;
  withHidden(page, {
    filters,
    ids: (options?: Parameters<typeof ids>[0]) => guard(ids(options)),
    newCount: () => guard(newCount()),
    urlFor: helper(null, view.urlFor),
    setLinkHeader: (response: HeaderTarget) => addLinkHeader(response, page.links),
    toJSON,
  });
  return Object.defineProperty(page, 'links', links);
}
