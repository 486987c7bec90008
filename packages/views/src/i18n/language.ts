import { defined } from '@dogear/core';
import { locales } from './locales/index.ts';
import type { Message, Messages } from './messages.ts';

/** Messages by locale: changes to a built-in language, or a new one. */
export type MessagesByLocale = Readonly<Record<string, Partial<Messages>>>;

/** One locale's messages and formatters. The formatters are slow to make, so they are kept. */
export class Language {
  readonly tag: string;
  readonly messages: Messages;
  #numbers: Intl.NumberFormat | undefined;
  #plurals: Intl.PluralRules | undefined;
  #times: Intl.RelativeTimeFormat | undefined;

  constructor(tag: string, messages: Messages) {
    this.tag = tag;
    this.messages = messages;
  }

  number(value: number): string {
    this.#numbers ??= new Intl.NumberFormat(this.tag);
    return this.#numbers.format(value);
  }

  plural(message: Message, count: number): string {
    if (typeof message === 'string') return message;
    this.#plurals ??= new Intl.PluralRules(this.tag);
    return message[this.#plurals.select(count)] ?? message.other;
  }

  ago(count: number, unit: Intl.RelativeTimeFormatUnit): string {
    this.#times ??= new Intl.RelativeTimeFormat(this.tag);
    return this.#times.format(-count, unit);
  }
}

/** Fills in `{placeholders}` in one pass, so that a value is never read as another placeholder. */
export function fillIn(text: string, values: Readonly<Record<string, string>>): string {
  return text.replace(/\{(\w+)\}/g, (whole, name: string) =>
    Object.hasOwn(values, name) ? (values[name] as string) : whole,
  );
}

/** How a language is written there: Taiwan's Chinese is not the mainland's. */
function scriptOf(tag: string): string | undefined {
  try {
    return new Intl.Locale(tag).maximize().script;
  } catch {
    return undefined;
  }
}

/** The entry for a tag: by dropping its last parts, else any of the same language and script. */
export function closest<Value>(byTag: ReadonlyMap<string, Value>, tag: string): Value | undefined {
  const parts = tag.toLowerCase().split(/[-_.]/);
  for (let length = parts.length; length > 0; length--) {
    const found = byTag.get(parts.slice(0, length).join('-'));
    if (found !== undefined) return found;
  }
  for (const [known, value] of byTag) {
    if (!known.startsWith(`${parts[0]}-`)) continue;
    const script = scriptOf(parts.slice(0, 2).join('-'));
    if (script === undefined || script === scriptOf(known)) return value;
  }
  return undefined;
}

/** Languages by lower-case tag. */
type Catalog = ReadonlyMap<string, Language>;

const builtIn: Catalog = new Map(
  Object.entries(locales).map(([tag, messages]) => [
    tag.toLowerCase(),
    new Language(tag, messages),
  ]),
);

/** Keyed by the app's option and never by a visitor's locale, so it cannot grow. */
const catalogs = new WeakMap<MessagesByLocale, Catalog>();

const english = (catalog: Catalog): Language => catalog.get('en') as Language;

function catalogFor(added: MessagesByLocale | undefined): Catalog {
  if (!added) return builtIn;
  const cached = catalogs.get(added);
  if (cached) return cached;
  const catalog = new Map(builtIn);
  // A locale inherits from shorter tags and from English, so those are changed first.
  const depth = (tag: string): number => (tag === 'en' ? 0 : tag.length);
  for (const tag of Object.keys(added).sort((a, b) => depth(a) - depth(b))) {
    const base = closest(catalog, tag) ?? english(catalog);
    const messages = { ...base.messages, ...defined(added[tag] ?? {}) };
    catalog.set(tag.toLowerCase(), new Language(tag, messages));
  }
  catalogs.set(added, catalog);
  return catalog;
}

// Bounds the work that one request can cause. Browsers send far less.
const MAX_LOCALE_LENGTH = 256;

/** The tags of an Accept-Language header, best first. A single tag is such a header too. */
function preferences(header: string): string[] {
  return header
    .slice(0, MAX_LOCALE_LENGTH)
    .split(',')
    .map((entry) => {
      const [tag = '', weight = '1'] = entry.split(/;\s*q=/i);
      return { tag: tag.trim(), weight: Number(weight) };
    })
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .map(({ tag }) => tag);
}

export function findLanguage(
  locale: string | undefined,
  added: MessagesByLocale | undefined,
): Language | undefined {
  // An app may hand over `req.query.lang`, which a visitor can make an array.
  if (typeof locale !== 'string') return undefined;
  const catalog = catalogFor(added);
  const unmatched = new Set<string | undefined>();
  for (const tag of preferences(locale)) {
    // Browsers add a bare "zh" after "zh-TW", which does not ask for another script.
    const language = unmatched.has(tag) ? undefined : closest(catalog, tag);
    if (language) return language;
    unmatched.add(tag.split('-')[0]);
  }
  return undefined;
}

/** The best match for a visitor's locale, else English. */
export function languageFor(
  locale: string | undefined,
  added: MessagesByLocale | undefined,
): Language {
  return findLanguage(locale, added) ?? english(catalogFor(added));
}
