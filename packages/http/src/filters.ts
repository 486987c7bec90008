import { type Awaitable, InvalidFilterError, type Rule } from '@dogear/core';
import { decode, type Pair } from './target.ts';

/** A query as `filters` gets it. A key that is repeated, or ends in `[]`, has an array. */
export type Query = Record<string, string | string[]>;

interface Issue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

type Verdict<Output> =
  { readonly value: Output; readonly issues?: undefined } | { readonly issues: readonly Issue[] };

/** The part of the Standard Schema interface that is used. */
export interface StandardSchema<Output = unknown> {
  readonly '~standard': { readonly validate: (value: unknown) => Awaitable<Verdict<Output>> };
}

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

/** A form sends its blank fields too, and they mean no filter. */
function queryOf(pairs: readonly Pair[]): Query {
  const query = new Map<string, string | string[]>();
  for (const { key, raw, rawValue } of pairs) {
    if (rawValue === '' && raw.endsWith('=')) continue;
    const name = key.replace(/\[\]$/, '');
    const values = [...new Set([query.get(name) ?? [], decode(rawValue)].flat())];
    const isList = values.length > 1 || name !== key || Array.isArray(query.get(name));
    query.set(name, isList ? values : (values[0] as string));
  }
  return Object.fromEntries(query);
}

function keyOf({ path: [first] = [] }: Issue): string {
  return String(typeof first === 'object' ? first.key : (first ?? ''));
}

const refusal = (issue: Issue): Error => new InvalidFilterError(keyOf(issue), issue.message);

async function validate({ '~standard': schema }: StandardSchema, query: Query): Promise<unknown> {
  const verdict = await schema.validate({ ...query });
  if (!verdict.issues) return verdict.value;
  // One ticked box looks like a plain value, so each value that was refused is tried as a list.
  const singles = [...verdict.issues].map(keyOf).filter((key) => typeof query[key] === 'string');
  const lists = Object.fromEntries(singles.map((key) => [key, [query[key]]]));
  const second = singles.length > 0 ? await schema.validate({ ...query, ...lists }) : verdict;
  if (!second.issues) return second.value;
  // The value itself is at fault if the list was taken and its item refused.
  const issue = second.issues[0] as Issue;
  const first = [...verdict.issues].find((other) => keyOf(other) === keyOf(issue));
  throw refusal((issue.path?.length ?? 0) > 1 ? issue : (first ?? issue));
}

export async function readFilters(option: FiltersOption, pairs: readonly Pair[]): Promise<unknown> {
  if (isSchema(option)) return validate(option, queryOf(pairs));
  try {
    return await option(queryOf(pairs));
  } catch (error) {
    // What the parse() of zod or valibot throws.
    const issue: Issue | undefined = Object(error).issues?.[0];
    throw typeof issue?.message === 'string' ? refusal(issue) : error;
  }
}
