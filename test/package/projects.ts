import { execFile } from 'node:child_process';
import { cp, mkdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import manifest from '../../package.json' with { type: 'json' };

// pnpm's launchers set NODE_PATH, by which a project would find the packages of this checkout.
// A git hook sets the others, by which git would commit to it.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(NODE_PATH$|GIT_)/.test(name)),
);

export const bin = (name) => resolve('node_modules/.bin', name);

export const fixture = (name) => readFile(new URL(name, import.meta.url), 'utf8');

/** A folder with these files, and the means to run programs in it. An object is written as JSON. */
export async function createProject(path, files = {}) {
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
    exec,
    install: (...args) =>
      exec('npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...args),
    /** Runs Node, and gives the JSON that it prints. */
    node: async (...args) => JSON.parse(await exec(process.execPath, ...args)),
    read: (name) => readFile(join(path, name), 'utf8'),
  };
}

/**
 * The working tree as a git repository and as a tarball. Both come from a copy, because packing
 * rebuilds dist/, which other tests are using.
 */
export async function pack(folder) {
  const path = join(folder, 'checkout');
  const filter = (file) => !['node_modules', '.git', 'dist', '.generated'].includes(basename(file));
  await cp('.', path, { recursive: true, filter });
  const { exec } = await createProject(path);
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  await exec('git', 'init');
  await exec('git', 'add', '.');
  await exec('git', ...settings.flatMap((it) => ['-c', it]), 'commit', '-qnm', 'Copy');
  await symlink(resolve('node_modules'), join(path, 'node_modules'));
  await exec('npm', 'pack', '--pack-destination', folder);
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
