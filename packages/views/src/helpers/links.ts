import { badOption, type Rules } from '@dogear/core';
import { type Attributes, mergeAttributes } from '../html.ts';
import type { LinkModel } from '../model.ts';
import { anyText, isRecord, pagerRules } from '../options.ts';
import type { ThemeOption } from '../themes/theme.ts';

/** What every helper that draws a link or a form takes. */
export interface LinkOptions {
  /** The id of an element to scroll to, added to each URL after `#`. Default: none. */
  fragment?: string;
  /** Extra attributes for each link or form, or a function from its URL to them. Default: none. */
  attributes?: Attributes | ((url: string) => Attributes);
  /** Another theme, or parts to replace, for this call. Default: the list's theme. */
  theme?: ThemeOption;
}

const ATTRIBUTES = 'an object, or a function that returns one';

export const linkRules: Rules<LinkOptions> = {
  fragment: anyText,
  attributes: {
    expected: ATTRIBUTES,
    accepts: (value) => isRecord(value) || typeof value === 'function',
  },
  theme: pagerRules.theme,
};

export function withFragment(url: string, { fragment }: Pick<LinkOptions, 'fragment'>): string {
  return fragment ? `${url}#${encodeURIComponent(fragment.replace(/^#/, '').toWellFormed())}` : url;
}

export function attributesFor(url: string, { attributes }: LinkOptions): Record<string, string> {
  if (!attributes) return {};
  const given = typeof attributes === 'function' ? attributes(url) : attributes;
  if (!isRecord(given)) throw badOption('attributes', ATTRIBUTES, given);
  return mergeAttributes(given);
}

export function linkTo(target: string | null, label: string, options: LinkOptions): LinkModel {
  if (target === null) return { label, url: null, attributes: {} };
  const url = withFragment(target, options);
  return { label, url, attributes: attributesFor(url, options) };
}
