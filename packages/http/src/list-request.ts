import {
  type Awaitable,
  ConfigError,
  CURSOR_LENGTH,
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
import { addedAfter, NEVER_FILTERS } from './query/added.ts';
import { localPath, type Pair } from './query/pairs.ts';
import { RequestQuery } from './query/request-query.ts';
import { findSearch, type QuerySearch, type SearchScope } from './query/search.ts';
import { forSource } from './query/stand-in.ts';
import type { RequestFacts } from './request.ts';
import { Siblings } from './siblings/siblings.ts';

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
  readonly query: RequestQuery;
  readonly siblings: Siblings;
  readonly call: TokenCall | undefined;
  /** For links to the list itself, and for those to other routes, which no rewrite will reach. */
  urls!: Urls;
  routeUrls!: Urls;
  /** Set by `open()`. */
  search!: QuerySearch & { scope: SearchScope; owner: unknown };
  readonly #request: Request;
  readonly #path: string;
  readonly #cursorKey: string;

  constructor(
    list: ListConfig<Request>,
    request: Request,
    facts: RequestFacts<Request>,
    call?: TokenCall,
  ) {
    this.list = list;
    this.facts = facts;
    this.call = call;
    this.query = new RequestQuery(facts);
    this.siblings = new Siblings(list, facts, this.query.sent);
    this.#request = request;
    this.#cursorKey = call?.keys.at(-1) ?? list.params.cursorId;
    const { path = this.query.path } = list.options;
    const ownPath: unknown = typeof path === 'function' ? path(request) : path;
    if (typeof ownPath !== 'string')
      throw new ConfigError(`Option "path" must return a string, but returned ${kindOf(ownPath)}.`);
    this.#path = localPath(ownPath);
    this.#makeUrls((pairs) => pairs);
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

  /** Whether a query key is no part of the search. */
  leavesOut = (key: string): boolean =>
    this.#isPagingOrIgnored(key) ||
    NEVER_FILTERS.includes(key) ||
    (!this.list.options.filters && this.siblings.othersKeys.has(key));

  /** Takes the tags and repeats that follow the cursor out of links, and gives them. */
  dropAdded(): Pair[] {
    this.#makeUrls((pairs) => this.#withoutAdded(pairs));
    return [...this.#addedIn(this.query.sent)];
  }

  /** Finds which of the query's pairs are the search, and what the `filters` option makes of them. */
  async readSearch(): Promise<QuerySearch & { scope: SearchScope }> {
    const { name, options } = this.list;
    const outside = options.search && (await options.search(this.#request));
    const extra = [canonicalJson(outside), canonicalJson(this.call?.args)];
    const scope = { name, path: this.#path, extra, filters: options.filters };
    const all = this.#searched();
    const pairs = all.filter(({ key }) => !this.leavesOut(key));
    const variants = [this.#withoutAdded(all).filter(({ key }) => !this.leavesOut(key))];
    // A cursor of format 1 counted cache busters and other lists' sorts as filters.
    if (!options.filters) variants.push(all.filter(({ key }) => !this.#isPagingOrIgnored(key)));
    const token = this.call?.token ?? this.query.value(this.#cursorKey) ?? '';
    const cursorId = String(token).trim().slice(0, CURSOR_LENGTH);
    const search = await findSearch(scope, pairs, cursorId, variants);
    const isCleaned = search.pairs === variants[0];
    if (search.pairs !== variants[1]) {
      this.#makeUrls((own) =>
        (isCleaned ? this.#withoutAdded(own) : own).filter(
          ({ key }) => !NEVER_FILTERS.includes(key),
        ),
      );
    }
    return Object.assign(search, { scope });
  }

  /** Binds the request to its search and owner. */
  async open<Row>(factory: SourceFactory<Request, Row>): Promise<Methods<Row>> {
    const { list, facts } = this;
    const { options, settings } = list;
    const owner = [facts.hostname?.toLowerCase(), checkOwner(await options.owner(this.#request))];
    this.search = Object.assign(await this.readSearch(), { owner });
    const { filters, terms, pairs } = this.search;
    const args = this.call?.args ?? {};
    const parsed = options.filters
      ? undefined
      : forSource(facts, this.query, pairs, this.leavesOut, this.siblings.pagingKeys);
    const seen = parsed?.standIn ?? this.#request;
    return openSearch({
      settings,
      source: ({ takenAt }) => factory(seen, { takenAt, args, filters }),
      label: list.name ?? facts.route ?? '',
      logger: settings.logger ?? facts.logger,
      terms,
      owner,
      fingerprint: parsed?.fingerprint,
      sendsNoBody: facts.method === 'HEAD',
      clientHasLeft: facts.clientHasLeft,
    });
  }

  /** `filters` reads the routed query. Any other source reads what its framework gives it. */
  #searched(): readonly Pair[] {
    return this.list.options.filters ? this.query.routed : this.query.sent;
  }

  #isPagingOrIgnored(key: string): boolean {
    const isCalls = this.call?.keys.includes(key) ?? false;
    return this.siblings.pagingKeys.has(key) || isCalls || this.list.ignores(key);
  }

  #addedIn(pairs: readonly Pair[]): Set<Pair> {
    const added = addedAfter(this.#cursorKey, pairs);
    for (const pair of added) if (this.#isPagingOrIgnored(pair.key)) added.delete(pair);
    return added;
  }

  #withoutAdded(pairs: readonly Pair[]): readonly Pair[] {
    const added = this.#addedIn(pairs);
    return added.size > 0 ? pairs.filter((pair) => !added.has(pair)) : pairs;
  }

  #makeUrls(keep: (pairs: readonly Pair[]) => readonly Pair[]): void {
    const make = (pairs: readonly Pair[]): Urls =>
      new Urls(this.list, this.#path, keep(pairs), this.siblings);
    const { sent, path } = this.query;
    this.routeUrls = make(this.#searched());
    this.urls = this.#searched() === sent || this.#path !== path ? this.routeUrls : make(sent);
  }
}
