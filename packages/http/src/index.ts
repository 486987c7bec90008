export { errorResponse } from './error-response.ts';
export { createList, type List, type RequestPages, type ReturnOptions } from './list.ts';
export type { ListContext, SourceFactory } from './list-request.ts';
export { configure, type Options } from './options.ts';
export type { Place } from './place.ts';
export type { RequestFacts } from './request.ts';
export type { Links, WebPage } from './web-page.ts';
