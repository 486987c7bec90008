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
import { ListRequest, type SourceFactory, shownLists } from './list-request.ts';
import type { ListConfig } from './options.ts';
import { type Place, placeFrom } from './place.ts';
import {
  addToHeader,
  clientOf,
  type HeaderTarget,
  isRead,
  type RequestFacts,
  VARY,
} from './request.ts';
import { checkCanShare, register } from './siblings.ts';
import type { Changes } from './urls.ts';
import { viewOf, type WebPage, withLinks } from './web-page.ts';

export interface ReturnOptions {
  /** Start the same search on a new snapshot, so that a row just created shows. Default false. */
  fresh?: boolean;
  /** Query values to set, such as a flash message under a key in `ignoreParams`. */
  query?: Changes;
}

/** What a list's middleware can do besides running. All but `page` work without running it. */
export interface List<Request, Row> {
  /** The page that the middleware made for this request, with its row type. */
  page(request: Request): WebPage<Row>;
  /**
   * The place that a link from `urlFor(path, row)` carries. Null if there is none, if it has
   * expired, or if it is that of another row than `id`.
   */
  place(request: Request, id?: Id): Promise<Place<Row> | null>;
  /** The list's URL at the place that the request carries. It never leaves the site. */
  returnUrl(request: Request, options?: ReturnOptions): string;
  /** All of the snapshot's surviving rows. Rejects for any cursor but a live one of this search. */
  batches(request: Request, options?: BatchOptions): Promise<Batches<Row>>;
  /** Serves `page_size` and `page_token`, in the style of AIP-158. */
  tokenPage(request: Request): Promise<TokenPage<Row>>;
  /** Serves a Relay connection. Arguments beyond the four are its search, and reach the source. */
  connection<Args extends ConnectionArgs>(request: Request, args: Args): Promise<Connection<Row>>;
}

/** What the middleware adds to a request. */
export interface RequestPages {
  /** The page of the route's unnamed list. `list.page(request)` gives it with its row type. */
  page: WebPage<unknown>;
  pages: Record<string, WebPage<unknown>>;
}

/** What the middleware adds to a template's locals. */
interface Locals extends RequestPages {
  pager: Pager;
  pagers: Record<string, Pager>;
}

export type Run<Request> = (
  request: Request,
  response: HeaderTarget,
  locals: Partial<Locals>,
) => Promise<void>;

const returnRules = {
  fresh: aBoolean,
  query: { expected: 'an object', accepts: (value: unknown) => Object(value) === value },
};

/** The keys of a GraphQL request sent by GET, whose filters arrive as arguments. */
const GRAPHQL_KEYS = ['query', 'variables', 'operationName', 'extensions', 'documentId'];

/** Makes a list, around the framework's own kind of handler. */
export function createList<Request extends object, Row, Handler extends object>(
  list: ListConfig<Request>,
  factory: SourceFactory<Request, Row>,
  factsOf: (request: Request) => RequestFacts,
  toHandler: (run: Run<Request>) => Handler,
): Handler & List<Request, Row> {
  if (!aFunction.accepts(factory))
    throw badOption('source', 'a function from the request to a source', factory);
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

  const handler = toHandler(async (request, response, locals) => {
    const reading = readOwnRoute(request);
    checkCanShare(list, shownLists.get(request));
    if (shownLists.get(request).size === 0) addToHeader(response, 'vary', VARY);
    const client = clientOf(reading.facts.headers);
    const served = await reading.serve(factory, (search) => search.page(reading.paging(), client));
    const view = viewOf(served, list, reading.urls);
    const page = withLinks(served, view);
    const pager = createPager(view, options, reading.locale());
    shownLists.set(
      request,
      new Map(shownLists.get(request)).set(list, { page, siblings: reading.siblings }),
    );

    const target = request as Partial<RequestPages>;
    if (name) {
      target.pages = locals.pages = { ...target.pages, [name]: page };
      locals.pagers = { ...locals.pagers, [name]: pager };
    } else {
      target.page = locals.page = page;
      locals.pager = pager;
    }
  });
  register(handler, list);

  return Object.assign<Handler, List<Request, Row>>(handler, {
    page(request) {
      const shown = shownLists.get(request).get(list);
      if (!shown)
        throw new ConfigError("page() needs the list's middleware to have run on this request.");
      return shown.page as WebPage<Row>;
    },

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
      return reading.urls.to(returnOptions.fresh ? {} : reading.spot(), returnOptions.query);
    },

    async batches(request, batchOptions = {}) {
      checkOptions(batchOptions, batchRules);
      const reading = readOtherRoute(request, 'batches');
      return reading.serve(factory, (search) => search.batches(reading.paging(), batchOptions));
    },

    async tokenPage(request) {
      const reading = readOwnRoute(request);
      const input = {
        pageSize: reading.value('page_size'),
        pageToken: reading.value('page_token'),
      };
      return reading.serve(factory, (search) => search.tokenPage(input), [
        'page_size',
        'page_token',
      ]);
    },

    async connection(request, { first, after, last, before, ...args }) {
      if (!name && !options.path) {
        throw new ConfigError(
          'All connections share one route, so the list needs a "name" or a "path".',
        );
      }
      const paging = { first, after, last, before };
      return read(request).serve(
        factory,
        (search) => search.connection(paging),
        GRAPHQL_KEYS,
        args,
      );
    },
  });
}
