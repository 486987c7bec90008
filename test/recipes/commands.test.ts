import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { writeRecipes } from './project.ts';

const { folder } = await writeRecipes();
const run = (command, ...args) => spawnSync(command, args, { cwd: folder, encoding: 'utf8' });

test('every recipe compiles against the built package', () => {
  const { stdout, status } = run(resolve('node_modules/.bin/tsc'), '--noEmit');
  expect([stdout, status]).toEqual(['', 0]);
}, 180_000);

test.each(['route', 'template'])('the test of a %s passes', (name) => {
  const { stdout } = run(process.execPath, '--test', '--test-reporter=tap', `${name}.test.js`);
  expect(stdout).toContain('# pass 1\n# fail 0\n');
});
