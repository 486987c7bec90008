import { CursorExpiredError } from '@dogear/core';
import { expect, test } from 'vitest';
import { all, textOf } from '../test/dom.ts';
import { site } from '../test/site.ts';
import { errorPage } from './internal.ts';

test("an expired list links to its search, in the reader's language", async () => {
  const { request } = await site(50, { onExpired: 'strict' });
  const { status, body } = await request('/orders?q=a&cursor_id=gone', {
    'accept-language': 'de-AT',
  });
  expect(status).toBe(410);
  expect(body).toMatch(/^<!doctype html>\n<html lang="de" dir="ltr">/);
  expect(all(body, 'title')[0].text).toBe('Diese Liste ist abgelaufen');
  expect(all(body, 'a')).toMatchObject([{ href: '/orders?q=a', text: 'Erneut suchen' }]);
  expect(all(body).filter((element) => element.class === 'dogear-error')).toHaveLength(1);
});

test('too many results ask for a narrower search, as one element under htmx', async () => {
  const { request } = await site(50, { maxIds: 10, onMaxIds: 'raise', theme: 'bootstrap' });
  const { body } = await request('/orders', { 'hx-request': 'true' });
  expect(body).toMatch(/^<div class="dogear-error"[^>]*><div class="alert .*<\/div>$/);
  expect(textOf(body)).toBe('Too many results Narrow your search and try again.');
});

test('a replaced part keeps the class, and an error with no URL has no link', () => {
  const theme = { error: ({ kind, link }) => `${kind} ${link}` };
  const input = { options: { theme }, locale: 'ar' };
  expect(errorPage(new CursorExpiredError(), input).html).toBe(
    '<div class="dogear-error" lang="ar" dir="rtl">expired null</div>',
  );
});
