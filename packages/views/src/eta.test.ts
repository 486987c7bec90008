import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { ConfigError } from '@dogear/core';
import { Eta } from 'eta';
import express5 from 'express';
import express4 from 'express4';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createTable } from '../../../test/support/table.ts';
import { textOf } from '../test/dom.ts';
import { listen, paginateWith } from '../test/site.ts';
import { useEta } from './eta.ts';

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'dogear-eta-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

describe.for([
  ['Express 4', express4],
  ['Express 5', express5],
])('%s', ([, express]) => {
  async function render(app, view) {
    const list = paginateWith()(() => createTable(30).source());
    app.get(`/${view}`, list, (_, res) => res.render(view, { title: 'Orders' }));
    return (await listen(app)).request(`/${view}`);
  }

  test('renders layouts, includes and locals from a relative folder', async () => {
    const folder = folderWith({
      'layout.eta': '<h1><%= it.site %>: <%= it.title %></h1><%~ it.body %>',
      'orders/index.eta': "<% layout('/layout') %><%~ include('./summary', it) %>",
      'orders/summary.eta': '<%~ it.pager.info() %>',
    });
    const app = express();
    app.locals.site = 'Shop';
    useEta(app, new Eta({ views: relative('.', folder) }));
    expect(textOf((await render(app, 'orders')).body)).toBe(
      'Shop: Orders Showing 1–10 of 30 items.',
    );
  });

  test("uses the app's folder and Eta's extension", async () => {
    const app = express().set('views', folderWith({ 'list.html': '<%= it.page.to %>' }));
    useEta(app, new Eta({ defaultExtension: '.html' }));
    expect((await render(app, 'list')).body).toBe('10');
  });

  test("hands a template's error to Express", async () => {
    const app = express();
    useEta(app, new Eta({ views: folderWith({ 'list.eta': '<%= it.missing.name %>' }) }));
    expect(await render(app, 'list')).toMatchObject({
      status: 500,
      body: expect.stringContaining('TypeError'),
    });
  });

  test.for([
    [true, 'old'],
    [false, 'new'],
  ])('with view cache %s, an edited template reads %s', async ([cache, text]) => {
    const views = folderWith({ 'list.eta': 'old' });
    const app = express().set('view cache', cache);
    useEta(app, new Eta({ views }));
    await render(app, 'list');
    writeFileSync(join(views, 'list.eta'), 'new');
    expect((await render(app, 'list')).body).toBe(text);
  });
});

test.for([
  ['eta', () => useEta(express5(), Eta)],
  ['app', () => useEta(new Eta(), express5())],
  ['views', () => useEta(express5().set('views', ['a', 'b']), new Eta())],
])('a bad %s is refused', ([name, setUp]) => {
  expect(setUp).toThrow(ConfigError);
  expect(setUp).toThrow(`"${name}" must be`);
});
