import { badOption, ConfigError } from '@dogear/core';

/** Markup made by `html` or `attributes`. Nothing else is written into a page unescaped. */
export class Html {
  readonly #markup: string;

  constructor(markup: string) {
    this.#markup = markup;
  }

  toString(): string {
    return this.#markup;
  }
}

/** What `html` takes. Text is escaped, an array is joined, and null, undefined and false vanish. */
export type Content = Html | string | number | false | null | undefined | readonly Content[];

/** Null or undefined leaves an attribute out. So does `false` for one like `disabled`. */
export type Attributes = Readonly<Record<string, string | number | boolean | null | undefined>>;

const RARE = /[<>"']/g;
const ENTITIES = { '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

// Apart from the others, because every URL has an &, and a pattern is slow to find it.
export function escapeText(text: string): string {
  let escaped = '';
  let done = 0;
  for (let at = text.indexOf('&'); at >= 0; at = text.indexOf('&', done)) {
    escaped += `${text.slice(done, at)}&amp;`;
    done = at + 1;
  }
  escaped += text.slice(done);
  if (!RARE.test(text)) return escaped;
  return escaped.replace(RARE, (special) => ENTITIES[special as keyof typeof ENTITIES]);
}

export function render(content: Content): string {
  if (content instanceof Html) return content.toString();
  if (content === null || content === undefined || content === false) return '';
  if (!Array.isArray(content)) return escapeText(String(content));
  let markup = '';
  for (const part of content) markup += render(part);
  return markup;
}

/**
 * A template tag that escapes its values, for text and for quoted attribute values.
 *
 * @example
 * html`<a href="${item.url}">${item.label}</a>`
 */
export function html(strings: TemplateStringsArray, ...values: Content[]): Html {
  // Called as a function, it would pass its argument off as the template's own markup.
  if (!strings?.raw) throw new ConfigError('html is a template tag: write html`…`, not html(…).');
  let markup = strings[0] as string;
  for (let index = 0; index < values.length; index++) {
    markup += render(values[index]) + strings[index + 1];
  }
  return new Html(markup);
}

// A name cannot be escaped, so it is held to what htmx, Turbo and Alpine need.
const NAME = /^[a-z_:@][\w:.@-]*$/i;

// These are on whatever their value. Others, such as `aria-hidden` and `hx-boost`, need the word.
const BOOLEAN =
  /^(autofocus|checked|disabled|download|(form)?novalidate|hidden|inert|multiple|open|readonly|required|selected)$/i;

/** Joins sets of attributes. `class` and `rel` add up; of any other name the last value counts. */
export function mergeAttributes(...sets: Attributes[]): Record<string, string> {
  const merged: Record<string, string> = {};
  for (const set of sets) {
    for (const given of Object.keys(set)) {
      const value = set[given];
      if (value === null || value === undefined) continue;
      if (value === false && BOOLEAN.test(given)) continue;
      if (!NAME.test(given)) throw badOption('attributes', 'keyed by attribute names', given);
      const name = given.toLowerCase();
      const adds = (name === 'class' || name === 'rel') && merged[name];
      merged[name] = adds ? `${adds} ${value}` : String(value);
    }
  }
  return merged;
}

/**
 * Writes attributes, each after a space. `class` and `rel` add up across the sets.
 *
 * @example
 * html`<a${attributes({ class: 'page', href: item.url }, item.attributes)}>${item.label}</a>`
 */
export function attributes(...sets: Attributes[]): Html {
  const merged = mergeAttributes(...sets);
  let markup = '';
  for (const name of Object.keys(merged)) {
    markup += ` ${name}="${escapeText(merged[name] as string)}"`;
  }
  return new Html(markup);
}
