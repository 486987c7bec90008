import { aBoolean, aString, type Page, type Rules, wholeNumber } from '@dogear/core';
import type { Language } from '../i18n/language.ts';
import type { ListView } from '../list-view.ts';
import type { NavItem, NavModel } from '../model.ts';
import { type Call, isCostly, type LinkOptions, linkRules, linkTo } from './links.ts';
import { around, nearest, series } from './series.ts';

export interface NavOptions extends LinkOptions {
  /** The nav's `aria-label`. Give each nav on a page its own. Default "Pages", translated. */
  label?: string;
  /** Pages on each side of the current one. Default 2. */
  innerWindow?: number;
  /** Pages at each end. Default 1. */
  outerWindow?: number;
  /** False shows only the inner window: no gaps, and no numbers from the ends. Default true. */
  gaps?: boolean;
  /** False leaves only Previous and Next. Default true. */
  numbers?: boolean;
  /** Whether First and Last are shown. Default: the value of `numbers`. */
  ends?: boolean;
}

export const navRules: Rules<NavOptions> = {
  label: aString,
  innerWindow: wholeNumber(0),
  outerWindow: wholeNumber(0),
  gaps: aBoolean,
  numbers: aBoolean,
  ends: aBoolean,
  ...linkRules,
};

export function hasOtherPages({ prevPage, nextPage, totalPages }: Page<unknown>): boolean {
  return prevPage !== null || nextPage !== null || totalPages > 1;
}

function numbersOf(page: Page<unknown>, options: NavOptions): (number | null)[] {
  const { innerWindow: inner = 2, outerWindow: outer = 1, gaps = true } = options;
  const { number: current, totalPages: total } = page;
  return gaps
    ? series({ current, total, inner, outer, open: page.lastPage === 'last' })
    : around(current, 2 * inner + 1, 1, total);
}

export function navModel(list: ListView, language: Language, options: Call<NavOptions>): NavModel {
  const { page } = list;
  const { number: current, lastPage } = page;
  const { messages } = language;
  const { label: name = messages.nav, gaps = true, numbers = true, ends = numbers } = options;

  function item(
    kind: NavItem['kind'],
    target: number | 'first' | 'last' | null,
    far = false,
  ): NavItem {
    const isCurrent = kind === 'page' && target === current;
    const isStep = kind === 'prev' || kind === 'next';
    const text = kind === 'page' ? language.number(Number(target)) : messages[kind];
    const href = target === null ? null : list.pageUrl(target);
    const { label, url, attributes } = linkTo(href, text, kind === 'gap' ? {} : options, {
      key: `${name}-${kind === 'page' ? target : kind}`,
      tellsStatus: isCurrent || isStep || href === null,
      isCostly: target !== null && isCostly(list, target),
    });
    const end = lastPage === 'last' ? null : lastPage;
    return {
      kind,
      number: target === 'first' ? 1 : target === 'last' ? end : target,
      label,
      url,
      rel: url !== null && isStep ? kind : null,
      current: isCurrent,
      disabled: url === null && kind !== 'gap',
      gap: kind === 'gap',
      far,
      attributes,
    };
  }

  const visible = hasOtherPages(page);
  const leading: NavItem[] = [];
  const pages: NavItem[] = [];
  const trailing: NavItem[] = [];
  if (visible) {
    if (ends) leading.push(item('first', current === 1 ? null : 'first'));
    leading.push(item('prev', page.prevPage));
    const shown = numbers ? numbersOf(page, options) : [];
    // With no First and Last, the outer numbers are the only way to the ends.
    const near: typeof shown = ends || !gaps ? nearest(shown, current) : shown;
    for (const number of shown)
      pages.push(item(number === null ? 'gap' : 'page', number, !near.includes(number)));
    trailing.push(item('next', page.nextPage));
    if (ends) trailing.push(item('last', current === lastPage ? null : 'last'));
  }
  return {
    visible,
    label: name,
    lang: language.tag,
    dir: messages.dir,
    items: leading.concat(pages, trailing),
    leading,
    pages,
    trailing,
  };
}
