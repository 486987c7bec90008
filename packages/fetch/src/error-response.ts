import { type Awaitable, isForVisitor } from '@dogear/core';
import {
  checkErrorOptions,
  type ErrorOptions,
  jsonResponse,
  errorResponse as responseFor,
  VARY,
} from '@dogear/http';
import type { ErrorPage } from '@dogear/views';
import { AS_A_BROWSER, headersOf } from './reader.ts';

type LayoutOptions = ErrorOptions<[], Awaitable<string>>;

/**
 * The response for an error of Dogear's that a visitor can cause: a page for a browser, and JSON
 * for any other client. Undefined for any other error.
 */
export function errorResponse(error: unknown, request: Request): Response | undefined;
/** The same with your own page around the error. It is a promise, since `layout` may be async. */
export function errorResponse(
  error: unknown,
  request: Request,
  options: LayoutOptions,
): Promise<Response> | undefined;
export function errorResponse(
  error: unknown,
  request: Request,
  options?: LayoutOptions,
): Response | Promise<Response> | undefined {
  if (options) checkErrorOptions(options);
  if (!isForVisitor(error)) return undefined;
  const { status, headers, body, page } =
    responseFor(error, headersOf(request)) ?? jsonResponse(error);
  const respond = (text: string) =>
    new Response(text, { status, headers: { ...headers, vary: VARY } });
  if (!options) return respond(body);
  return Promise.resolve(page && options.layout ? options.layout(page) : body).then(respond);
}

/**
 * The same page as plain data, for code that cannot return a `Response`, such as a server action.
 * Undefined for an error that a visitor cannot cause.
 */
export function errorPage(error: unknown): (ErrorPage & { status: number }) | undefined {
  const response = responseFor(error, AS_A_BROWSER);
  return response?.page && { ...response.page, status: response.status };
}
