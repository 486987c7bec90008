import { type Awaitable, isForVisitor } from '@dogear/core';
import {
  checkErrorOptions,
  type ErrorOptions,
  errorResponse as errorPage,
  jsonResponse,
  VARY,
} from '@dogear/http';

type Options = ErrorOptions<[], Awaitable<string>>;

/**
 * The response for an error of Dogear's that a visitor can cause: a page for a browser, and JSON
 * for any other client. Undefined for any other error.
 */
export function errorResponse(error: unknown, request: Request): Response | undefined;
/** The same with your own page around the error. It is a promise, since `layout` may be async. */
export function errorResponse(
  error: unknown,
  request: Request,
  options: Options,
): Promise<Response> | undefined;
export function errorResponse(
  error: unknown,
  request: Request,
  options?: Options,
): Response | Promise<Response> | undefined {
  if (options) checkErrorOptions(options);
  if (!isForVisitor(error)) return undefined;
  const { status, headers, body, page } =
    errorPage(error, Object.fromEntries(request.headers)) ?? jsonResponse(error);
  const respond = (text: string) =>
    new Response(text, { status, headers: { ...headers, vary: VARY } });
  if (!options) return respond(body);
  return Promise.resolve(page && options.layout ? options.layout(page) : body).then(respond);
}
