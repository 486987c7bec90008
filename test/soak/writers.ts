import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { SIZES } from './site.ts';

const WRITERS = 4;
const PAUSE_MS = 10;
/** Few enough for many ties. */
const SCORES = 100;

/** It took effect at some moment between its two times, which are on the readers' clock. */
export interface Write {
  kind: 'insert' | 'delete' | 'resort';
  id: number;
  sentAt: number;
  /** Infinity while it is under way. */
  doneAt: number;
}

export interface Writers {
  /** Every write so far, by shelf. */
  log: Write[][];
  stop(): Promise<void>;
}

/** Fills the table, then changes it until stopped. */
export async function startWriters(url: string, fail: (error: Error) => void): Promise<Writers> {
  const pool = new pg.Pool({ connectionString: url, max: WRITERS }).on('error', fail);
  await pool.query(`create table items (id int primary key, shelf int not null, score int not null);
    create index on items (shelf, score, id)`);
  const shelves = SIZES.map((size, number) => ({
    number,
    size,
    ids: [] as number[],
    log: [] as Write[],
  }));
  type Shelf = (typeof shelves)[number];
  let lastId = 0;
  let isStopped = false;

  async function write(shelf: Shelf, kind: Write['kind'], id: number): Promise<void> {
    const entry: Write = { kind, id, sentAt: performance.now(), doneAt: Infinity };
    shelf.log.push(entry);
    const score = randomInt(SCORES);
    const statements: Record<Write['kind'], [string, number[]]> = {
      insert: ['insert into items values ($1, $2, $3)', [id, shelf.number, score]],
      delete: ['delete from items where id = $1', [id]],
      resort: ['update items set score = $2 where id = $1', [id, score]],
    };
    const { rowCount } = await pool.query(...statements[kind]);
    if (rowCount !== 1) throw new Error(`The log and the table disagree on row ${id}.`);
    entry.doneAt = performance.now();
  }

  function insert(shelf: Shelf): Promise<void> {
    shelf.ids.push(++lastId);
    return write(shelf, 'insert', lastId);
  }

  /** Each shelf has one writer, so that no two writes race for a row. */
  async function writer(index: number): Promise<void> {
    const own = shelves.filter((shelf) => shelf.number % WRITERS === index);
    while (!isStopped) {
      const shelf = own[randomInt(own.length)] as Shelf;
      const { ids } = shelf;
      const at = randomInt(ids.length);
      const choice = randomInt(3);
      if (choice === 0) await write(shelf, 'resort', ids[at] as number);
      // The size wanders within a page or two of where it began.
      else if (ids.length < shelf.size + randomInt(-10, 11)) await insert(shelf);
      else await write(shelf, 'delete', ids.splice(at, 1)[0] as number);
      await sleep(PAUSE_MS);
    }
  }

  for (const { number, size, ids, log } of shelves) {
    ids.push(...Array.from({ length: size }, () => ++lastId));
    const fill = `insert into items select unnest($1::int[]), $2, floor(random() * ${SCORES})`;
    await pool.query(fill, [ids, number]);
    for (const id of ids) log.push({ kind: 'insert', id, sentAt: 0, doneAt: 0 });
  }
  await pool.query('analyze items');
  const writing = Array.from({ length: WRITERS }, (_, index) => writer(index).catch(fail));
  return {
    log: shelves.map((shelf) => shelf.log),
    async stop() {
      isStopped = true;
      await Promise.all(writing);
      await pool.end();
    },
  };
}
