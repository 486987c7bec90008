import { type Database, type Key, type KeyKind, PER_PAGE, type Row } from './tables.ts';

export type Sort = 'indexed' | 'unindexed';

export interface Search {
  name: string;
  ids(limit: number): Promise<Key[]>;
  /** PostgreSQL only: the same ids, sent as one JSON value. */
  idsAsJson(limit: number): Promise<Key[]>;
  load(ids: Key[]): Promise<Row[]>;
  offset(page: number): Promise<Row[]>;
  deferredJoin(page: number): Promise<Row[]>;
  keyset(after: Row | undefined): Promise<Row[]>;
}

/** One search, in the SQL that each way of paging needs. */
export function searchOn(database: Database, kind: KeyKind, sort: Sort): Search {
  const table = `orders_${kind}`;
  const column = sort === 'indexed' ? 'created' : 'total';
  const filter = sort === 'indexed' ? 'true' : "state = 'open'";
  const order = `order by ${column} desc, id desc`;
  const from = `from ${table} where ${filter}`;
  const idsSql = `select id ${from} ${order} limit $1`;

  async function withCount(sql: string, page: number): Promise<Row[]> {
    await database.query(
      `select count(*) from ${table}${sort === 'indexed' ? '' : ` where ${filter}`}`,
    );
    return database.query(sql, PER_PAGE, (page - 1) * PER_PAGE);
  }

  return {
    name: `${database.name}, ${kind === 'uuid' ? 'UUID' : kind} keys, ${sort === 'indexed' ? 'indexed sort' : 'filter with an unindexed sort'}`,
    ids: (limit) => database.column(idsSql, limit),
    idsAsJson: async (limit) =>
      (await database.query<{ ids: Key[] }>(`select to_json(array(${idsSql})) as ids`, limit))[0]
        ?.ids ?? [],
    load(ids) {
      const [hasId, value] = database.hasId(ids);
      return database.query(`select * ${from} and ${hasId}`, value);
    },
    offset: (page) => withCount(`select * ${from} ${order} limit $1 offset $2`, page),
    deferredJoin: (page) =>
      withCount(`select * from ${table} where id in (${idsSql} offset $2) ${order}`, page),
    keyset: (after) =>
      after
        ? database.query(
            `select * ${from} and (${column}, id) < ($1, $2) ${order} limit $3`,
            after[column],
            after.id,
            PER_PAGE,
          )
        : database.query(`select * ${from} ${order} limit $1`, PER_PAGE),
  };
}
