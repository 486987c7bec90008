import { execFile } from 'node:child_process';
import { cp, mkdir, mkdtemp, readFile, realpath, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, delimiter, dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };

// pnpm's launchers set NODE_PATH, by which a project would find the packages of this checkout.
// A git hook sets GIT_*, by which git would commit to it. Vitest's NODE_ENV would change a build,
// and `npm run` passes on settings that another version of npm may not know.
const INHERITED =
  /^(NODE_PATH$|GIT_|NODE_ENV$|VITEST|npm_config_(global_?|local_|init_|node_gyp|npm_version|noproxy|prefix|user_agent))/;
const ownEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !INHERITED.test(name)),
);

export const bin = (name) => resolve('node_modules/.bin', name);

export const fixture = (name) => readFile(new URL(name, import.meta.url), 'utf8');

/** A folder that lasts until the test file ends. */
export async function temporaryFolder() {
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'dogear-')));
  afterAll(() => rm(folder, { recursive: true, force: true }), 600_000);
  return folder;
}

/**
 * A folder with these files, and the means to run programs in it. An object is written as JSON.
 *
 * @param bins Folders in which to look for a command first.
 */
export async function createProject(path, files = {}, bins = []) {
  const env = { ...ownEnv, PATH: [...bins, ownEnv.PATH].join(delimiter) };
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(path, name)), { recursive: true });
    await writeFile(
      join(path, name),
      typeof content === 'string' ? content : JSON.stringify(content),
    );
  }
  const exec = (command, ...args) =>
    promisify(execFile)(command, args, { cwd: path, env }).then(
      ({ stdout }) => stdout,
      (error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)),
    );
  return {
    path,
    env,
    exec,
    install: (...args) =>
      exec('npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...args),
    /** Runs Node, and gives the JSON that it prints. */
    node: async (...args) => JSON.parse(await exec(process.execPath, ...args)),
    read: (name) => readFile(join(path, name), 'utf8'),
  };
}

/** The working tree as a git repository, with nothing installed or built. */
export async function clone(path) {
  const filter = (file) => !['node_modules', '.git', 'dist', '.generated'].includes(basename(file));
  await cp('.', path, { recursive: true, filter });
  const { exec } = await createProject(path);
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  await exec('git', 'init');
  await exec('git', 'add', '.');
  await exec('git', ...settings.flatMap((it) => ['-c', it]), 'commit', '-qnm', 'Copy');
  return path;
}

/** The package as a git URL and as a tarball, built in a copy because other tests are using dist/. */
export async function pack(folder) {
  const path = await clone(join(folder, 'checkout'));
  const { exec } = await createProject(path);
  await symlink(resolve('node_modules'), join(path, 'node_modules'));
  await exec(bin('tsdown'));
  // The pack script would install into the linked node_modules.
  await exec('npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
  return {
    dist: join(path, 'dist'),
    gitUrl: `git+file://${path}`,
    tarball: join(folder, `dogear-${manifest.version}.tgz`),
  };
}

/** The code blocks of a page that name a file after their language. */
export async function filesIn(page) {
  const blocks = (await readFile(page, 'utf8')).matchAll(/^```\w+ (\S+)\n(.*?)^```/gms);
  return Object.fromEntries(Array.from(blocks, ([, name, code]) => [name, code]));
}
