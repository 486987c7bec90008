import type { Id } from '@dogear/core';
import { type Column, type SQL, sql } from 'drizzle-orm';
import { keyFilter } from '../shared/key-filter.ts';
import { readSelect, type Select } from '../shared/select.ts';

/**
 * What select builders and relational queries share in every dialect. They change in place, have no
 * `clone()` and hide their conditions, so their `config` is the only way to derive from them.
 */
export interface Builder<Config> {
  config: Config;
  dialect: { escapeName(name: string): string };
  getSQL(): SQL;
  toSQL(): { sql: string };
  authToken?: unknown;
  prepare(): { execute(values: undefined, token: unknown): PromiseLike<unknown[]> };
}

/** The same query on the same session, with another config. */
export function variant<Config>(query: Builder<Config>, config: Config): Builder<Config> {
  // One cache tag would serve both queries.
  return Object.create(query, {
    config: { value: config },
    cacheConfig: { value: { enable: false } },
  });
}

export function run<Config>(query: Builder<Config>): PromiseLike<unknown[]> {
  return query.prepare().execute(undefined, query.authToken);
}

export function outline<Config>(query: Builder<Config>): Select {
  return readSelect(query.toSQL().sql, query.dialect.escapeName('a').startsWith('`'));
}

/** The app's condition, if any, and the key filter. A key's column converts its values. */
export function whereKeyIn(
  own: SQL | undefined,
  columns: readonly string[],
  encoders: readonly (Column | undefined)[],
  ids: readonly Id[],
): SQL {
  const { strings, values } = keyFilter(columns, ids);
  const filter = sql.join(
    strings.flatMap((text, index) => {
      const hole = values[index];
      return hole ? [sql.raw(text), sql.param(hole.value, encoders[hole.part])] : [sql.raw(text)];
    }),
  );
  // Drizzle's `and` does not bracket its operands.
  return own ? sql`(${own}) and ${filter}` : filter;
}
