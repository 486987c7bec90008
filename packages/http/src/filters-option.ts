import type { Awaitable, Rule } from '@dogear/core';

/** A query as `filters` gets it. A key that is repeated, or ends in `[]`, has an array. */
export type Query = Record<string, string | string[]>;

export interface Issue {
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

export const isSchema = (value: unknown): value is StandardSchema =>
  typeof Object(value)['~standard']?.validate === 'function';

export const filtersRule: Rule = {
  expected: 'a Standard Schema, or a function of the query',
  accepts: (value) => isSchema(value) || typeof value === 'function',
};
