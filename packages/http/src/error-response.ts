import type { IncomingHttpHeaders } from 'node:http';
import {
  CursorExpiredError,
  DogearError,
  InvalidFilterError,
  SearchChangedError,
  TooManyResultsError,
  UnfinishedSnapshotError,
} from '@dogear/core';
import { errorPage, type PagerOptions } from '@dogear/views';
import { clientOf, isHtmx, isRead } from './request.ts';
import type { Spot, Urls } from './urls.ts';

interface Wording {
  options: PagerOptions;
  locale: string | undefined;
}

const wordings = new WeakMap<object, Wording>();

const hasPage = (error: unknown): error is CursorExpiredError | TooManyResultsError =>
  error instanceof CursorExpiredError || error instanceof TooManyResultsError;

/** What an error needs of the list's reading of the request. */
interface Reading {
  facts: { method: string };
  urls: Urls;
  spot(): Spot;
  locale(): string | undefined;
}

function wayOn(error: DogearError, reading: Reading, omit: readonly string[]): string | null {
  const { facts, urls } = reading;
  const without = (keys: readonly string[]): string =>
    urls.to({}, Object.fromEntries(keys.map((key) => [key, null])));
  if (error instanceof CursorExpiredError || error instanceof SearchChangedError)
    return without(omit);
  if (error instanceof InvalidFilterError) {
    const url = without([...omit, error.key, `${error.key}[]`]);
    return url === without(omit) ? urls.path : url;
  }
  if (error instanceof UnfinishedSnapshotError && error.reason === 'head')
    return urls.to({ cursorId: reading.spot().cursorId, page: 'last' });
  return error.status === 500 || (error instanceof TooManyResultsError && isRead(facts))
    ? null
    : urls.to(reading.spot());
}

/** Gives an error what only its list knows: where to go on, and in which language. */
export function annotate(
  error: unknown,
  reading: Reading,
  options: PagerOptions,
  omit: readonly string[],
): unknown {
  if (!(error instanceof DogearError)) return error;
  error.restartUrl = wayOn(error, reading, omit);
  wordings.set(error, { options, locale: reading.locale() });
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
