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
import type { NextFunction, Request, Response } from 'express';

export type {
  Links,
  List,
  ListContext,
  Options,
  Place,
  ReturnOptions,
  WebPage,
} from '@dogear/http';

declare global {
  namespace Express {
    interface Request extends RequestPages {}
  }
}

/** A list's middleware. */
export type ExpressList<Row> = ((req: Request, res: Response, next: NextFunction) => void) &
  List<Request, Row>;

export type Paginate = <Row, Key extends Id>(
  source: SourceFactory<Request, Row, Key>,
  options?: Partial<Options<Request>>,
) => ExpressList<Row>;

function factsOf(req: Request): RequestFacts {
  const route: { path: unknown; stack: { handle: unknown }[] } | undefined = req.route;
  return {
    method: req.method,
    url: req.originalUrl,
    hostname: req.hostname,
    headers: req.headers,
    parsedQuery: () => req.query,
    route: route && String(route.path),
    handlers: route?.stack.map((layer) => layer.handle) ?? [],
  };
}

/**
 * Takes the options for all lists, and returns the function that makes each list's middleware.
 *
 * @example
 * const paginate = dogear({ store: memoryStore(), owner: () => 'public' });
 * app.get('/orders', paginate((req) => sourceFor(req.query)), (req, res) => res.render('orders'));
 */
export function dogear(options: Options<Request>): Paginate {
  configure(options);
  return (source, own) =>
    createList(
      configure(options, own),
      source,
      factsOf,
      (run) =>
        // Express 4 does not catch a rejection.
        (req: Request, res: Response, next: NextFunction) =>
          void run(req, res, res.locals).then(() => next(), next),
    );
}

/** Shows browsers a page for an expired list or too many results, and passes other errors on. */
export function errorHandler(): (
  error: unknown,
  req: Request,
  res: Response,
  next: NextFunction,
) => void {
  return (error, req, res, next) => {
    const response = res.headersSent ? undefined : errorResponse(error, req.headers);
    if (response) res.status(response.status).set(response.headers).send(response.body);
    else next(error);
  };
}
