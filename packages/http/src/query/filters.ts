import type { Rule } from '@dogear/core';
import { decode, type Pair } from './pairs.ts';
import { byFunction, bySchema, type Query, type StandardSchema } from './validate.ts';

export type FiltersOption = StandardSchema | ((query: Query) => unknown);

/** What a `filters` option gives. */
export type FiltersOf<Option> =
  Option extends StandardSchema<infer Output>
    ? Output
    : Option extends (query: Query) => infer Result
      ? Awaited<Result>
      : undefined;

const isSchema = (value: unknown): value is StandardSchema =>
  typeof Object(value)['~standard']?.validate === 'function';

export const filtersRule: Rule = {
  expected: 'a Standard Schema, or a function of the query',
  accepts: (value) => isSchema(value) || typeof value === 'function',
};

/** A form sends its blank fields too, so a key with only blank values is no filter. */
function queryOf(pairs: readonly Pair[]): Query {
  const keys = new Map<string, { values: string[]; isList: boolean; isGiven: boolean }>();
  for (const { key, raw, rawValue } of pairs) {
    const name = key.replace(/\[\]$/, '');
    const entry = keys.get(name) ?? { values: [], isList: false, isGiven: false };
    entry.isList = entry.values.push(decode(rawValue)) > 1 || name !== key;
    entry.isGiven ||= rawValue !== '' || !raw.endsWith('=');
    keys.set(name, entry);
  }
  const given = [...keys].filter(([, { isGiven }]) => isGiven);
  return Object.fromEntries(
    given.map(([name, { values, isList }]) => [name, isList ? values : (values[0] as string)]),
  );
}

export const readFilters = (option: FiltersOption, pairs: readonly Pair[]): Promise<unknown> =>
  isSchema(option) ? bySchema(option, queryOf(pairs)) : byFunction(option, queryOf(pairs));
