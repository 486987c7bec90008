import {
  type Actions,
  aBoolean,
  aFunction,
  anObject,
  badOption,
  ConfigError,
  checkOptions,
  type Id,
} from '@dogear/core';
import { createPager } from '@dogear/views';
import { batchesFor, doneQuery, handleFor } from './actions/run.ts';
import { guard } from './errors/notes.ts';
import { placeFrom } from './links/place.ts';
import { viewOf } from './links/view.ts';
import { type WebPage, withLinks } from './links/web-page.ts';
import { ListRequest, type SourceFactory, type TokenCall } from './list-request.ts';
import type { List, ListResult } from './list-type.ts';
import type { ListConfig } from './options.ts';
import { addToHeader, clientOf, isRead, type RequestFacts, VARY } from './request.ts';
import { addServed, type ServedList, servedOn } from './siblings/served.ts';

const returnRules = { fresh: aBoolean, query: anObject };

const TOKEN_KEYS = ['page_size', 'page_token'];

/** The keys of a GraphQL request sent by GET, whose filters arrive as arguments. */
const GRAPHQL_KEYS = ['query', 'operationName', 'extensions', 'documentId', 'variables'];

/**
 * Makes a list for any framework, given how that describes a request.
 *
 * @param needs The properties without which `describe` cannot read a request.
 */
export function createList<Request extends object, Row, Filters>(
  list: ListConfig<Request>,
  typedFactory: SourceFactory<Request, Row, Id, Filters>,
  describe: (request: Request) => RequestFacts<Request>,
  needs: readonly string[] = ['method', 'originalUrl', 'headers'],
): List<Request, Row, Filters> {
  if (!aFunction.accepts(typedFactory))
    throw badOption('source', 'a function from the request to a source', typedFactory);
  const factory = typedFactory as SourceFactory<Request, Row>;
  const { name, options } = list;

  const missingFrom = (request: Request): string =>
    needs.filter((key) => Object(request)[key] === undefined).join(', ');

  function factsOf(request: Request): RequestFacts<Request> {
    const missing = missingFrom(request);
    if (!missing) return describe(request);
    throw new ConfigError(
      `A list needs a real request, but this one has no ${missing}. In a test, call the route with supertest or Fastify's inject().`,
    );
  }

  const read = (request: Request, call?: TokenCall): ListRequest<Request> =>
    new ListRequest(list, request, factsOf(request), call);

  function readOwnRoute(request: Request, call?: TokenCall): ListRequest<Request> {
    const asked = read(request, call);
    if (options.path || isRead(asked.facts)) return asked;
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

  function servedFor(request: Request, method: string): ServedList {
    const served = !missingFrom(request) && servedOn(describe(request).carrier).get(list);
    if (served) return served;
    throw new ConfigError(
      `${method}() needs the list's middleware, or run(), to have run on this request.`,
    );
  }

  /** A POST goes by the cursor that its form sent, never by a snapshot just taken for it. */
  function actionsFor(
    request: Request,
    method: string,
  ): [ListRequest<Request>, () => Promise<Actions<Row>>] {
    const facts = factsOf(request);
    const served = isRead(facts) ? servedOn(facts.carrier).get(list) : undefined;
    if (served) return [read(request), async () => served.actions() as Actions<Row>];
    const asked = readOtherRoute(request, method);
    return [asked, async () => (await asked.open(factory)).actions(asked.paging())];
  }

  async function serve(asked: ListRequest<Request>): Promise<ListResult<Row, Filters>> {
    const { facts, query } = asked;
    const { siblings } = query;
    siblings.checkCanShare();
    if (facts.response && siblings.served().size === 0) addToHeader(facts.response, 'vary', VARY);
    const client = clientOf(facts.headers);
    const opened = await (await asked.open(factory)).page(asked.paging(), client);
    // Only a list with a path can have actions, and so a selection.
    const dropped = options.path && client !== 'program' ? await opened.readDropped() : () => [];
    const view = viewOf(opened, asked, dropped);
    const filters = asked.search.filters as Filters;
    const page = withLinks(opened.page, view, filters, (work) => guard(asked, work));
    const pager = createPager(view, options, asked.locale());
    const leavesOut = (key: string): boolean => list.hasFilters || query.leavesOut(key);
    addServed(facts.carrier, list, Object.assign(opened, { pager, leavesOut }));
    return { page, pager };
  }

  return {
    async run(request) {
      const asked = readOwnRoute(request);
      return guard(asked, serve(asked));
    },

    page: (request) => servedFor(request, 'page').page as WebPage<Row, Filters>,
    pager: (request) => servedFor(request, 'pager').pager,

    async filters(request) {
      const asked = read(request);
      return (await guard(asked, asked.readSearch())).filters as Filters;
    },

    async place(request, id) {
      const asked = readOtherRoute(request, 'place');
      const finding = asked.open(factory).then((search) => search.neighbours(asked.paging(), id));
      const found = await guard(asked, finding);
      return found && placeFrom(found, asked.pagingValues(), asked.routeUrls);
    },

    returnUrl(request, returnOptions = {}) {
      checkOptions(returnOptions, returnRules);
      const asked = readOtherRoute(request, 'returnUrl');
      const query = { ...returnOptions.query, ...doneQuery(asked) };
      // Only the list can tell whether these belong to the search, so they stay behind the cursor.
      const added = asked.dropAdded().map(({ raw }) => `&${raw}`);
      if (returnOptions.fresh) return asked.urls.to({}, query);
      return asked.urls.to(asked.pagingValues(), query) + added.join('');
    },

    batches: async (request, own = {}) => batchesFor(...actionsFor(request, 'batches'), own),
    handle: async (request, own = {}) => handleFor(...actionsFor(request, 'handle'), own),

    async tokenPage(request) {
      const asked = readOwnRoute(request, { keys: TOKEN_KEYS });
      const [pageSize, pageToken] = TOKEN_KEYS.map((key) => asked.query.value(key));
      const page = asked.open(factory).then((search) => search.tokenPage({ pageSize, pageToken }));
      return guard(asked, page);
    },

    async connection(request, { first, after, last, before, ...args }) {
      if (!name && !options.path) {
        throw new ConfigError(
          'All connections share one route, so the list needs a "name" or a "path".',
        );
      }
      const asked = read(request, { keys: GRAPHQL_KEYS, token: after || before || '', args });
      const paging = { first, after, last, before };
      return guard(
        asked,
        asked.open(factory).then((search) => search.connection(paging)),
      );
    },
  };
}
