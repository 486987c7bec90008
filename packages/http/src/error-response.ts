import type { IncomingHttpHeaders } from 'node:http';
import { isForVisitor } from '@dogear/core';
import { errorPage, senderOf } from '@dogear/views';
import { notesOn } from './error-notes.ts';
import { clientOf, takesTurboStream } from './request.ts';
import { joinTarget, readTarget } from './target.ts';

export interface ErrorResponse {
  status: number;
  headers: Record<string, string>;
  body: string;
}

/** The page of this site that the request came from. */
function backUrlOf(headers: IncomingHttpHeaders): string | undefined {
  const { referer = '', host } = headers;
  const isOurs = headers['sec-fetch-site'] === 'same-origin' || referer.split('/')[2] === host;
  if (!referer || !isOurs) return undefined;
  const { path, pairs } = readTarget(referer);
  return joinTarget(path, pairs);
}

/** Where htmx is to put the message. The request's own `hx-select` would find nothing in it. */
function placing(headers: IncomingHttpHeaders): Record<string, string> {
  const select = { 'hx-reselect': '.dogear-error' };
  const sender = senderOf(String(headers['hx-source'] ?? headers['hx-trigger']));
  if (!sender) return select;
  // The rows that were loaded stay, and so does a target that the app's own controls aim at.
  return sender.isMore
    ? { ...select, 'hx-retarget': `#${sender.id}`, 'hx-reswap': 'outerHTML' }
    : { ...select, 'hx-reswap': 'innerHTML' };
}

/** The page for an error that a visitor can recover from. Undefined for any other, or a non-browser. */
export function errorResponse(
  error: unknown,
  headers: IncomingHttpHeaders,
): ErrorResponse | undefined {
  if (!isForVisitor(error) || clientOf(headers) === 'program') return undefined;
  const input = { ...notesOn(error), backUrl: backUrlOf(headers) };
  const usual = { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' };
  // htmx 2 swaps in nothing but a success.
  if ('hx-history-restore-request' in headers) {
    // Only a real load gives a page of its own. htmx 4 heeds the header, and htmx 2 the body.
    const body = errorPage(error, { ...input, reloads: true });
    return { status: 200, headers: { ...usual, 'hx-refresh': 'true' }, body };
  }
  if ('hx-request' in headers) {
    const body = errorPage(error, { ...input, fragment: !('hx-boosted' in headers) });
    const stays = input.outcome && { 'hx-push-url': 'false' };
    return { status: 200, headers: { ...usual, ...placing(headers), ...stays }, body };
  }
  const frame = headers['turbo-frame']?.toString();
  // After a link that advances a frame, Turbo draws a failure over the whole page. Not after a form.
  const status = frame && !takesTurboStream(headers) ? 200 : error.status;
  return { status, headers: usual, body: errorPage(error, { ...input, frame }) };
}
