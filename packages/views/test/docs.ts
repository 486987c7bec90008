import { readFileSync } from 'node:fs';

export const readDoc = (name) =>
  readFileSync(new URL(`../../../docs/${name}.md`, import.meta.url), 'utf8');

/** The code blocks of one language in the view docs. */
export const examples = (language) =>
  ['helpers', 'templates']
    .flatMap((name) => [...readDoc(name).matchAll(/^```(\w+)\n(.*?)^```$/gms)])
    .filter((match) => match[1] === language)
    .map((match) => match[2]);

export function example(language, containing = '') {
  const found = examples(language).find((code) => code.includes(containing));
  if (!found) throw new Error(`The docs have no ${language} example with "${containing}".`);
  return found;
}
