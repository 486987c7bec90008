import { defined } from '@dogear/core';
import { LRUCache } from 'lru-cache';
import { locales } from './built-in.ts';
import type { Message, Messages } from './messages.ts';

/** Messages by locale: changes to a built-in language, or a new one. */
export type MessagesByLocale = Readonly<Record<string, Partial<Messages>>>;

/** One locale's messages and formatters. The formatters are slow to make, so they are kept. */
export class Language {
  readonly tag: string;
  readonly messages: Messages;
  /** The locales that numbers and ages follow, best first. */
  readonly formats: string[];
  /** Page numbers recur on every request, and Intl takes a microsecond over each. */
  #numbers: LRUCache<number, string> | undefined;
  #plurals: Intl.PluralRules | undefined;
  #times: Intl.RelativeTimeFormat | undefined;

  constructor(tag: string, messages: Messages, regional: string = tag) {
    this.tag = tag;
    this.messages = messages;
    // Without the last, a language that Intl lacks would follow the server's own locale.
    this.formats = [regional, tag, 'en'];
  }

  number(value: number): string {
    if (!this.#numbers) {
      const { format } = new Intl.NumberFormat(this.formats);
      this.#numbers = new LRUCache({ max: 1000, memoMethod: (number) => format(number) });
    }
    return this.#numbers.memo(value);
  }

  plural(message: Message, count: number): string {
    if (typeof message === 'string') return message;
    this.#plurals ??= new Intl.PluralRules([this.tag, 'en']);
    return message[this.#plurals.select(count)] ?? message.other;
  }

  ago(count: number, unit: Intl.RelativeTimeFormatUnit): string {
    this.#times ??= new Intl.RelativeTimeFormat(this.formats);
    return this.#times.format(-count, unit);
  }
}

/** Fills in `{placeholders}` in one pass, so that a value is never read as another placeholder. */
export function fillIn(text: string, values: Readonly<Record<string, string>>): string {
  return text.replace(/\{(\w+)\}/g, (whole, name: string) =>
    Object.hasOwn(values, name) ? (values[name] as string) : whole,
  );
}

/** Reads `pt_br` and `ja_JP.UTF-8` too. Undefined for what is no language tag. */
function localeOf(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag.replace(/\..*/s, '').replaceAll('_', '-'));
  } catch {
    return undefined;
  }
}

/** How a language is written there: Taiwan's Chinese is not the mainland's. */
const scriptOf = (tag: string): string | undefined => localeOf(tag)?.maximize().script;

/** Intl's own `textInfo` says left to right wherever it lacks data, as for Dhivehi. */
const RIGHT_TO_LEFT = ['Adlm', 'Arab', 'Hebr', 'Mand', 'Nkoo', 'Rohg', 'Samr', 'Syrc', 'Thaa'];

const directionOf = (tag: string): Messages['dir'] =>
  RIGHT_TO_LEFT.includes(scriptOf(tag) ?? '') ? 'rtl' : 'ltr';

/** Browsers name Norwegian in three ways, and Intl takes them for three languages. */
function languageIn(tag: string): string {
  const [language = ''] = tag.split('-');
  return language === 'no' || language === 'nn' ? 'nb' : language;
}

/** The entry for a tag in its own script: by dropping its last parts, else any of its language. */
export function closest<Value>(byTag: ReadonlyMap<string, Value>, tag: string): Value | undefined {
  const parts = tag.toLowerCase().split(/[-_.]/);
  const exact = byTag.get(parts.join('-'));
  if (exact !== undefined) return exact;
  const shorter = parts.map((_, nth) => parts.slice(0, -nth - 1).join('-'));
  // Intl knows the other names of a language, such as "iw" for Hebrew.
  const names = [parts.join('-'), localeOf(tag)?.baseName ?? tag].map(languageIn);
  const related = [...byTag.keys()].filter((known) => names.includes(languageIn(known)));
  const script = scriptOf(tag);
  const found = [...shorter, ...related].find(
    (known) => byTag.has(known) && (script === undefined || script === scriptOf(known)),
  );
  return found === undefined ? undefined : byTag.get(found);
}

interface Catalog {
  /** By lower-case tag. */
  languages: ReadonlyMap<string, Language>;
  /** By what visitors have sent, which is why it has a limit. */
  matches: LRUCache<string, { language: Language | undefined }>;
}

const NOTHING_ADDED: MessagesByLocale = {};

const catalogs = new WeakMap<MessagesByLocale, Catalog>();

const english = (languages: Catalog['languages']): Language => languages.get('en') as Language;

function catalogFor(added: MessagesByLocale = NOTHING_ADDED): Catalog {
  const cached = catalogs.get(added);
  if (cached) return cached;
  const languages = new Map<string, Language>();
  const add = (tag: string, messages: Messages) =>
    languages.set(tag.toLowerCase(), new Language(tag, messages));
  for (const [tag, messages] of Object.entries(locales)) add(tag, messages);
  // A locale inherits from shorter tags and from English, so those are changed first.
  const depth = (tag: string): number => (tag === 'en' ? 0 : tag.length);
  for (const tag of Object.keys(added).sort((a, b) => depth(a) - depth(b))) {
    const base = closest(languages, tag)?.messages ?? {
      ...english(languages).messages,
      dir: directionOf(tag),
    };
    add(tag, { ...base, ...defined(added[tag] ?? {}) });
  }
  const catalog: Catalog = { languages, matches: new LRUCache({ max: 500 }) };
  catalogs.set(added, catalog);
  return catalog;
}

// Bounds the work that one request can cause. Browsers send far less.
const MAX_LOCALE_LENGTH = 256;

/** The tags of an Accept-Language header, best first. A single tag is such a header too. */
function preferences(header: string): string[] {
  return header
    .split(',')
    .map((entry) => {
      const [tag = '', weight = '1'] = entry.split(/;\s*q=/i);
      return { tag: tag.trim(), weight: Number(weight) };
    })
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .map(({ tag }) => tag);
}

/** The words of the closest language, with the numbers of the reader's own region. */
function bestMatch({ languages }: Catalog, header: string): Language | undefined {
  const unmatched = new Set<string | undefined>();
  for (const tag of preferences(header)) {
    // Browsers add a bare "sr" after "sr-Latn", which does not ask for another script.
    const words = unmatched.has(tag) ? undefined : closest(languages, tag);
    if (words) return new Language(words.tag, words.messages, localeOf(tag)?.baseName);
    unmatched.add(tag.split('-')[0]);
  }
  return undefined;
}

export function findLanguage(
  locale: string | undefined,
  added: MessagesByLocale | undefined,
): Language | undefined {
  // An app may hand over `req.query.lang`, which a visitor can make an array.
  if (typeof locale !== 'string') return undefined;
  const catalog = catalogFor(added);
  const header = locale.slice(0, MAX_LOCALE_LENGTH);
  const match = catalog.matches.get(header) ?? { language: bestMatch(catalog, header) };
  catalog.matches.set(header, match);
  return match.language;
}

/** The best match for a visitor's locale, else English. */
export function languageFor(
  locale: string | undefined,
  added: MessagesByLocale | undefined,
): Language {
  return findLanguage(locale, added) ?? english(catalogFor(added).languages);
}
