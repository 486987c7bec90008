import { isForVisitor } from '@dogear/core';
import { errorResponse as errorPage, jsonResponse, VARY } from '@dogear/http';

/**
 * The response for an error of Dogear's that a visitor can cause: a page for a browser, and JSON
 * for any other client. Undefined for any other error.
 */
export function errorResponse(error: unknown, request: Request): Response | undefined {
  if (!isForVisitor(error)) return undefined;
  const page = errorPage(error, Object.fromEntries(request.headers)) ?? jsonResponse(error);
  const response = new Response(page.body, page);
  response.headers.set('vary', VARY);
  return response;
}
