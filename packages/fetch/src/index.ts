import { aFunction, badOption, ConfigError, type Id } from '@dogear/core';
import {
  configure,
  createList,
  type FiltersOf,
  type FiltersOption,
  type List,
  type ListOptions,
  type Options,
  type RequestFacts,
  type SourceFactory,
  VARY,
} from '@dogear/http';

export type * from '@dogear/http-types';
export { errorResponse } from './error-response.ts';

export interface FetchOptions<Context> extends Options<Context> {
  /**
   * Finds the `Request` in the framework's own context. A list's methods then take that context,
   * and hand it to `owner` and the source. Default: they take the `Request` itself.
   */
  request?(context: Context): Request;
}

export type Paginate<Context = Request> = <
  Row,
  Key extends Id,
  Filters extends FiltersOption | undefined = undefined,
>(
  source: SourceFactory<Context, Row, Key, FiltersOf<Filters>>,
  options?: ListOptions<Context, Filters>,
) => List<Context, Row, FiltersOf<Filters>>;

/** The value of `Vary` for a response that shows a list. */
export const vary: string = VARY;

function factsOf<Context>(context: Context, request: Request): RequestFacts<Context> {
  if (typeof request?.url !== 'string' || typeof request.headers?.get !== 'function') {
    throw new ConfigError(
      'A list needs a Request. To hand it your framework\'s context, set the option "request".',
    );
  }
  const { method, url, headers, signal } = request;
  const { origin, hostname } = new URL(url);
  return {
    method,
    url,
    hostname,
    headers: Object.fromEntries(headers),
    carrier: request,
    handlers: [],
    route: undefined,
    body: () => (request.bodyUsed ? null : request.clone().text()),
    clientHasLeft: () => signal?.aborted,
    parsedQuery: () => undefined,
    // A framework's own context or subclass has more than a copy would.
    withQuery: (_, target) =>
      Object(context).constructor === Request
        ? (new Request(origin + target, { method, headers, signal }) as Context)
        : context,
  };
}

/**
 * Takes the options for all lists, and returns the function that makes each list.
 *
 * @example
 * const orders = dogear({ store: memoryStore(), owner: () => 'public' })(() => source);
 * const { page, pager } = await orders.run(request);
 */
export function dogear<Context extends object = Request>(
  options: FetchOptions<Context>,
): Paginate<Context> {
  const { request: requestOf = (context: unknown) => context as Request, ...shared } =
    options ?? {};
  if (!aFunction.accepts(requestOf)) throw badOption('request', aFunction.expected, requestOf);
  configure(shared);
  return (source, own) =>
    createList(configure(shared, own), source, (context) => factsOf(context, requestOf(context)));
}
