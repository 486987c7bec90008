export {
  checkErrorOptions,
  type ErrorOptions,
  errorResponse,
  jsonResponse,
} from './errors/response.ts';
export type { FiltersOf, FiltersOption } from './filters-option.ts';
export { createList } from './list.ts';
export { asMiddleware, type LocalPagers, type RequestPages, withQuery } from './middleware.ts';
export { configure } from './options.ts';
export type * from './public.ts';
export { type RequestFacts, VARY } from './request.ts';
export type { SourceFactory } from './search/open.ts';
