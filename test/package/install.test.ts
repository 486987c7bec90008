import { execFile } from 'node:child_process';
import { cp, mkdir, mkdtemp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };

const SLOW = 300_000;
const bin = (name) => resolve('node_modules/.bin', name);
const exec = (cwd, command, ...args) =>
  promisify(execFile)(command, args, { cwd }).then(
    ({ stdout }) => stdout,
    (error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)),
  );

let folder = '';
let tarball = '';

// Packed from a copy, because packing rebuilds dist/, which other tests are using.
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'dogear-package-'));
  const copy = join(folder, 'checkout');
  const filter = (path) => !['node_modules', '.git', 'dist', '.generated'].includes(basename(path));
  await cp('.', copy, { recursive: true, filter });
  await symlink(resolve('node_modules'), join(copy, 'node_modules'));
  await exec(copy, 'npm', 'pack', '--pack-destination', folder);
  tarball = join(folder, `dogear-${manifest.version}.tgz`);
}, SLOW);
afterAll(() => rm(folder, { recursive: true, force: true }));

test(
  'publint and attw pass',
  async () => {
    expect(await exec('.', bin('publint'), 'run', tarball, '--strict')).not.toMatch(
      /Errors|Warnings/,
    );
    expect(await exec('.', bin('attw'), tarball)).toContain('No problems found');
  },
  SLOW,
);

test.each([
  ['express', ['express@5', '@types/express@5']],
  ['fastify', ['fastify@5']],
])(
  'an empty project with %s serves a typed list, by import and by require',
  async (framework, packages) => {
    const project = join(folder, framework);
    await mkdir(project);
    await writeFile(join(project, 'package.json'), '{}');
    await exec(
      project,
      'npm',
      'install',
      '--prefer-offline',
      tarball,
      '@types/node@20',
      ...packages,
    );
    const installed = await readdir(join(project, 'node_modules'));
    expect(
      Object.keys(manifest.peerDependencies).filter((peer) => installed.includes(peer)),
    ).toEqual([framework]);

    const source = await readFile(new URL(`${framework}-app.ts`, import.meta.url));
    for (const extension of ['mts', 'cts'])
      await writeFile(join(project, `app.${extension}`), source);
    await exec(
      project,
      bin('tsc'),
      'app.mts',
      'app.cts',
      '--strict',
      '--module',
      'nodenext',
      '--target',
      'es2023',
    );
    expect(await readFile(join(project, 'app.cjs'), 'utf8')).toContain(
      `require("dogear/${framework}")`,
    );
    for (const file of ['app.mjs', 'app.cjs']) {
      expect(JSON.parse(await exec(project, process.execPath, file))).toEqual([
        'Order 3',
        'Order 4',
      ]);
    }
  },
  SLOW,
);

test('each subpath loads no package but its own peer', async () => {
  async function packagesOf(file) {
    const code = await readFile(join(folder, 'checkout/dist', file), 'utf8');
    const imports = [...code.matchAll(/^(?:import|export) (?:.* from )?"(.+)";$/gm)].map(
      (match) => match[1],
    );
    const nested = await Promise.all(
      imports.map((name) => (name.startsWith('.') ? packagesOf(name) : name.split('/')[0])),
    );
    return nested.flat().filter((name) => !name.startsWith('node:'));
  }
  const own = { fastify: 'fastify-plugin', drizzle: 'drizzle-orm' };
  const files = Object.values(manifest.exports).filter((path) => path.endsWith('.js'));
  for (const name of files.map((path) => basename(path, '.js'))) {
    expect(
      (await packagesOf(`${name}.js`)).filter((loaded) => loaded !== (own[name] ?? name)),
    ).toEqual([]);
  }
  expect(await packagesOf('kysely.js')).toContain('kysely');
});
