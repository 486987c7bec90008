import {
  type Awaitable,
  ConfigError,
  canonicalJson,
  checkOwner,
  type Id,
  kindOf,
  type Methods,
  openSearch,
  type PagingInput,
  type Source,
  type SourceContext,
} from '@dogear/core';
import { type PagingValues, Urls } from './links/urls.ts';
import type { ListConfig } from './options.ts';
import { NEVER_FILTERS } from './query/added.ts';
import { ListQuery } from './query/list-query.ts';
import { localPath, type Pair } from './query/pairs.ts';
import { findSearch, type QuerySearch } from './query/search.ts';
import { forSource } from './query/stand-in.ts';
import type { RequestFacts } from './request.ts';

export interface ListContext<Filters = unknown> extends SourceContext {
  /** A connection's arguments other than `first`, `after`, `last` and `before`. Otherwise empty. */
  args: Readonly<Record<string, unknown>>;
  /** What the list's `filters` option made of the query. */
  filters: Filters;
}

export type SourceFactory<Request, Row, Key extends Id = Id, Filters = unknown> = (
  request: Request,
  context: ListContext<Filters>,
) => Awaitable<Source<Row, Key>>;

/** How a call differs that goes by tokens, and not by page numbers. */
export interface TokenCall {
  /** Its own query keys, which are no filters. The last holds the token, if the query has it. */
  keys: readonly string[];
  /** For a token that is not in the query. */
  token?: unknown;
  args?: ListContext['args'];
}

/** One list's reading of one request. */
export class ListRequest<Request extends object> {
  readonly list: ListConfig<Request>;
  readonly facts: RequestFacts<Request>;
  readonly query: ListQuery;
  readonly call: TokenCall | undefined;
  /** Set by `open()`. */
  search!: QuerySearch;
  owner: unknown;
  readonly #request: Request;
  readonly #path: string;
  #urls: { own: Urls; onRoute: Urls } | undefined;

  constructor(
    list: ListConfig<Request>,
    request: Request,
    facts: RequestFacts<Request>,
    call?: TokenCall,
  ) {
    this.list = list;
    this.facts = facts;
    this.call = call;
    this.query = new ListQuery(list, facts, call?.keys);
    this.#request = request;
    const { path = this.query.path } = list.options;
    const ownPath: unknown = typeof path === 'function' ? path(request) : path;
    if (typeof ownPath !== 'string')
      throw new ConfigError(`Option "path" must return a string, but returned ${kindOf(ownPath)}.`);
    this.#path = localPath(ownPath);
  }

  /** The list's cursor, page and seam, as they were sent. */
  pagingValues(): PagingValues {
    const [{ query }, { cursorId, page, offset, seam }] = [this, this.list.params];
    return {
      cursorId: query.value(cursorId),
      page: query.value(page),
      offset: query.value(offset),
      seam: query.value(seam),
    };
  }

  paging(): PagingInput {
    const perPage = this.query.value(this.list.params.perPage);
    return Object.assign(this.pagingValues(), { perPage });
  }

  locale(): string | undefined {
    const { locale } = this.list.options;
    return typeof locale === 'function' ? locale(this.#request) : locale;
  }

  /** Builds links to the list itself. */
  get urls(): Urls {
    return (this.#urls ?? this.#makeUrls({})).own;
  }

  /** Builds links to other routes. No rewrite will reach those, so they carry what it added. */
  get routeUrls(): Urls {
    return (this.#urls ?? this.#makeUrls({})).onRoute;
  }

  /** Takes the tags and repeats that follow the cursor out of links, and gives them. */
  dropAdded(): Pair[] {
    this.#makeUrls({ dropsAdded: true });
    return [...this.query.addedIn(this.query.sent)];
  }

  /** Finds which of the query's pairs are the search, and leaves the others out of links. */
  async readSearch(): Promise<QuerySearch> {
    const { list, query, call } = this;
    const { search: outside, filters } = list.options;
    const extra = [
      canonicalJson(outside && (await outside(this.#request))),
      canonicalJson(call?.args),
    ];
    const scope = { name: list.name, path: this.#path, extra, filters };
    const search = await findSearch(scope, query, call?.token ?? query.value(query.cursorKey));
    const { form } = search;
    this.#makeUrls({ dropsAdded: form === 'withoutAdded', dropsBusters: form !== 'format1' });
    return search;
  }

  /** Binds the request to its search and owner. */
  async open<Row>(factory: SourceFactory<Request, Row>): Promise<Methods<Row>> {
    const { list, facts } = this;
    const { options, settings } = list;
    this.owner = [facts.hostname?.toLowerCase(), checkOwner(await options.owner(this.#request))];
    this.search = await this.readSearch();
    const { filters, terms, pairs } = this.search;
    const args = this.call?.args ?? {};
    const parsed = options.filters ? undefined : forSource(facts, this.query, pairs);
    const seen = parsed?.standIn ?? this.#request;
    return openSearch({
      settings,
      source: ({ takenAt }) => factory(seen, { takenAt, args, filters }),
      label: list.name ?? facts.route ?? '',
      logger: settings.logger ?? facts.logger,
      terms,
      owner: this.owner,
      fingerprint: parsed?.fingerprint,
      sendsNoBody: facts.method === 'HEAD',
      clientHasLeft: facts.clientHasLeft,
    });
  }

  #makeUrls({ dropsAdded = false, dropsBusters = false }): { own: Urls; onRoute: Urls } {
    const { query } = this;
    const make = (pairs: readonly Pair[]): Urls => {
      const added = dropsAdded ? query.addedIn(pairs) : undefined;
      const isBuster = ({ key }: Pair): boolean => dropsBusters && NEVER_FILTERS.includes(key);
      const kept = pairs.filter((pair) => !added?.has(pair) && !isBuster(pair));
      return new Urls(this.list, this.#path, kept, query.siblings);
    };
    const onRoute = make(query.searched);
    const isRewrittenAgain = query.searched !== query.sent && this.#path === query.path;
    this.#urls = { own: isRewrittenAgain ? make(query.sent) : onRoute, onRoute };
    return this.#urls;
  }
}
