import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clone, createProject, filesIn, temporaryFolder } from '../package/projects.ts';
import { freePort, HOST, run } from '../servers/process.ts';
import { binOf, NODE, NPM } from './versions.ts';

const folder = await temporaryFolder();
const [line] = /^npm .*\/path\/to\/dogear.*/m.exec(await readFile('README.md', 'utf8'));
/** One about the machine's own npm settings is not the package's doing. */
const isWarning = (text) =>
  /\bwarn|deprecated/i.test(text) && !/Unknown (user|global|env) config/.test(text);

test.for(Object.values(NPM))(
  "the README's line installs from a fresh clone on npm %s, with no warning",
  async (version, { onTestFinished }) => {
    const checkout = await clone(join(folder, version, 'dogear'));
    const files = { 'package.json': {}, ...(await filesIn('README.md')) };
    const bins = [await binOf('npm', version)];
    // npm 12 does not run on Node 20.
    if (version === NPM[12]) bins.push(await binOf('node', NODE[24]));
    const app = await createProject(join(folder, version, 'app'), files, bins);
    expect(await app.exec('npm', '--version')).toBe(`${version}\n`);

    const output = await app.exec(
      'sh',
      '-c',
      `(${line.replace('/path/to/dogear', checkout)}) 2>&1`,
    );
    expect(output.split('\n').filter(isWarning)).toEqual([]);

    const PORT = String(await freePort());
    const options = { cwd: app.path, env: { PORT } };
    const server = await run(process.execPath, ['app.mjs'], /http:/, options);
    onTestFinished(() => server.stop());
    expect(await (await fetch(`http://${HOST}:${PORT}/?page=2`)).text()).toContain('Order 21<');
  },
);
