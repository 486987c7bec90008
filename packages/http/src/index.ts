export { errorResponse } from './error-response.ts';
export type { FiltersOf, FiltersOption, Query, StandardSchema } from './filters.ts';
export { createList, type List, type ListResult, type ReturnOptions } from './list.ts';
export type { ListContext, SourceFactory } from './list-request.ts';
export { asMiddleware, type LocalPagers, type RequestPages, withQuery } from './middleware.ts';
export { configure, type ListOptions, type Options } from './options.ts';
export type { Place } from './place.ts';
export { type RequestFacts, VARY } from './request.ts';
export type { Links, WebPage } from './web-page.ts';
