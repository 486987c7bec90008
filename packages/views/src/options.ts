import {
  aFunction,
  anObjectOf,
  aString,
  badOption,
  isRecord,
  oneOf,
  type Rule,
  type Rules,
} from '@dogear/core';
import { findLanguage, type MessagesByLocale } from './i18n/language.ts';
import { en } from './i18n/locales/en.ts';
import type { Message } from './i18n/messages.ts';
import { themes } from './themes/index.ts';
import type { ThemeOption } from './themes/theme.ts';

/** A word, its plural forms, or either of those by locale. */
export type ItemName = Message | Readonly<Record<string, Message>>;

export interface PagerOptions {
  /** `'default'` (default), `'bootstrap'`, `'tailwind'`, `'bulma'`, or parts to replace. */
  theme?: ThemeOption;
  /** Changed messages and added languages, by locale. Default: none. */
  messages?: MessagesByLocale;
  /** What `info()` calls the rows. Default: "item" or "items", in the reader's language. */
  itemName?: ItemName;
  /** The query keys of `sortLink()`. Default `sort` and `dir`, after the list's `name` and `_`. */
  sortParams?: { column?: string; direction?: string };
}

function isLocale(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}

function byLocale(path: string, ruleAt: (path: string) => Rule, value: unknown): boolean {
  if (!isRecord(value)) return false;
  for (const [tag, entry] of Object.entries(value)) {
    if (!isLocale(tag)) throw badOption(path, "keyed by locales such as 'pt-BR'", tag);
    const rule = ruleAt(`${path}.${tag}`);
    if (!rule.accepts(entry)) throw badOption(`${path}.${tag}`, rule.expected, entry);
  }
  return true;
}

const each = (keys: string[], rule: Rule): Record<string, Rule> =>
  Object.fromEntries(keys.map((key) => [key, rule]));

export const anyText: Rule = {
  expected: 'a string',
  accepts: (value) => typeof value === 'string',
};

const pluralRules = each(['zero', 'one', 'two', 'few', 'many', 'other'], anyText);

const aMessage = (path: string): Rule => ({
  expected: 'a string, or plural forms that include "other"',
  accepts: (value) =>
    typeof value === 'string' ||
    (anObjectOf(path, pluralRules).accepts(value) && anyText.accepts(Object(value).other)),
});

function someMessages(path: string): Rule {
  const rules = { ...each(Object.keys(en), anyText), dir: oneOf('ltr', 'rtl') };
  const plural = ['items', 'empty', 'total', 'range', 'newItems', 'chosen', 'selected'].map(
    (key) => [key, aMessage(`${path}.${key}`)],
  );
  const { accepts } = anObjectOf(path, { ...rules, ...Object.fromEntries(plural) });
  return { expected: 'an object of messages', accepts };
}

/** Tells plural forms from names by locale. No locale is called "one" or "other". */
export function isMessage(name: unknown): name is Message {
  return !isRecord(name) || Object.keys(name).some((key) => Object.hasOwn(pluralRules, key));
}

const themeNames = oneOf(...Object.keys(themes));
const themeParts = anObjectOf('theme', each(Object.keys(themes.default), aFunction));

export const pagerRules: Rules<PagerOptions> = {
  theme: {
    expected: `${themeNames.expected} or an object of parts`,
    accepts: (value) => themeNames.accepts(value) || themeParts.accepts(value),
  },
  messages: {
    expected: 'an object of messages by locale',
    accepts: (value) => byLocale('messages', someMessages, value),
  },
  itemName: {
    expected: 'a string, plural forms that include "other", or either of those by locale',
    accepts: (value) =>
      isMessage(value)
        ? aMessage('itemName').accepts(value)
        : byLocale('itemName', aMessage, value),
  },
  sortParams: anObjectOf('sortParams', { column: aString, direction: aString }),
};

/** Whether a locale matches a built-in or an added language, and so would not fall to English. */
export function isKnownLocale(locale: string, options: PagerOptions): boolean {
  return findLanguage(locale, options.messages) !== undefined;
}
