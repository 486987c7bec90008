import { aBoolean, aString, type Page, type Rules, wholeNumber } from '@dogear/core';
import type { Language } from '../i18n/language.ts';
import type { ListView } from '../list-view.ts';
import type { NavItem, NavModel } from '../model.ts';
import { type LinkOptions, linkRules, linkTo } from './links.ts';
import { series } from './series.ts';

export interface NavOptions extends LinkOptions {
  /** The nav's `aria-label`. Give each nav on a page its own. Default "Pages", translated. */
  label?: string;
  /** Pages on each side of the current one. Default 2. */
  innerWindow?: number;
  /** Pages at each end. Default 1. */
  outerWindow?: number;
  /** False leaves only Previous and Next. Default true. */
  numbers?: boolean;
  /** Whether First and Last are shown. Default: the value of `numbers`. */
  ends?: boolean;
}

export const navRules: Rules<NavOptions> = {
  label: aString,
  innerWindow: wholeNumber(0),
  outerWindow: wholeNumber(0),
  numbers: aBoolean,
  ends: aBoolean,
  ...linkRules,
};

export function hasOtherPages({ prevPage, nextPage, totalPages }: Page<unknown>): boolean {
  return prevPage !== null || nextPage !== null || totalPages > 1;
}

export function navModel(list: ListView, language: Language, options: NavOptions): NavModel {
  const { page } = list;
  const { messages } = language;
  const {
    innerWindow: inner = 2,
    outerWindow: outer = 1,
    numbers = true,
    ends = numbers,
  } = options;

  function item(kind: NavItem['kind'], target: number | 'first' | 'last' | null): NavItem {
    const text = kind === 'page' ? language.number(Number(target)) : messages[kind];
    const href = target === null ? null : list.pageUrl(target);
    const { label, url, attributes } = linkTo(href, text, options);
    const lastPage = page.complete ? page.totalPages : null;
    return {
      kind,
      number: target === 'first' ? 1 : target === 'last' ? lastPage : target,
      label,
      url,
      rel: url !== null && (kind === 'prev' || kind === 'next') ? kind : null,
      current: kind === 'page' && target === page.number,
      disabled: url === null && kind !== 'gap',
      gap: kind === 'gap',
      attributes,
    };
  }

  const visible = hasOtherPages(page);
  const leading: NavItem[] = [];
  const pages: NavItem[] = [];
  const trailing: NavItem[] = [];
  if (visible) {
    const { number: current, totalPages: total } = page;
    if (ends) leading.push(item('first', current === 1 ? null : 'first'));
    leading.push(item('prev', page.prevPage));
    const shown = numbers ? series({ current, total, inner, outer, open: !page.complete }) : [];
    for (const number of shown) pages.push(item(number === null ? 'gap' : 'page', number));
    trailing.push(item('next', page.nextPage));
    if (ends) trailing.push(item('last', page.complete && current === total ? null : 'last'));
  }
  return {
    visible,
    label: options.label ?? messages.nav,
    lang: language.tag,
    dir: messages.dir,
    items: [...leading, ...pages, ...trailing],
    leading,
    pages,
    trailing,
  };
}
