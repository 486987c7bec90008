import type { IncomingHttpHeaders } from 'node:http';
import type { Logger } from '@dogear/core';

/** What a framework tells this layer about a request. */
export interface RequestFacts {
  method: string;
  /** The request target as it was sent, mount prefix included. */
  url: string;
  hostname: string | undefined;
  headers: IncomingHttpHeaders;
  /** The route's pattern, to name a list in events. */
  route: string | undefined;
  /** The route's handlers, among which are the lists that share the page. */
  handlers: readonly unknown[];
  logger?: Logger;
}

export const isHtmx = (headers: IncomingHttpHeaders): boolean => 'hx-request' in headers;

export const isBrowser = (headers: IncomingHttpHeaders): boolean =>
  isHtmx(headers) || /\btext\/html\b(?!\s*;\s*q=0(?![.\d]*[1-9]))/i.test(headers.accept ?? '');
