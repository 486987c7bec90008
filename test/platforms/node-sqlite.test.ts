import { expect, test } from 'vitest';
import { createProject } from '../package/projects.ts';
import { binOf, NODE } from './versions.ts';

const SCRIPT = `
import { DatabaseSync } from 'node:sqlite';
import { createPaginator } from 'dogear';
import { sqliteStore } from 'dogear/sqlite';

const source = { ids: () => [1, 2, 3, 4], load: (ids) => ids.map((id) => ({ id })) };
for (const options of [{}, { returnArrays: true }, { readBigInts: true }]) {
  const store = sqliteStore(new DatabaseSync(':memory:', options));
  const paginator = createPaginator({ store, perPage: 2, onExpired: 'strict' });
  const { cursorId } = await paginator.page(source, { search: 'a' });
  const { items } = await paginator.page(source, { search: 'a', cursorId, page: 2 });
  console.log(items.map(({ id }) => id).join());
}`;

test.each(Object.values(NODE))(
  'the store works on the node:sqlite of Node %s, however it gives rows',
  async (version) => {
    const { exec } = await createProject('.', {}, [await binOf('node', version)]);
    expect(await exec('node', '--input-type=module', '--eval', SCRIPT)).toBe('3,4\n'.repeat(3));
  },
);
