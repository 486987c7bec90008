import { ConfigError, SourceError } from '@dogear/core';
import { describe, expect, it, vi } from 'vitest';
import { assemble } from '../src/shared/assemble.ts';
import { keyNames } from '../src/shared/options.ts';
import { planFor } from '../src/shared/plan.ts';
import { distinctIds } from '../src/shared/repeats.ts';

function plan(sql: string, mysql = false) {
  const facts = { keys: [{ output: 'id' }], joined: false, grouped: false, limited: false };
  const {
    select: _,
    mayScan,
    ...rest
  } = planFor({ ...facts, sql, dialect: mysql ? 'mysql' : 'postgres' });
  return { ...rest, narrowed: rest.narrowed?.list.map((it) => it.output) };
}

describe('reading SQL', () => {
  it.each([
    "note = 'a) union select limit 1'",
    "note = 'it''s (' and path like 'a\\' and b = ')'",
    "note = E'\\') limit 1'",
    'note = $tag$ ) limit 1 $tag$ and a = $1 and b = $2',
    '"limit 1 (" = 1 /* union ( */ and t.offset in (1) -- group by x\n',
    'id in (select id from u union select id from v order by 1 limit 5)',
    'a is distinct from b',
    'a > $from and b < :limit and c = @group and d = éfrom',
  ])('is not misled by the condition %s', (condition) => {
    const sql = (where: string) => `select * from t where ${where} order by a desc`;
    expect(plan(sql(condition))).toEqual(plan(sql('true')));
  });

  it("reads MySQL's backslash as an escape", () => {
    expect(
      plan("select * from t where a = 'x\\' union (' and b = '\\\\'", true).filtersOutside,
    ).toBe(false);
  });

  it("reads MySQL's comments, and its strings in double quotes", () => {
    expect(plan('select * from t where a = "\\" union (" # union (\n', true).filtersOutside).toBe(
      false,
    );
  });

  it("does not take MySQL's two minus signs for a comment", () => {
    expect(plan('select * from t where a > 5--1 order by a desc', true).tieBreak).toBe('id desc');
  });

  it('takes the safe plan where the builder has a group or a join that the text does not show', () => {
    const facts = { sql: 'select id from t', dialect: 'other', limited: false } as const;
    const keys = [{ output: 'id' }];
    expect(planFor({ ...facts, keys, joined: true, grouped: false }).repeats).toBe(true);
    expect(planFor({ ...facts, keys, joined: false, grouped: true }).filtersOutside).toBe(true);
  });

  it('refuses brackets that do not balance', () => {
    expect(() => plan('select * from t where a) or (b')).toThrow(SourceError);
    expect(() => plan('select * from t where (a')).toThrow(SourceError);
  });

  it.each([
    ['select id, count(*) over () as n from t', true],
    ['select id, sum(a) filter (where b) over w as n from t window w as ()', true],
    ['select id from t group by rollup (id)', true],
    ['select t.id from t, u group by u.id', true],
    ['select t.id from t, u group by u.a, t.id', false],
    ['select distinct on (id) * from t order by id, a', false],
    ['select * from (select id, rank() over () as n from t) as ranked', false],
  ])('knows whether a key filter has to go around %s', (sql, filtersOutside) => {
    expect(plan(sql).filtersOutside).toBe(filtersOutside);
  });

  it.each([
    ['select id, a, b + 1 as c from t order by a', ['id']],
    ['select id, a, b + 1 as c from t where c > 1', undefined],
    ['select id, a, b::text from t order by b', undefined],
    ['select id, array[a, b] as c, a as d from t order by lower(D)', ['id', 'd']],
  ])('keeps only what other clauses need of %s', (sql, keep) => {
    expect(plan(sql).narrowed).toEqual(keep);
  });
});

describe('repeated keys', () => {
  const joined = (fanOut: number) =>
    vi.fn(async (limit: number) =>
      Array.from({ length: limit }, (_, row) => Math.floor(row / fanOut)),
    );

  it('cost one more query when they are even', async () => {
    const query = joined(30);
    expect(await distinctIds(100, query)).toEqual([...Array(100).keys()]);
    expect(query).toHaveBeenCalledTimes(2);
  });

  it('are not read without end', async () => {
    await expect(distinctIds(1000, joined(Infinity))).rejects.toThrow(/EXISTS/);
  });
});

describe('options', () => {
  it.each([{ key: [] }, { key: ['a', 1] }, { key: '' }, { allow: true }, { keys: 'id' }, null])(
    'refuses %j',
    (options) => expect(() => keyNames(options as never)).toThrow(ConfigError),
  );

  it('makes a tuple of a key that is given as an array of one', async () => {
    const queries = {
      names: ['a'],
      keyQueries: () => ({
        keys: async () => [1],
        count: async () => 1,
        keysAmong: async () => [1],
        isStable: true,
      }),
      rows: async () => [],
    };
    expect(await assemble(queries, { key: ['a'] }).ids(5)).toEqual([[1]]);
  });
});

it.each([
  ['kysely', ['kysely']],
  ['knex', []],
  ['drizzle/index', ['drizzle-orm']],
  ['prisma/index', []],
  ['sequelize/index', ['sequelize']],
  ['typeorm', []],
])('importing %s loads no other ORM', async (adapter, expected) => {
  const loaded: string[] = [];
  vi.resetModules();
  for (const orm of [
    'kysely',
    'knex',
    'drizzle-orm',
    '@prisma/client/extension',
    'sequelize',
    'typeorm',
  ]) {
    vi.doMock(orm, () => ({ position: loaded.push(orm) }));
  }
  await import(new URL(`../src/${adapter}.ts`, import.meta.url).href);
  expect(loaded).toEqual(expected);
});
