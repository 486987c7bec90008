import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { runInThisContext } from 'node:vm';
import { stringify } from 'csv-stringify';
import { Eta } from 'eta';
import express from 'express';
import supertest from 'supertest';
import ts from 'typescript';
import { expect, test } from 'vitest';
import * as core from '../../packages/core/src/index.ts';
import { dogear } from '../../packages/express/src/index.ts';
import { createTable } from '../support/table.ts';

const pages = [
  'README.md',
  'CHANGELOG.md',
  'CONTRIBUTING.md',
  'test/soak/README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(page, 'utf8');
const blocks = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map(
    (match) => match[1],
  );

test('every TypeScript example compiles against the built package', () => {
  const folder = join(import.meta.dirname, '.generated');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  for (const page of pages) {
    for (const [index, code] of blocks(page, 'ts').entries()) {
      writeFileSync(
        join(folder, `${basename(page, '.md')}-${index + 1}.ts`),
        `${code}\nexport {};\n`,
      );
    }
  }
  expect(readdirSync(folder).length).toBeGreaterThan(20);
  const compilerOptions = {
    strict: true,
    module: 'nodenext',
    target: 'es2023',
    types: ['node'],
    noEmit: true,
    skipLibCheck: true,
  };
  writeFileSync(
    join(folder, 'tsconfig.json'),
    JSON.stringify({ compilerOptions, include: ['*.ts', '../ambient'] }),
  );
  const { stdout, status } = spawnSync('node_modules/.bin/tsc', ['-p', folder], {
    encoding: 'utf8',
  });
  expect([stdout, status]).toEqual(['', 0]);
}, 180_000);

// The views package runs the templates of its own pages.
test('the templates of "Around the list" lead from a list to its records', async () => {
  const list = '<%~ it.pager.info() %>';
  const [links, record] = blocks('docs/around-the-list.md', 'eta');
  const paginate = dogear({ store: core.memoryStore(), owner: () => 'all' });
  const orders = paginate(() => createTable(45).source(), { path: '/orders' });
  const eta = new Eta();
  const app = express()
    .get('/orders', orders, (_, res) => res.send(eta.renderString(list + links, res.locals)))
    .get('/orders/:id', async (req, res) => {
      const place = await orders.place(req, req.params.id);
      res.send(eta.renderString(record, { place, back: orders.returnUrl(req) }));
    });
  const follow = async (html, label) => {
    const url = new RegExp(`href="([^"]+)"[^>]*>${label}<`).exec(html)[1].replaceAll('&amp;', '&');
    return (await supertest(app).get(url).expect(200)).text;
  };
  const next = await follow(
    await follow((await supertest(app).get('/orders')).text, 'Order 20'),
    'Next',
  );
  expect(next).toContain('21 of 45');
  expect(await follow(next, 'Back to the list')).toMatch(/21–40 of 45.*Order 21/s);
});

test("the manual's export writes values that a spreadsheet reads rightly", async () => {
  const code = blocks('docs/actions.md', 'ts').find((block) => block.includes('/orders.csv'));
  const row = { id: 1, sum: '-5.25', at: new Date(1772600767000), paid: false, note: '=1+2' };
  const paginate = dogear({ store: core.memoryStore(), owner: () => 'all' });
  const orders = paginate(() => core.fromArray([row]), { path: '/orders' });
  const app = express().get('/orders', orders, (_, res) =>
    res.send(res.locals.pager.urlFor('/orders.csv')),
  );
  const script = ts.transpile(code.replace(/^import .*/gm, ''), { target: 'es2022' });
  runInThisContext(`(app, orders, pipeline, stringify) => {${script}}`)(
    app,
    orders,
    pipeline,
    stringify,
  );
  const csv = await supertest(app).get((await supertest(app).get('/orders')).text);
  expect(csv.text).toBe("\ufeffid,sum,at,paid,note\n1,-5.25,2026-03-04 05:06:07,false,'=1+2\n");
});

test('the errors page has each error with its status and code', () => {
  for (const [name, Class] of Object.entries(core).filter(
    ([, it]) => it.prototype instanceof core.DogearError,
  )) {
    const { status, code } = new Class('');
    expect(read('docs/errors.md')).toContain(`| \`${name}\` | ${status} | \`${code}\` |`);
  }
});

test.each(pages)('the links of %s lead somewhere', (page) => {
  const slug = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .trim()
      .replaceAll(' ', '-');
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(
    ([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return (
        !existsSync(target) ||
        (anchor &&
          !read(target)
            .match(/^#+ .*/gm)
            .map(slug)
            .includes(anchor))
      );
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});
