import fc from 'fast-check';
import { buildSchema, graphql } from 'graphql';
import { describe, expect, test } from 'vitest';
import { holds } from '../../../../test/support/property.ts';
import { useStores } from '../../../../test/support/stores.ts';
import { createTable, range } from '../../../../test/support/table.ts';
import { createPaginator } from '../index.ts';

const schema = buildSchema(`
  type Row { id: Int! }
  type Edge { node: Row!, cursor: String! }
  type PageInfo { hasNextPage: Boolean!, hasPreviousPage: Boolean!, startCursor: String, endCursor: String }
  type Connection { edges: [Edge!]!, pageInfo: PageInfo!, totalCount: Int! }
  type Query { rows(first: Int, after: String, last: Int, before: String, state: String): Connection }`);
const QUERY = `query ($first: Int, $after: String, $last: Int, $before: String, $state: String) {
  rows(first: $first, after: $after, last: $last, before: $before, state: $state) {
    edges { node { id } cursor } pageInfo { hasNextPage hasPreviousPage startCursor endCursor } totalCount
  }
}`;

/** The specification's algorithms over a plain array. */
function specified(all, gone, { first, last, after, before }) {
  let edges = after ? all.slice(all.indexOf(after) + 1) : all;
  if (edges.includes(before)) edges = edges.slice(0, edges.indexOf(before));
  edges = edges.filter((id) => !gone.includes(id));
  const pageInfo = {
    hasNextPage: first !== null && edges.length > first,
    hasPreviousPage: last !== null && edges.length > last,
  };
  if (first !== null) edges = edges.slice(0, first);
  if (last !== null) edges = edges.slice(Math.max(0, edges.length - last));
  return { edges, pageInfo };
}

const nodes = ({ edges }) => edges.map((edge) => edge.node.id);
const stores = useStores();

describe.each(stores)('on the $name store', ({ createStore, advance }) => {
  function setUp(count, options = {}) {
    const table = createTable(count);
    const paginator = createPaginator({ store: createStore(), ...options });
    const rows = ({ state = 'open', ...args }) =>
      paginator.connection(table.source({ state }), { search: state, ...args });
    async function ask(variableValues) {
      const { data, errors } = await graphql({
        schema,
        source: QUERY,
        rootValue: { rows },
        variableValues,
      });
      return data.rows ?? errors[0].extensions;
    }
    return { table, ask };
  }

  test('agrees with the specification, also for cursors whose rows were deleted', () => {
    const aRow = fc.integer({ min: 1, max: 20 });
    const aSize = fc.option(fc.integer({ min: 0, max: 22 }), { freq: 2 });
    const aCursor = fc.option(aRow, { freq: 3 });
    const anyArgs = fc
      .record({ first: aSize, last: aSize, after: aCursor, before: aCursor })
      .filter(({ first, last }) => first !== null || last !== null);
    const property = fc.asyncProperty(fc.array(aRow), fc.array(anyArgs), async (gone, calls) => {
      const { table, ask } = setUp(20);
      const cursors = [null, ...(await ask({ first: 20 })).edges.map((edge) => edge.cursor)];
      table.remove(gone);
      for (const args of calls) {
        const result = await ask({
          ...args,
          after: cursors[args.after ?? 0],
          before: cursors[args.before ?? 0],
        });
        const { edges, pageInfo } = specified(range(1, 20), gone, args);
        expect(nodes(result)).toEqual(edges);
        const ends = {
          startCursor: result.edges[0]?.cursor ?? null,
          endCursor: result.edges.at(-1)?.cursor ?? null,
        };
        // The specification leaves the side with no size open. A deleted row may still count there.
        const open = { ...result.pageInfo };
        const isLive = (id) => !gone.includes(id);
        if (args.last === null && range(1, args.after ?? 0).some(isLive))
          open.hasPreviousPage = true;
        else if (args.last !== null || !args.after) open.hasPreviousPage = pageInfo.hasPreviousPage;
        const hasEnd = args.before > (args.after ?? 0);
        if (args.first === null && hasEnd && range(args.before, 20).some(isLive))
          open.hasNextPage = true;
        else if (args.first !== null || !hasEnd) open.hasNextPage = pageInfo.hasNextPage;
        expect({ ...result.pageInfo }).toEqual({ ...open, ...ends });
        if (args.after || args.before) {
          expect(result.edges.map((edge) => edge.cursor)).toEqual(edges.map((id) => cursors[id]));
        }
      }
    });
    return holds(property, 80);
  });

  test.each(['eager', 'lazy'])('walks a %s snapshot in both directions', async (snapshot) => {
    const { ask } = setUp(47, { snapshot, perPage: 3 });
    const [forward, backward] = [[await ask({})], [await ask({ last: 3 })]];
    while (forward.at(-1).pageInfo.hasNextPage)
      forward.push(await ask({ after: forward.at(-1).pageInfo.endCursor }));
    while (backward[0].pageInfo.hasPreviousPage)
      backward.unshift(await ask({ last: 3, before: backward[0].pageInfo.startCursor }));
    expect([forward.flatMap(nodes), backward.flatMap(nodes)]).toEqual([range(1, 47), range(1, 47)]);
    expect([forward[0].totalCount, forward.at(-1).totalCount]).toEqual([
      snapshot === 'lazy' ? 30 : 47,
      47,
    ]);
  });

  test('refuses bad sizes, and foreign, mixed, cut and expired cursors', async () => {
    const { ask } = setUp(20);
    const [after, before] = [
      (await ask({ first: 2 })).pageInfo.endCursor,
      (await ask({})).pageInfo.endCursor,
    ];
    for (const args of [{ first: -1 }, { last: -1 }, { first: 101 }, { after, before }]) {
      expect(await ask(args)).toEqual({ code: 'DOGEAR_INVALID_ARGUMENT', status: 400 });
    }
    expect(await ask({ after, state: 'closed' })).toEqual({
      code: 'DOGEAR_SEARCH_CHANGED',
      status: 400,
    });
    const expired = { code: 'DOGEAR_CURSOR_EXPIRED', status: 410 };
    expect(await ask({ after: after.slice(0, -1) })).toEqual(expired);
    await advance(31 * 60_000);
    expect(await ask({ after })).toEqual(expired);
  });
});
