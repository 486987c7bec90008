import {
  type Awaitable,
  aFunction,
  aString,
  badOption,
  checkOptions,
  defined,
  type Owner,
  type PaginatorOptions,
  paginatorRules,
  type Rules,
  type Settings,
  settingsFrom,
} from '@dogear/core';
import { isKnownLocale, type PagerOptions, type ParamNames, pagerRules } from '@dogear/views';

interface RequestOptions<Request> {
  /** Whose list it is. A public list returns a constant. */
  owner(request: Request): Awaitable<Owner>;
  /** Query keys that are no part of the search, such as a flash message. Links leave them out. */
  ignoreParams?: readonly string[];
  /** Search input that is not in the URL, such as a filter kept in a cookie. Plain data. */
  search?(request: Request): unknown;
  /** For several lists on a page. `'users'` reads `users_page`, and sets `pages.users`. */
  name?: string;
  /** Other query keys than `page`, `per_page`, `cursor_id` and `seam`. */
  params?: Partial<ParamNames>;
  /** The list's own path, mount prefix included. Needed to use the list from another route. */
  path?: string | ((request: Request) => string);
  /** The language of the pager. A function may return anything a visitor sent. Default `'en'`. */
  locale?: string | ((request: Request) => string | undefined);
}

/** Options for all lists. A list's own replace them, one by one. */
export interface Options<Request> extends PaginatorOptions, PagerOptions, RequestOptions<Request> {}

/** The part of a list that the other lists on its page need to know. */
export interface ListShape {
  name: string | undefined;
  params: ParamNames;
  /** Whether its query keys follow from its cursor's key, so that a URL alone reveals them. */
  hasUsualParams: boolean;
  ignored: ReadonlySet<string>;
}

export interface ListConfig<Request> extends ListShape {
  options: Options<Request>;
  settings: Settings;
  /** The named lists of the same `dogear()`, by name. */
  family: ReadonlyMap<string, Pick<ListShape, 'params'>>;
}

export const usualParams = (prefix: string): ParamNames => ({
  page: `${prefix}page`,
  perPage: `${prefix}per_page`,
  cursorId: `${prefix}cursor_id`,
  seam: `${prefix}seam`,
});

const requestRules: Rules<RequestOptions<unknown>> = {
  owner: {
    expected: 'a function of the request that says whose list it is',
    accepts: aFunction.accepts,
    required: true,
  },
  ignoreParams: {
    expected: 'an array of query keys',
    accepts: (value) => Array.isArray(value) && value.every(aString.accepts),
  },
  search: aFunction,
  name: {
    expected: 'a letter followed by letters, digits, _ or -',
    accepts: (value) => typeof value === 'string' && /^[a-z][\w-]*$/i.test(value),
  },
  params: {
    expected: 'an object that gives a query key for any of page, perPage, cursorId and seam',
    accepts: (value) =>
      Object(value) === value &&
      Object.entries(value as object).every(
        ([name, key]) => Object.hasOwn(usualParams(''), name) && aString.accepts(key),
      ),
  },
  path: {
    expected: 'a path that starts with one / and has no query, or a function of the request',
    accepts: (value) =>
      aFunction.accepts(value) || (typeof value === 'string' && /^\/(?![/\\])[^?#]*$/.test(value)),
  },
  locale: {
    expected: 'a language tag or a function of the request',
    accepts: (value) => aFunction.accepts(value) || aString.accepts(value),
  },
};

const rules = { ...paginatorRules, ...requestRules, ...pagerRules };

const families = new WeakMap<object, Map<string, Pick<ListShape, 'params'>>>();

export function configure<Request>(
  shared: Options<Request>,
  own: Partial<Options<Request>> = {},
): ListConfig<Request> {
  checkOptions(shared, rules);
  if (Object(own) !== own) checkOptions(own, rules);
  const options: Options<Request> = { ...shared, ...defined(own) };
  checkOptions(options, rules);
  const { name, locale, ignoreParams = [] } = options;
  if (typeof locale === 'string' && !isKnownLocale(locale, options)) {
    throw badOption('locale', 'a built-in language, or one added through the options', locale);
  }
  const params = { ...usualParams(name ? `${name}_` : ''), ...options.params };
  const keys = [...Object.values(params), ...new Set(ignoreParams)];
  const repeated = keys.find((key, index) => keys.indexOf(key) < index);
  if (repeated)
    throw badOption('params', 'four different keys, none of them in ignoreParams', repeated);
  const settings = settingsFrom(options);
  const family = families.get(shared) ?? new Map();
  families.set(shared, name ? family.set(name, { params }) : family);
  return {
    options,
    settings,
    family,
    name,
    params,
    hasUsualParams: !options.params,
    ignored: new Set(ignoreParams),
  };
}
