import { once } from 'node:events';
import { mkdir, symlink, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import ts from 'typescript';
import { afterAll } from 'vitest';
import { filesIn, temporaryFolder } from '../package/projects.ts';
import { HOST } from '../servers/process.ts';

const compilerOptions = {
  strict: true,
  module: 'nodenext',
  target: 'es2023',
  types: ['node'],
  skipLibCheck: true,
  jsx: 'react-jsx',
  jsxImportSource: 'hono/jsx',
  experimentalDecorators: true,
  emitDecoratorMetadata: true,
};

/** Writes each code block of the recipes page, as the file that its fence names, beside its JavaScript. */
export async function writeRecipes() {
  const folder = await temporaryFolder();
  async function write(name, text) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), text);
  }
  await symlink(resolve('test/node_modules'), join(folder, 'node_modules'));
  await write('package.json', '{ "type": "module" }');
  await write('tsconfig.json', JSON.stringify({ compilerOptions }));

  for (const [fileName, code] of Object.entries(await filesIn('docs/recipes.md'))) {
    await write(fileName, code);
    if (!/\.tsx?$/.test(fileName)) continue;
    const options = { fileName, compilerOptions: { ...compilerOptions, module: 'es2022' } };
    await write(fileName.replace(/tsx?$/, 'js'), ts.transpileModule(code, options).outputText);
  }
  return { folder, load: (name) => import(join(folder, `${name}.js`)) };
}

/** Serves an app until the test file ends, and gives its origin. */
export async function serve(app) {
  const server = app.listen(0, HOST);
  await once(server, 'listening');
  afterAll(() => void server.close());
  return `http://${HOST}:${server.address().port}`;
}

export const as = (user) => ({ authorization: `Bearer ${user}` });

/** The URL of a page's Next link. */
export const nextIn = (html) =>
  /href="([^"]+)"/.exec(/<a [^>]*rel="next"[^>]*>/.exec(html)[0])[1].replaceAll('&amp;', '&');

export const series = (first, count, step = 1) =>
  Array.from({ length: count }, (_, index) => first + index * step);

/** Puts a row at the top of the recipes' table, where it would shift every page of a plain list. */
export function insert(invoices) {
  const id = invoices.length + 1;
  invoices.unshift({ id, customerId: 1, title: `Invoice ${id}`, total: 2000 + id, paid: false });
}
