import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { describe, expect, it } from 'vitest';
import { fromPrisma } from '../src/prisma/index.ts';
import { reader } from './conformance/reader.ts';
import { useEngine } from './conformance/tables.ts';
import { comparePrisma } from './differential/prisma.ts';
import { testPrisma } from './orms/prisma.ts';
import { usePrisma } from './orms/prisma-client.ts';

// Everything that needs a generated Prisma client is in this file, so that each is generated once.

const postgres = useEngine('postgres');

describe.each([7, 6] as const)('Prisma %i', (release) => {
  const db = usePrisma(postgres, release);
  testPrisma(postgres, db);
  comparePrisma(postgres, db);
});

describe('Prisma on SQLite', () => {
  const sqlite = useEngine('sqlite');
  const db = usePrisma(sqlite);
  comparePrisma(sqlite, db);

  it('loads more keys at once than it has parameters for', async () => {
    const orderBy = { sortOrder: 'asc' } as const;
    for (const source of [
      fromPrisma(db().seat, { orderBy }, { key: ['hallCode', 'seatNo'] }),
      // Prisma splits a long list itself, but not beside a negation.
      fromPrisma(db().ticket, { where: { state: { not: 'held' } }, orderBy }, { key: 'ticketNo' }),
    ]) {
      expect(await source.load([...(await source.ids(1001))])).toHaveLength(1001);
    }
  });

  it('pages past 780 adjacent deletions', async () => {
    const list = reader(
      () =>
        fromPrisma(
          db().seat,
          { orderBy: { sortOrder: 'asc' }, take: 830 },
          { key: ['hallCode', 'seatNo'] },
        ),
      { perPage: 20 },
    );
    await list.next();
    await sqlite.run(
      'delete from seats where rowid in (select rowid from seats order by sort_order limit 780 offset 20)',
    );
    expect(await list.rows()).toHaveLength(50);
  });
});

it('infers row types and checks keys, as types.ts expects', { timeout: 180_000 }, () => {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  const { status, stdout } = spawnSync(process.execPath, [tsc, '-p', import.meta.dirname], {
    encoding: 'utf8',
  });
  expect([stdout, status]).toEqual(['', 0]);
});
