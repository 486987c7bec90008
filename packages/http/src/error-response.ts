import type { IncomingHttpHeaders } from 'node:http';
import { CursorExpiredError, TooManyResultsError } from '@dogear/core';
import { errorPage, type PagerOptions } from '@dogear/views';
import { clientOf, isHtmx } from './request.ts';

interface Wording {
  options: PagerOptions;
  locale: string | undefined;
}

const wordings = new WeakMap<object, Wording>();

const hasPage = (error: unknown): error is CursorExpiredError | TooManyResultsError =>
  error instanceof CursorExpiredError || error instanceof TooManyResultsError;

/** Gives an error what only its list knows: where to start again, and in which language. */
export function annotate(
  error: unknown,
  restartUrl: () => string,
  wording: () => Wording,
): unknown {
  if (error instanceof CursorExpiredError) error.restartUrl = restartUrl();
  if (hasPage(error)) wordings.set(error, wording());
  return error;
}

export interface ErrorResponse {
  status: number;
  headers: Record<string, string>;
  body: string;
}

/** The page for an error that a visitor can recover from. Undefined for any other, or a non-browser. */
export function errorResponse(
  error: unknown,
  headers: IncomingHttpHeaders,
): ErrorResponse | undefined {
  if (!hasPage(error) || clientOf(headers) === 'program') return undefined;
  // htmx does not swap in a 4xx, and an hx-select would find nothing in this page.
  const htmx = isHtmx(headers);
  const { options, locale } = wordings.get(error) ?? { options: {}, locale: undefined };
  return {
    status: htmx ? 200 : error.status,
    headers: {
      'content-type': 'text/html; charset=utf-8',
      'cache-control': 'no-store',
      ...(htmx && { 'hx-reselect': '.dogear-error' }),
    },
    body: errorPage(error, { options, locale, fragment: htmx }),
  };
}
