import { quoted, type SqlStoreOptions, settingsOf } from '@dogear/sql';

/**
 * The SQL that makes the store's table, for an app that migrates by hand. It may run twice.
 *
 * @example
 * await pool.query(postgresSchema({ table: 'cache.snapshots' }));
 */
export function postgresSchema({ table }: Pick<SqlStoreOptions, 'table'> = {}): string {
  const name = quoted(settingsOf({ table }).table, '"');
  // Unlogged, since snapshots are not worth a write-ahead log. With no index but the key, a read's
  // update stays on its page. Storage is external, so that a slice is read without the rest.
  return `CREATE UNLOGGED TABLE IF NOT EXISTS ${name} (
  key text COLLATE "C" PRIMARY KEY,
  bytes bigint NOT NULL,
  expires_at timestamptz NOT NULL,
  deadline timestamptz,
  used_at timestamptz,
  ttl interval,
  count integer,
  width integer,
  marked integer,
  visited boolean,
  complete boolean,
  binding text,
  owner text COLLATE "C",
  info text,
  marks bytea,
  ids bytea
) WITH (fillfactor = 70);
ALTER TABLE ${name} ALTER marks SET STORAGE EXTERNAL, ALTER ids SET STORAGE EXTERNAL;
`;
}
