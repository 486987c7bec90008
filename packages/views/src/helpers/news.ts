import { anObject, digestOf, type Rules } from '@dogear/core';
import { type Attributes, attributes, type Html, html, render } from '../html.ts';
import { languageFor } from '../i18n/language.ts';
import type { ListView } from '../list-view.ts';
import type { PagerOptions } from '../options.ts';
import { themeFor } from '../themes/index.ts';
import { pollAttributes } from './htmx.ts';
import { linkTo } from './links.ts';
import { isEmpty, newItemsText } from './summary.ts';

export interface NewsOptions {
  /** Extra attributes for the element that polls, such as another `hx-trigger`. Default: none. */
  attributes?: Attributes;
}

export const newsRules: Rules<NewsOptions> = { attributes: anObject };

/** In a poll's URL, the `count` that the reader was last told. */
export const TOLD_KEY = 'dogear_told';

export interface News {
  id: string;
  count: number | 'expired';
  refreshUrl: string;
  /** The page of the first new row, if that is known. */
  newRowsUrl: string | null;
}

/** It differs for each snapshot, so that a late answer never lands on another's page. */
export const newsId = (prefix: string, path: string, cursorId?: string | null): string =>
  `dogear-news-${digestOf(JSON.stringify([prefix, path, cursorId ?? ''])).slice(0, 12)}`;

// The empty `form` keeps it out of any form around it.
const toldField = (count: News['count']): Html =>
  html`<input type="hidden" form="" name="${TOLD_KEY}" value="${count}" autocomplete="off">`;

/** The live region itself is never swapped, or a screen reader would miss the change. */
export function newsRegion(list: ListView, path: string, options: NewsOptions): string {
  const { page } = list;
  const hasNoRows = isEmpty(page);
  // Rows that have no snapshot cannot be told from new ones.
  if (page.cursorId === null && !hasNoRows) return '';
  const id = newsId(list.prefix, list.path, hasNoRows ? null : page.cursorId);
  const own = pollAttributes(list.newsUrl(path, hasNoRows), `#${id} input`, list.isRevisited);
  // htmx keeps it through a page turn, unless the size has changed, which its link holds.
  const kept = hasNoRows ? {} : { id: `${id}-${page.perPage}`, 'hx-preserve': true };
  const told = html`<div id="${id}">${toldField(0)}</div>`;
  return render([
    html`<span hidden${attributes(own, options.attributes ?? {})}></span>`,
    html`<div class="dogear-news" role="status"${attributes(kept)}>${told}</div>`,
  ]);
}

/** What a poll puts into that region. */
export function drawNews(news: News, options: PagerOptions, locale: string | undefined): string {
  const { id, count, refreshUrl, newRowsUrl } = news;
  const language = languageFor(locale, options.messages);
  const { messages } = language;
  const theme = themeFor(options.theme);
  const text =
    count === 'expired'
      ? `${messages.expiredTitle} –`
      : newItemsText(count, language, options.itemName);
  const label = newRowsUrl ? messages.showNew : messages.refresh;
  // By its id, the link keeps the focus when the number changes.
  const own = { attributes: { id: `${id}-link` } };
  const link = linkTo(newRowsUrl ?? refreshUrl, label, own, { key: 'news', isCostly: true });
  const notice = html`<span lang="${language.tag}" dir="${messages.dir}">${text} ${theme.link(link, theme)}</span>`;
  return render(
    html`<div id="${id}" hx-swap-oob="innerHTML">${toldField(count)}${count !== 0 && notice}</div>`,
  );
}
