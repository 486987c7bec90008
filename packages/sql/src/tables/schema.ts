import { quoted } from '../options.ts';
import type { SqlSyntax } from './driver.ts';

// The ids are in a table of their own, in parts. Both databases read a whole value to give a slice
// of it, and MySQL logs every column of a row that changes, which a snapshot's row does when read.
//
// Times are in milliseconds. `marks` is deflated, and empty until the first one is set. A part's
// `ids` are as `cutIds` gives them.

export const IDS_PER_PART = 256;

export interface TableNames {
  snapshots: string;
  parts: string;
}

export const namesOf = (table: string): TableNames => ({
  snapshots: quoted(table, '`'),
  parts: quoted(`${table}_ids`, '`'),
});

export function schemaOf(table: string, { text, blob, tableOptions }: SqlSyntax): string[] {
  const { snapshots, parts } = namesOf(table);
  return [
    `CREATE TABLE IF NOT EXISTS ${snapshots} (
  snapshot_key ${text} NOT NULL PRIMARY KEY,
  bytes BIGINT NOT NULL,
  expires_at BIGINT,
  deadline BIGINT,
  used_at BIGINT,
  ttl BIGINT,
  id_count INT,
  width INT,
  marked INT,
  visited INT,
  complete INT,
  binding ${text},
  owner ${text},
  info ${text},
  marks ${blob}
)${tableOptions}`,
    `CREATE TABLE IF NOT EXISTS ${parts} (
  snapshot_key ${text} NOT NULL,
  part INT NOT NULL,
  ids ${blob} NOT NULL,
  PRIMARY KEY (snapshot_key, part)
)${tableOptions}`,
  ];
}
