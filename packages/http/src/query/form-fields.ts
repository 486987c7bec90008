import { decode, lastValue, type Pair, readPairs } from './pairs.ts';

// A GET form replaces its action's query, so the filters travel as hidden fields. A browser spells
// each field in its own way, which changes a few pairs: a key with no `=`, a stray `%`, a line break.

/** The field that carries such pairs as they were typed. */
export const TYPED_KEY = 'dogear_typed';

function isWellEscaped(text: string): boolean {
  try {
    return typeof decodeURIComponent(text) === 'string';
  } catch {
    return false;
  }
}

const survivesForm = ({ raw }: Pair): boolean =>
  raw.includes('=') && (!raw.includes('%') || (isWellEscaped(raw) && !/%0[0ad]/i.test(raw)));

/** What Fastify and Express 4 make of text that has a stray `%`. */
const undecoded = (text: string): string => text.replaceAll('+', ' ');

/** Hidden fields that give the same search as these pairs, to Dogear and to the app's own parser. */
export function fieldsFor(pairs: readonly Pair[], parsedQuery: () => unknown): [string, string][] {
  const changed = new Set(pairs.filter((pair) => !survivesForm(pair)).map(({ key }) => key));
  if (changed.size === 0) return pairs.map(({ key, rawValue }) => [key, decode(rawValue)]);
  const parsed = new Set<unknown>();
  JSON.stringify(parsedQuery(), (key, value: unknown) => {
    parsed.add(key).add(value);
    return typeof value === 'object' ? value : null;
  });
  const read = (text: string): string =>
    !isWellEscaped(text) && parsed.has(undecoded(text)) ? undecoded(text) : decode(text);
  const typed = pairs.filter(({ key }) => changed.has(key)).map(({ raw }) => raw);
  const fields = pairs.map(({ rawKey, rawValue }): [string, string] => [
    read(rawKey),
    read(rawValue),
  ]);
  return [...fields, [TYPED_KEY, typed.join('&')]];
}

/** Text without the differences that a browser makes. */
const loosely = (text: string): string => text.replace(/\r\n?/g, '\n').replaceAll('\0', '\uFFFD');

const isSentFor = (typed: string, sent: string): boolean =>
  [decode(typed), undecoded(typed)].map(loosely).includes(loosely(decode(sent)));

/** A form's pairs as they were first typed. The field can only respell a pair, never change it. */
export function asTyped(pairs: readonly Pair[]): readonly Pair[] {
  const text = lastValue(pairs, TYPED_KEY);
  if (text === undefined) return pairs;
  const typed = readPairs(text.replaceAll('#', '%23')).reverse();
  return pairs
    .filter(({ key }) => key !== TYPED_KEY)
    .map((pair) => {
      const next = typed.at(-1);
      const isIt =
        next && isSentFor(next.rawKey, pair.rawKey) && isSentFor(next.rawValue, pair.rawValue);
      return isIt ? (typed.pop() as Pair) : pair;
    });
}
