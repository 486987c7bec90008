export {
  checkErrorOptions,
  type ErrorOptions,
  errorResponse,
  jsonResponse,
} from './errors/response.ts';
export { createList } from './list.ts';
export type { SourceFactory } from './list-request.ts';
export { asMiddleware, type LocalPagers, type RequestPages, withQuery } from './middleware.ts';
export { configure } from './options.ts';
export type * from './public.ts';
export type { FiltersOf, FiltersOption } from './query/filters.ts';
export { type RequestFacts, VARY } from './request.ts';
