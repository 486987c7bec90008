import {
  checkOptions,
  DEFAULT_MAX_BYTES,
  DEFAULT_TIMEOUT_MS,
  defined,
  type Rules,
  serverRules,
} from '@dogear/core';

export interface SqlStoreOptions {
  /** The store's own table, as `name` or `schema.name`. Default `'dogear_snapshots'`. */
  table?: string;
  /** The budget for all snapshots in the table, across processes. Default 256 MB. */
  maxBytes?: number;
  /** How long to wait for the database before failing with 503. Default 2,000. */
  timeoutMs?: number;
}

const rules: Rules<SqlStoreOptions> = {
  table: {
    expected: "a table's name, as 'name' or 'schema.name'",
    accepts: (value) =>
      typeof value === 'string' && /^([a-z_]\w{0,62}\.)?[a-z_]\w{0,62}$/i.test(value),
  },
  ...serverRules,
};

const defaults = {
  table: 'dogear_snapshots',
  maxBytes: DEFAULT_MAX_BYTES,
  timeoutMs: DEFAULT_TIMEOUT_MS,
};

export function settingsOf(options: SqlStoreOptions): Required<SqlStoreOptions> {
  checkOptions(options, rules);
  return { ...defaults, ...defined(options) };
}

export const quoted = (table: string, quote: string): string =>
  table.replace(/\w+/g, (name) => quote + name + quote);
