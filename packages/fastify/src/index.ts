import type { Id } from '@dogear/core';
import {
  configure,
  createList,
  errorResponse,
  type List,
  type Options,
  type RequestFacts,
  type RequestPages,
  type SourceFactory,
} from '@dogear/http';
import type { FastifyInstance, FastifyPluginAsync, FastifyReply, FastifyRequest } from 'fastify';
import fastifyPlugin from 'fastify-plugin';

export type {
  Links,
  List,
  ListContext,
  Options,
  Place,
  ReturnOptions,
  WebPage,
} from '@dogear/http';

/** A list's `preHandler`. */
export type FastifyList<Row, Request = FastifyRequest> = ((
  request: Request,
  reply: FastifyReply,
) => Promise<void>) &
  List<Request, Row>;

export type Paginate = <Row, Key extends Id, Request extends FastifyRequest = FastifyRequest>(
  source: SourceFactory<Request, Row, Key>,
  options?: Partial<Options<Request>>,
) => FastifyList<Row, Request>;

declare module 'fastify' {
  interface FastifyInstance {
    paginate: Paginate;
  }
  interface FastifyRequest extends RequestPages {}
}

const HANDLERS = Symbol('dogear handlers');

function factsOf(request: FastifyRequest): RequestFacts {
  const { url, config } = request.routeOptions;
  return {
    method: request.method,
    url: request.originalUrl,
    hostname: request.hostname,
    headers: request.headers,
    parsedQuery: () => request.query,
    route: url,
    handlers: Reflect.get(config, HANDLERS) ?? [],
    logger: request.log,
  };
}

/**
 * The plugin. It takes the options for all lists, and adds `app.paginate`.
 *
 * @example
 * await app.register(dogear, { store: memoryStore(), owner: () => 'public' });
 * app.get('/orders', { preHandler: app.paginate(sourceFor) }, (_, reply) => reply.view('orders'));
 */
export const dogear: FastifyPluginAsync<Options<FastifyRequest>> = fastifyPlugin(
  async (app: FastifyInstance, options: Options<FastifyRequest>) => {
    configure(options);
    for (const name of ['page', 'pages'])
      if (!app.hasRequestDecorator(name)) app.decorateRequest(name);
    app.addHook('onRoute', (route) => {
      route.config = {
        ...route.config,
        [HANDLERS]: [route.preHandler].flat(),
      } as typeof route.config;
    });
    app.decorate<Paginate>('paginate', (source, own) =>
      createList(
        configure(options, own),
        source,
        factsOf,
        (run) =>
          async (request: Parameters<typeof run>[0], reply: FastifyReply & { locals?: object }) => {
            // Without @fastify/view there are no locals.
            reply.locals ??= {};
            await run(request, reply, reply.locals);
          },
      ),
    );
  },
  { name: 'dogear', fastify: '5.x' },
);

/** Shows browsers a page for an expired list or too many results, and passes other errors on. */
export function errorHandler(): (
  error: unknown,
  request: FastifyRequest,
  reply: FastifyReply,
) => void {
  return (error, request, reply) => {
    const response = errorResponse(error, request.headers);
    if (!response) throw error;
    reply.code(response.status).headers(response.headers).send(response.body);
  };
}
