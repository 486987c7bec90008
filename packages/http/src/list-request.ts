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
import { annotate } from './error-response.ts';
import type { ListConfig, ListShape } from './options.ts';
import type { RequestFacts } from './request.ts';
import { isHandlerOf, pagingKeys, type ShownLists, siblingsOf } from './siblings.ts';
import { rootOf, stampOf } from './stamp.ts';
import { canonicalTarget, lastValue, localPath, type Pair, readTarget } from './target.ts';
import { type Spot, Urls } from './urls.ts';

export interface ListContext extends SourceContext {
  /** A connection's arguments other than `first`, `after`, `last` and `before`. Otherwise empty. */
  args: Readonly<Record<string, unknown>>;
}

export type SourceFactory<Request, Row, Key extends Id = Id> = (
  request: Request,
  context: ListContext,
) => Awaitable<Source<Row, Key>>;

// A property, since an entry in a WeakMap for each request is slow to collect.
const SHOWN = Symbol('dogear lists');
const NONE: ShownLists = new Map();

/** Replaced, never changed, so that cached URLs can tell when a list has been added. */
export const shownLists = {
  get: (request: object): ShownLists => (request as { [SHOWN]?: ShownLists })[SHOWN] ?? NONE,
  set: (request: object, shown: ShownLists): void =>
    void Object.assign(request, { [SHOWN]: shown }),
};

/** One list's reading of one request. */
export class ListRequest<Request extends object> {
  readonly facts: RequestFacts;
  readonly siblings: readonly ListShape[];
  readonly urls: Urls;
  readonly #list: ListConfig<Request>;
  readonly #request: Request;
  readonly #pairs: readonly Pair[];

  constructor(list: ListConfig<Request>, request: Request, facts: RequestFacts) {
    const target = readTarget(facts.url);
    const { path = target.path } = list.options;
    const ownPath: unknown = typeof path === 'function' ? path(request) : path;
    if (typeof ownPath !== 'string') {
      throw new ConfigError(`Option "path" must return a string, but returned ${kindOf(ownPath)}.`);
    }
    const shown = (): ShownLists => shownLists.get(request);
    this.facts = facts;
    this.siblings = siblingsOf(list, shown(), facts.handlers);
    this.urls = new Urls(list, localPath(ownPath), target.pairs, this.siblings, shown);
    this.#list = list;
    this.#request = request;
    this.#pairs = target.pairs;
  }

  value(key: string): string | undefined {
    return lastValue(this.#pairs, key);
  }

  /** The list's cursor, page and seam, as they were sent. */
  spot(): Spot {
    const { cursorId, page, seam } = this.#list.params;
    return { cursorId: this.value(cursorId), page: this.value(page), seam: this.value(seam) };
  }

  paging(): PagingInput {
    const { cursorId, page, seam } = this.spot();
    return { cursorId, page, seam, perPage: this.value(this.#list.params.perPage) };
  }

  locale(): string | undefined {
    const { locale } = this.#list.options;
    return typeof locale === 'function' ? locale(this.#request) : locale;
  }

  /** Binds the request to its search and owner, and serves it. `omit` names more paging keys. */
  async serve<Row, Result>(
    factory: SourceFactory<Request, Row>,
    serve: (search: Methods<Row>) => Promise<Result>,
    omit: readonly string[] = [],
    args?: ListContext['args'],
  ): Promise<Result> {
    const list = this.#list;
    const request = this.#request;
    const { options, settings, name } = list;
    // A list mounted ahead of its route cannot see which lists follow, so any named one may.
    const unseen = isHandlerOf(list, this.facts.handlers) ? [] : list.family.values();
    const paging = pagingKeys([list, ...this.siblings, ...unseen], this.#pairs);
    const others = [...paging, ...list.ignored, ...omit];
    const filters = this.#pairs.filter(({ key }) => !others.includes(key));
    const stamp = stampOf(this.facts, filters, (parsedKey) =>
      others.every((key) => key !== parsedKey && rootOf(key) !== parsedKey),
    );
    const owner = [this.facts.hostname?.toLowerCase(), checkOwner(await options.owner(request))];
    const extra = [canonicalJson(await options.search?.(request)), canonicalJson(args)];
    const terms = JSON.stringify([name, canonicalTarget(this.urls.path, filters), extra]);
    const source = ({ takenAt }: SourceContext) => factory(request, { takenAt, args: args ?? {} });
    const label = name ?? this.facts.route ?? '';
    const logger = settings.logger ?? this.facts.logger;
    try {
      return await serve(openSearch({ settings, source, label, logger, terms, owner, stamp }));
    } catch (error) {
      const restartUrl = (): string =>
        this.urls.to({}, Object.fromEntries(omit.map((key) => [key, null])));
      throw annotate(error, restartUrl, () => ({ options, locale: this.locale() }));
    }
  }
}
