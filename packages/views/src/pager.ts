import { aString, badOption, isRecord, type Rule, wholeNumber } from '@dogear/core';
import { checked, helper } from './helpers/call.ts';
import {
  cursorFields,
  jumpFormModel,
  type LabelOptions,
  labelRules,
  type PerPageOptions,
  perPageFormModel,
  perPageRules,
} from './helpers/forms.ts';
import { type Call, type LinkOptions, linkRules, withFragment } from './helpers/links.ts';
import { type NavOptions, navModel, navRules } from './helpers/nav.ts';
import { type SortOptions, sortLinkModel, sortRules } from './helpers/sort.ts';
import {
  type MoreOptions,
  moreLinkModel,
  moreRules,
  stepLinkModel,
  stepUrl,
} from './helpers/steps.ts';
import { type InfoOptions, infoRules, summaryModel } from './helpers/summary.ts';
import { html, render } from './html.ts';
import { type Language, languageFor } from './i18n/language.ts';
import type { ListView, QueryValue } from './list-view.ts';
import type { PagerModel } from './model.ts';
import type { PagerOptions } from './options.ts';
import { themeFor } from './themes/index.ts';
import { hiddenFields } from './themes/markup.ts';
import type { Theme, ThemePart } from './themes/theme.ts';

export type ModelOptions = Omit<NavOptions & InfoOptions & PerPageOptions, 'theme'>;

export type UrlOptions = Pick<LinkOptions, 'fragment'>;

/**
 * The view helpers of one list on one request. Write those that return HTML with your engine's raw
 * tag, and those that return a URL with its escaping tag.
 */
export interface Pager {
  /** HTML: First, Previous, numbers with gaps, Next and Last. Empty for a single page. */
  nav(options?: NavOptions): string;
  /** HTML: which rows these are, and anything the reader should know about the list. */
  info(options?: InfoOptions): string;
  /** HTML: a link to the previous page. Empty on the first. */
  prevLink(options?: LabelOptions): string;
  /** HTML: a link to the next page. Empty on the last. */
  nextLink(options?: LabelOptions): string;
  /** HTML: "Load more". With `htmx` it appends the next page's rows to the target. */
  moreLink(options?: MoreOptions): string;
  /** HTML: `<link rel="prev">` and `<link rel="next">`, for the head. */
  relLinks(): string;
  /** HTML: a hidden field that keeps a GET form on this snapshot. */
  cursorField(): string;
  /** HTML: a link that sorts by a column, or turns its direction. `label` defaults to `column`. */
  sortLink(column: string, label?: string, options?: SortOptions): string;
  /** HTML: a form for the page size that keeps the snapshot and the first row shown. */
  perPageForm(options?: PerPageOptions): string;
  /** HTML: a form for a page number. Empty for a single page. */
  jumpForm(options?: LabelOptions): string;
  /** The URL of a page of this snapshot. */
  url(page: number | 'first' | 'last', options?: UrlOptions): string;
  /** The URL of a new search with these changes to the query. Null removes a key. */
  searchUrl(changes?: Readonly<Record<string, QueryValue>>): string;
  /** The URL of the same search and page on a new snapshot. */
  refreshUrl(): string;
  /** Another route's path with this list's query: the page's place or, given a row, that row's. */
  urlFor(path: string, row?: unknown): string;
  /** Plain data for a template of your own. */
  model(options?: ModelOptions): PagerModel;
}

const { theme: _, ...modelRules } = { ...navRules, ...infoRules, ...perPageRules };
const urlRules = { fragment: linkRules.fragment };
const aPageNumber = wholeNumber(1);

export function createPager(
  list: ListView,
  settings: PagerOptions,
  locale: string | undefined,
): Pager {
  const { page } = list;
  // Taken now, because a handler may go on to sort, replace or edit the items.
  const top = page.items.slice(0, 1);
  const place = (): string | undefined => top.map(page.placeOf)[0];

  // Matched on first use, since a JSON response never needs it.
  let matched: Language | undefined;
  const language = (): Language => {
    matched ??= languageFor(locale, settings.messages);
    return matched;
  };

  function draw<Model>(
    part: (theme: Theme) => ThemePart<Model>,
    model: Model | null,
    options: LinkOptions,
  ): string {
    if (model === null) return '';
    const theme = themeFor(options.theme, themeFor(settings.theme));
    return render(part(theme)(model, theme));
  }

  const summary = (options: InfoOptions) =>
    summaryModel(list, language(), { ...options, itemName: options.itemName ?? settings.itemName });

  function read<Options extends InfoOptions>(
    given: Options | undefined,
    rules: Readonly<Record<string, Rule>>,
  ): Call<Partial<Options>> {
    const options = checked(given, rules);
    if (!options.htmx) return options;
    return { ...options, status: summary({ itemName: options.itemName }).text };
  }

  const stepLink = (rel: 'prev' | 'next') =>
    helper(0, (given?: LabelOptions) => {
      const options = read(given, labelRules);
      const link = stepLinkModel(list, language(), rel, options);
      return draw((theme) => theme.link, link.url === null ? null : link, options);
    });

  return {
    nav: helper(0, (given) => {
      const options = read(given, navRules);
      const model = navModel(list, language(), options);
      return draw((theme) => theme.nav, model.visible ? model : null, options);
    }),
    info: helper(0, (given) => {
      const options = read(given, infoRules);
      return draw((theme) => theme.info, summary(options), options);
    }),
    prevLink: stepLink('prev'),
    nextLink: stepLink('next'),
    moreLink: helper(0, (given) => {
      const options = read(given, moreRules);
      const link = moreLinkModel(list, language(), options);
      if (link.url !== null) return draw((theme) => theme.moreLink, link, options);
      // What htmx swaps the last link for.
      return render(options.htmx && html`<span id="${link.attributes.id}" hidden></span>`);
    }),
    relLinks: () =>
      render(
        (['prev', 'next'] as const).map((rel) => {
          const url = stepUrl(list, rel);
          return url !== null && html`<link rel="${rel}" href="${url}">`;
        }),
      ),
    cursorField: () => render(hiddenFields(cursorFields(list))),
    sortLink: helper(2, (column, label, given) => {
      if (!aString.accepts(column)) throw badOption('column', aString.expected, column);
      const options = read(given, sortRules);
      const sort = { column, label: String(label ?? column) };
      const model = sortLinkModel(list, language(), settings, sort, options);
      return draw((theme) => theme.sortLink, model, options);
    }),
    perPageForm: helper(0, (given) => {
      const options = read(given, perPageRules);
      const model = perPageFormModel(list, language(), place(), options);
      return draw((theme) => theme.perPageForm, model, options);
    }),
    jumpForm: helper(0, (given) => {
      const options = read(given, labelRules);
      return draw((theme) => theme.jumpForm, jumpFormModel(list, language(), options), options);
    }),
    url: helper(1, (target, given) => {
      if (target !== 'first' && target !== 'last' && !aPageNumber.accepts(target)) {
        throw badOption('page', `${aPageNumber.expected}, 'first' or 'last'`, target);
      }
      return withFragment(list.pageUrl(target), checked(given, urlRules));
    }),
    searchUrl: helper(0, (changes = {}) => {
      if (!isRecord(changes)) throw badOption('changes', 'an object of query values', changes);
      return list.searchUrl(changes);
    }),
    refreshUrl: () => list.refreshUrl(),
    urlFor: helper(null, (path, row) => list.urlFor(path, row)),
    model: helper(0, (given) => {
      const options = read(given, modelRules);
      // The label is the nav's, not the forms'.
      const forForms = { ...options, label: undefined };
      return {
        ...navModel(list, language(), options),
        summary: summary(options),
        perPageForm: perPageFormModel(list, language(), place(), forForms),
        jumpForm: jumpFormModel(list, language(), forForms),
      };
    }),
  };
}
