import { readFile } from 'node:fs/promises';
import { createPaginator, memoryStore } from '@dogear/core';
import pg from 'pg';
import ts from 'typescript';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { commonCases, idsFrom } from '../conformance/cases.ts';
import type { Engine } from '../conformance/engines.ts';
import { resetOrders } from '../conformance/tables.ts';

/** The function of that name, from the very text of the docs. */
async function recipe(name: string) {
  const page = await readFile(new URL('../../../../docs/sources.md', import.meta.url), 'utf8');
  const block = page.split(/^```.*$/m).find((text) => text.includes(`export function ${name}(`));
  const code = ts.transpile(block ?? '', {
    module: ts.ModuleKind.ESNext,
    target: ts.ScriptTarget.ES2022,
  });
  return (await import(`data:text/javascript;base64,${Buffer.from(code).toString('base64')}`))[
    name
  ];
}

export function testRecipes(engine: Engine): void {
  const paginator = createPaginator({ store: memoryStore(), perPage: 3 });
  const idsOn = (page: { items: readonly unknown[] }) => page.items.map((row) => Object(row).id);
  let pool: pg.Pool;
  beforeAll(() => {
    pool = new pg.Pool({ connectionString: engine.url });
  });
  afterAll(() => pool.end().then(() => resetOrders(engine)));

  it('the node-postgres recipe pages, and drops a row that stops matching', async () => {
    const source = (await recipe('ordersIn'))(pool, 'open');
    const open = await idsFrom(engine, commonCases.plain.sql);
    const first = await paginator.page(source, { search: 'open' });
    await engine.run(`update orders set state = 'held' where id = ${open[3]}`);
    const second = await paginator.page(source, {
      search: 'open',
      cursorId: first.cursorId,
      page: 2,
    });
    expect([...idsOn(first), ...idsOn(second)]).toEqual(open.toSpliced(3, 1).slice(0, 6));
  });

  it("the search engine recipe keeps the engine's order, and skips its stale hits", async () => {
    const search = async () => ['9', '404', '2', '30', '5'].map((id) => ({ id }));
    const source = (await recipe('ordersMatching'))(pool, { search }, 'words');
    expect(idsOn(await paginator.page(source, { search: 'words' }))).toEqual([9, 2, 30]);
  });
}
