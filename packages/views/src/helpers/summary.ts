import { type Page, type Rules, wholeNumber } from '@dogear/core';
import { closest, fillIn, type Language } from '../i18n/language.ts';
import type { Message } from '../i18n/messages.ts';
import type { ListView } from '../list-view.ts';
import type { Notice, SummaryModel } from '../model.ts';
import { type ItemName, isMessage, pagerRules } from '../options.ts';
import { type Call, type LinkOptions, linkRules, linkTo } from './links.ts';

export interface InfoOptions extends LinkOptions {
  /** What to call the rows. Default: the list's `itemName`. */
  itemName?: ItemName;
  /** What `page.newCount()` gave. It is said in place of the list's age. Default: unknown. */
  newCount?: number;
}

export const infoRules: Rules<InfoOptions> = {
  itemName: pagerRules.itemName,
  newCount: wholeNumber(0),
  ...linkRules,
};

const NOTICES = ['truncated', 'rebuilt', 'restarted', 'outOfRange', 'degraded'] as const;

const REFRESH = { key: 'refresh', isCostly: true };

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

function ago(ageMs: number, language: Language): string {
  if (ageMs < HOUR) return language.ago(Math.floor(ageMs / MINUTE), 'minute');
  if (ageMs < DAY) return language.ago(Math.floor(ageMs / HOUR), 'hour');
  return language.ago(Math.floor(ageMs / DAY), 'day');
}

export function nameIn(language: Language, name: ItemName | undefined): Message {
  if (name === undefined) return language.messages.items;
  if (isMessage(name)) return name;
  const byTag = new Map(Object.entries(name).map(([tag, value]) => [tag.toLowerCase(), value]));
  return closest(byTag, language.tag) ?? language.messages.items;
}

export const isExact = (page: Page<unknown>): boolean =>
  page.counted || (page.complete && !page.truncated);

/** "1,234", or "200+". */
export function totalText(page: Page<unknown>, language: Language): string {
  const count = language.number(page.totalCount);
  return isExact(page) ? count : fillIn(language.messages.atLeast, { count });
}

function sentenceFor(page: Page<unknown>): 'empty' | 'total' | 'range' {
  if (page.totalCount === 0) return 'empty';
  const showsAll = isExact(page) && page.from === 1 && page.to === page.totalCount;
  return showsAll || page.from === 0 ? 'total' : 'range';
}

type Freshness = { notice?: Notice; refresh: SummaryModel['refresh'] };

/** What the reader may be missing, and the link that shows it. */
function freshnessOf(list: ListView, language: Language, options: Call<InfoOptions>): Freshness {
  const [{ page }, { messages }, { newCount }] = [list, language, options];
  const link = () => linkTo(list.refreshUrl(), messages.refresh, options, REFRESH);
  if (newCount === 0) return { refresh: null };
  if (newCount !== undefined) {
    const text = fillIn(language.plural(messages.newItems, newCount), {
      count: language.number(newCount),
      items: language.plural(nameIn(language, options.itemName), newCount),
    });
    const url = list.newRowsUrl();
    const refresh = url === null ? link() : linkTo(url, messages.showNew, options, REFRESH);
    return { notice: { kind: 'newItems', text }, refresh };
  }
  const ageMs = Date.now() - page.takenAt.getTime();
  // Page 1 is where readers reload to see what is new, which a URL with a cursor never shows.
  if (ageMs <= MINUTE) return { refresh: page.number === 1 && list.isRevisited ? link() : null };
  const text = fillIn(messages.age, { ago: ago(ageMs, language) });
  return { notice: { kind: 'age', text }, refresh: link() };
}

export function summaryModel(
  list: ListView,
  language: Language,
  options: Call<InfoOptions>,
): SummaryModel {
  const { page } = list;
  const { messages } = language;
  const total = totalText(page, language);
  const [from, to] = [language.number(page.from), language.number(page.to)];
  const items = language.plural(nameIn(language, options.itemName), page.totalCount);
  const sentence = language.plural(messages[sentenceFor(page)], page.totalCount);

  // Starting again at page 1 says all that those two would.
  const notices: Notice[] = NOTICES.filter((kind) => page[kind])
    .filter((kind) => !(page.restarted && (kind === 'rebuilt' || kind === 'outOfRange')))
    .map((kind) => ({ kind, text: messages[kind] }));
  const { notice, refresh } = freshnessOf(list, language, options);
  if (notice) notices.push(notice);

  return {
    text: fillIn(sentence, { from, to, total, items }),
    from,
    to,
    total,
    itemName: items,
    notices,
    refresh,
    attributes: page.totalCount === 0 ? { 'data-dogear-empty': list.selection().list } : {},
    lang: language.tag,
    dir: messages.dir,
  };
}
