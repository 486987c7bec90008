import {
  aBoolean,
  aFunction,
  type Batches,
  type BatchOptions,
  badOption,
  batchRules,
  ConfigError,
  type Connection,
  type ConnectionArgs,
  checkOptions,
  type Id,
  type TokenPage,
} from '@dogear/core';
import { createPager, type Pager } from '@dogear/views';
import { annotate, annotated } from './error-notes.ts';
import { ListRequest, type SourceFactory } from './list-request.ts';
import type { ListConfig } from './options.ts';
import { type Place, placeFrom } from './place.ts';
import { addToHeader, clientOf, isRead, type RequestFacts, VARY } from './request.ts';
import { type Shown, show, shownOn } from './siblings.ts';
import type { Changes } from './urls.ts';
import { viewOf, type WebPage, withLinks } from './web-page.ts';

export interface ReturnOptions {
  /** Start the same search on a new snapshot, so that a row just created shows. Default false. */
  fresh?: boolean;
  /** Query values to set, such as a flash message under a key in `ignoreParams`. */
  query?: Changes;
}

/** What a template needs. */
export interface ListResult<Row, Filters = unknown> {
  page: WebPage<Row, Filters>;
  pager: Pager;
}

/** One list. All but `page` and `pager` work from any handler, without its middleware. */
export interface List<Request, Row, Filters = unknown> {
  /** Serves the page that the request asks for. The middleware is this, plus the locals. */
  run(request: Request): Promise<ListResult<Row, Filters>>;
  /** The page that the list has served for this request, with its row type. */
  page(request: Request): WebPage<Row, Filters>;
  /** That page's pager. */
  pager(request: Request): Pager;
  /** What the `filters` option makes of the request's query. */
  filters(request: Request): Promise<Filters>;
  /**
   * The place that a link from `urlFor(path, row)` carries. Null if there is none, if it has
   * expired, if the store is down, or if it is that of another row than `id`.
   */
  place(request: Request, id?: Id): Promise<Place<Row> | null>;
  /** The list's URL at the place that the request carries. It never leaves the site. */
  returnUrl(request: Request, options?: ReturnOptions): string;
  /** All of the snapshot's surviving rows. Rejects for any cursor but a live one of this search. */
  batches(request: Request, options?: BatchOptions): Promise<Batches<Row>>;
  /** For `paginator.batches(source, { handle })` in a job. It grants access: keep it from visitors. */
  handle(request: Request, options?: Pick<BatchOptions, 'allowUnfinished'>): Promise<string>;
  /** Serves `page_size` and `page_token`, in the style of AIP-158. */
  tokenPage(request: Request): Promise<TokenPage<Row>>;
  /** Serves a Relay connection. Arguments beyond the four are its search, and reach the source. */
  connection<Args extends ConnectionArgs>(request: Request, args: Args): Promise<Connection<Row>>;
}

const returnRules = {
  fresh: aBoolean,
  query: { expected: 'an object', accepts: (value: unknown) => Object(value) === value },
};

const TOKEN_KEYS = ['page_size', 'page_token'];

/** The keys of a GraphQL request sent by GET, whose filters arrive as arguments. */
const GRAPHQL_KEYS = ['query', 'variables', 'operationName', 'extensions', 'documentId'];

/** Makes a list for any framework, given how that describes a request. */
export function createList<Request extends object, Row, Filters>(
  list: ListConfig<Request>,
  typedFactory: SourceFactory<Request, Row, Id, Filters>,
  factsOf: (request: Request) => RequestFacts<Request>,
): List<Request, Row, Filters> {
  if (!aFunction.accepts(typedFactory))
    throw badOption('source', 'a function from the request to a source', typedFactory);
  const factory = typedFactory as SourceFactory<Request, Row>;
  const { name, options } = list;
  const read = (request: Request): ListRequest<Request> =>
    new ListRequest(list, request, factsOf(request));

  function readOwnRoute(request: Request): ListRequest<Request> {
    const reading = read(request);
    if (options.path || isRead(reading.facts)) return reading;
    throw new ConfigError(
      'Links cannot carry a request body, so a list\'s filters must be in its URL. Redirect this form to a GET, or give the list a "path" if the form only acts on it.',
    );
  }

  function readOtherRoute(request: Request, method: string): ListRequest<Request> {
    if (options.path) return read(request);
    throw new ConfigError(
      `${method}() runs on another route, so the list needs its "path" option.`,
    );
  }

  function shownFor(request: Request, method: string): Shown {
    const shown = shownOn(factsOf(request).carrier).get(list);
    if (shown) return shown;
    throw new ConfigError(
      `${method}() needs the list's middleware, or run(), to have run on this request.`,
    );
  }

  /** An action goes by the cursor that its form sent, never by a snapshot just taken for it. */
  function shownOnRead(request: Request): Shown | undefined {
    const facts = factsOf(request);
    return isRead(facts) ? shownOn(facts.carrier).get(list) : undefined;
  }

  return {
    async run(request) {
      const reading = readOwnRoute(request);
      const { facts, company } = reading;
      company.checkCanShare();
      if (facts.response && company.shown().size === 0) addToHeader(facts.response, 'vary', VARY);
      return reading.serve(factory, async (search, filters) => {
        const opened = await search.page(reading.paging(), clientOf(facts.headers));
        const view = viewOf(opened.page, list, reading.urls);
        const page = withLinks(opened.page, view, filters as Filters, reading);
        const pager = createPager(view, options, reading.locale());
        show(facts.carrier, list, {
          page,
          batches: opened.batches,
          pager,
          pagingKeys: company.pagingKeys,
        });
        return { page, pager };
      });
    },

    page: (request) => shownFor(request, 'page').page as WebPage<Row, Filters>,
    pager: (request) => shownFor(request, 'pager').pager,
    filters: async (request) => read(request).filters() as Promise<Filters>,

    async place(request, id) {
      const reading = readOtherRoute(request, 'place');
      const found = await reading.serve(factory, (search) =>
        search.neighbours(reading.paging(), id),
      );
      return found && placeFrom(found, reading.spot(), reading.urls);
    },

    returnUrl(request, returnOptions = {}) {
      checkOptions(returnOptions, returnRules);
      const reading = readOtherRoute(request, 'returnUrl');
      const { fresh, query } = returnOptions;
      const added = reading.leaveOutLateTags();
      return fresh ? reading.urls.to({}, query) : reading.urls.to(reading.spot(), query) + added;
    },

    async batches(request, batchOptions = {}) {
      checkOptions(batchOptions, batchRules);
      const shown = shownOnRead(request);
      const reading = shown ? read(request) : readOtherRoute(request, 'batches');
      const pending = shown
        ? (shown.batches(batchOptions) as Promise<Batches<Row>>)
        : reading.serve(factory, (search) => search.batches(reading.paging(), batchOptions));
      return annotated(pending, reading);
    },

    async handle(request, handleOptions = {}) {
      checkOptions(handleOptions, { allowUnfinished: aBoolean });
      const own = shownOnRead(request)?.page.handle;
      if (own) return own;
      const reading = readOtherRoute(request, 'handle');
      return reading
        .serve(factory, (search) => search.handle(reading.paging(), handleOptions))
        .catch((error) => Promise.reject(annotate(error, reading, { isAction: true })));
    },

    async tokenPage(request) {
      const reading = readOwnRoute(request);
      const [pageSize, pageToken] = TOKEN_KEYS.map((key) => reading.value(key));
      const variant = { omit: TOKEN_KEYS, token: pageToken };
      return reading.serve(factory, (search) => search.tokenPage({ pageSize, pageToken }), variant);
    },

    async connection(request, { first, after, last, before, ...args }) {
      if (!name && !options.path) {
        throw new ConfigError(
          'All connections share one route, so the list needs a "name" or a "path".',
        );
      }
      const paging = { first, after, last, before };
      const variant = { omit: GRAPHQL_KEYS, token: after || before, args };
      return read(request).serve(factory, (search) => search.connection(paging), variant);
    },
  };
}
