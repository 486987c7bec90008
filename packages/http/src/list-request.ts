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
import { annotate } from './error-notes.ts';
import { type FiltersOption, readFilters } from './filters.ts';
import type { ListConfig } from './options.ts';
import type { RequestFacts } from './request.ts';
import { type Frame, type Split, splitByCursor, splitByResult } from './search.ts';
import { Company } from './siblings.ts';
import { rootOf, stampOf } from './stamp.ts';
import { CACHE_BUSTERS, isCacheBuster, isTag, withoutStrays } from './strays.ts';
import { joinTarget, lastValue, localPath, type Pair, readTarget } from './target.ts';
import { type Spot, Urls } from './urls.ts';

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

/** How a call that does not go by page numbers differs. */
export interface Variant {
  /** More query keys that are no filters. */
  omit: readonly string[];
  /** The token that starts with its cursor. */
  token: unknown;
  args?: ListContext['args'];
}

/** One list's reading of one request. */
export class ListRequest<Request extends object> {
  readonly facts: RequestFacts<Request>;
  readonly company: Company;
  readonly urls: Urls;
  readonly options: ListConfig<Request>['options'];
  readonly #list: ListConfig<Request>;
  readonly #request: Request;
  readonly #target: { path: string; pairs: readonly Pair[] };

  constructor(list: ListConfig<Request>, request: Request, facts: RequestFacts<Request>) {
    const target = readTarget(facts.url);
    const { path = target.path } = list.options;
    const ownPath: unknown = typeof path === 'function' ? path(request) : path;
    if (typeof ownPath !== 'string') {
      throw new ConfigError(`Option "path" must return a string, but returned ${kindOf(ownPath)}.`);
    }
    this.facts = facts;
    this.options = list.options;
    this.company = new Company(list, facts, target.pairs);
    this.urls = new Urls(list, localPath(ownPath), target.pairs, this.company);
    this.#list = list;
    this.#request = request;
    this.#target = target;
  }

  value(key: string | undefined): string | undefined {
    return lastValue(this.#target.pairs, key);
  }

  /** The list's cursor, page and seam, as they were sent. */
  spot(): Spot {
    const { cursorId, page, offset, seam } = this.#list.params;
    return {
      cursorId: this.value(cursorId),
      page: this.value(page),
      offset: this.value(offset),
      seam: this.value(seam),
    };
  }

  paging(): PagingInput {
    return Object.assign(this.spot(), { perPage: this.value(this.#list.params.perPage) });
  }

  /** Takes the tags that follow the cursor out of links, and gives them as text to put after it. */
  leaveOutLateTags(): string {
    const { params, ignores } = this.#list;
    if (this.value(params.cursorId) === undefined) return '';
    const late = this.#after([params.cursorId]).filter((pair) => isTag(pair) && !ignores(pair.key));
    this.urls.leaveOut(new Set(late));
    return late.map(({ raw }) => `&${raw}`).join('');
  }

  locale(): string | undefined {
    const { locale } = this.#list.options;
    return typeof locale === 'function' ? locale(this.#request) : locale;
  }

  /** The result of the `filters` option, if the list has it. */
  async filters(omit: readonly string[] = []): Promise<unknown> {
    const { options, ignores } = this.#list;
    if (!options.filters) return undefined;
    const pairs = this.#unpaged(omit).filter((pair) => !ignores(pair.key) && !isCacheBuster(pair));
    return this.guard(() => readFilters(options.filters as FiltersOption, pairs), omit);
  }

  /** Gives an error of `work` what only the list knows. */
  async guard<Result>(work: () => Promise<Result>, omit: readonly string[] = []): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      throw annotate(error, this, { omit });
    }
  }

  /** Binds the request to its search and owner, and serves it. */
  async serve<Row, Result>(
    factory: SourceFactory<Request, Row>,
    serve: (search: Methods<Row>, filters: unknown) => Promise<Result>,
    variant?: Variant,
  ): Promise<Result> {
    const [list, request, { facts }] = [this.#list, this.#request, this];
    const { options, settings } = list;
    const { omit = [], args } = variant ?? {};
    const owner = [facts.hostname?.toLowerCase(), checkOwner(await options.owner(request))];
    const filters = options.filters && (await this.filters(omit));
    const extra = [
      canonicalJson(options.search && (await options.search(request))),
      canonicalJson(args),
    ];
    const split = this.#split({ list, path: this.urls.path, extra }, filters, variant);
    this.urls.leaveOut(split.strays);
    const { seen, query } = this.#without(split.strays);
    const search = openSearch({
      settings,
      source: ({ takenAt }) => factory(seen, { takenAt, args: args ?? {}, filters }),
      label: list.name ?? facts.route ?? '',
      logger: settings.logger ?? facts.logger,
      terms: split.terms,
      owner,
      fingerprint: options.filters
        ? undefined
        : stampOf(facts, split.filters, () => this.#filtersIn(query(), omit)),
      sendsNoBody: facts.method === 'HEAD',
      clientHasLeft: facts.hasLeft,
    });
    return this.guard(() => serve(search, filters), omit);
  }

  #unpaged(omit: readonly string[]): Pair[] {
    const { pagingKeys } = this.company;
    return this.#target.pairs.filter(({ key }) => !pagingKeys.includes(key) && !omit.includes(key));
  }

  /** The pairs that follow the last of these keys. */
  #after(keys: readonly string[]): Pair[] {
    const { pairs } = this.#target;
    return pairs.slice(pairs.findLastIndex(({ key }) => keys.includes(key)) + 1);
  }

  #split(frame: Frame, filters: unknown, variant: Variant | undefined): Split {
    const pairs = this.#unpaged(variant?.omit ?? []);
    if (this.#list.options.filters) return splitByResult(frame, pairs, filters);
    const keys = variant ? variant.omit : [this.#list.params.cursorId];
    const sent = variant ? variant.token : this.value(keys[0]);
    const id = String(sent ?? '')
      .trim()
      .slice(0, CURSOR_LENGTH);
    const late = this.#after(keys);
    const precedes = (pair: Pair): boolean => late.includes(pair);
    return splitByCursor(frame, pairs, this.company.othersSorts, { id, precedes });
  }

  /** The request as the source must see it, and its parsed query. The app's own is not changed. */
  #without(strays: ReadonlySet<Pair>): { seen: Request; query(): unknown } {
    const { facts } = this;
    const { path, pairs } = this.#target;
    if (this.options.filters || [...strays].every(isCacheBuster))
      return { seen: this.#request, query: facts.parsedQuery };
    const query = withoutStrays(facts.parsedQuery(), pairs, strays, facts.hasSchema ?? false);
    const url = joinTarget(
      path,
      pairs.filter((pair) => !strays.has(pair)),
    );
    return { seen: facts.withQuery(query, url), query: () => query };
  }

  /** The entries of a parsed query that are filters. */
  #filtersIn(query: unknown, omit: readonly string[]): [string, unknown][] {
    const { pagingKeys, othersSorts } = this.company;
    const ignored = this.#target.pairs.map(({ key }) => key).filter(this.#list.ignores);
    const others = [...pagingKeys, ...othersSorts, ...omit, ...ignored, ...CACHE_BUSTERS];
    return Object.entries(query ?? {}).filter(
      ([name]) =>
        !this.#list.ignores(name) && others.every((key) => key !== name && rootOf(key) !== name),
    );
  }
}
