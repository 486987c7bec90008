import { expect, test } from 'vitest';
import { createProject } from '../package/projects.ts';
import { binOf, NODE } from './versions.ts';

test.each(Object.values(NODE))('the quick tier passes on Node %s', async (version) => {
  const { exec } = await createProject('.', {}, [await binOf('node', version)]);
  expect(await exec('node', '--version')).toBe(`v${version}\n`);
  const output = await exec('node', 'node_modules/vitest/vitest.mjs', 'run', '--project', 'quick');
  expect(output).toMatch(/Tests.*\d+ passed/);
});
