// The types that every framework's entry exports.

export type { ActionOptions } from './actions/selection.ts';
export type { Query } from './filters-option.ts';
export type { Links } from './links/link-header.ts';
export type { Place } from './links/place.ts';
export type { WebPage } from './links/web-page.ts';
export type { List, ListResult, ReturnOptions } from './list-type.ts';
export type { ListOptions, Options } from './options.ts';
export type { ListContext } from './search/open.ts';
