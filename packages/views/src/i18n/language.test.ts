import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { holds } from '../../../../test/support/property.ts';
import { readDoc } from '../../test/docs.ts';
import { all, textOf } from '../../test/dom.ts';
import { pagerAt } from '../../test/site.ts';
import { isKnownLocale, locales } from '../internal.ts';
import { languageFor } from './language.ts';

test.for([
  ['ru', 0, 'Ничего не найдено.'],
  ['ru', 1, 'Всего 1 запись.'],
  ['ru', 2, 'Всего 2 записи.'],
  ['ru', 5, 'Всего 5 записей.'],
  ['ru', 21, 'Показаны 1–10, всего 21 запись.'],
  ['de', 0, 'Keine Einträge gefunden.'],
  ['de', 1, 'Insgesamt 1 Eintrag.'],
  ['de', 2, 'Insgesamt 2 Einträge.'],
  ['de', 5, 'Insgesamt 5 Einträge.'],
  ['de', 21, 'Einträge 1–10 von 21.'],
  ['de', 1234, 'Einträge 1–10 von 1.234.'],
  ['ja', 0, '検索結果はありません。'],
  ['ja', 1, '検索結果は全1件です。'],
  ['ja', 2, '検索結果は全2件です。'],
  ['ja', 5, '検索結果は全5件です。'],
  ['ja', 21, '検索結果21件中、1〜10件目を表示しています。'],
  ['ar', 2, 'الإجمالي 2 عنصران.'],
])('%s, %i rows', async ([locale, count, sentence]) => {
  expect(textOf((await pagerAt('/orders', count, { locale })).info())).toBe(sentence);
});

test.for([
  ['de-AT', 'de'],
  ['pt_br', 'pt-BR'],
  ['pt-PT', 'pt-BR'],
  ['zh', 'zh-CN'],
  ['zh-Hans-CN', 'zh-CN'],
  ['zh-SG', 'zh-CN'],
  ['zh-TW,en;q=0.9', 'zh-TW'],
  ['zh-HK,zh;q=0.9,ja;q=0.8', 'zh-TW'],
  ['zh-Hant,zh-CN;q=0.9', 'zh-TW'],
  ['no', 'nb'],
  ['no-NO,en;q=0.9', 'nb'],
  ['nn-NO', 'nb'],
  ['iw-IL', 'he'],
  ['in_ID', 'id'],
  ['mo', 'ro'],
  ['cmn-TW', 'zh-TW'],
  ['sr-RS', 'sr'],
  ['sr-Latn-RS,sr;q=0.9,hr;q=0.8', 'hr'],
  ['ja_JP.UTF-8', 'ja'],
  ['sw, fr-CH;q=0.7, ko ; q=0.8, *;q=0.1', 'ko'],
  ['de;q=0, es;q=0.1', 'es'],
  ['fr;q=x', 'en'],
  ['constructor', 'en'],
  ['-'.repeat(100_000), 'en'],
  ['', 'en'],
  [undefined, 'en'],
  [['de'], 'en'],
])('locale %# matches its closest language', ([locale, tag]) => {
  expect(languageFor(locale, undefined).tag).toBe(tag);
});

test('whatever a visitor sends, one of the built-in languages answers', () => {
  const known = Object.values(locales);
  const pieces = fc.oneof(fc.constantFrom('de', 'zh', '-', '_', ',', ';q=', '0.5'), fc.string());
  holds(
    fc.property(fc.array(pieces), (parts) =>
      known.includes(languageFor(parts.join(''), undefined).messages),
    ),
    1000,
  );
});

test('changed and added locales inherit from the closest language, then English', () => {
  const messages = {
    'de-CH': { last: 'Schluss', first: undefined },
    eu: { next: 'Hurrengoa' },
    de: { next: 'Vor' },
    en: { prev: 'Newer' },
  };
  const swiss = languageFor('de-ch', messages);
  expect(swiss.messages).toMatchObject({ first: 'Erste', next: 'Vor', last: 'Schluss' });
  expect(swiss.number(1234)).toBe((1234).toLocaleString('de-CH'));
  expect(languageFor('eu-ES', messages).messages).toMatchObject({
    next: 'Hurrengoa',
    prev: 'Newer',
  });
  expect(languageFor('xx', messages).messages.prev).toBe('Newer');
  expect(languageFor('de', undefined).messages.next).toBe('Weiter');
  expect(languageFor('zh-HK', { 'zh-TW': { next: '下一頁' } }).tag).toBe('zh-TW');
  expect([isKnownLocale('eu', { messages }), isKnownLocale('eu', {})]).toEqual([true, false]);
});

test.for([
  ['es-MX', 'Mostrando 1–10 de 12,345 elementos.'],
  ['es', 'Mostrando 1–10 de 12.345 elementos.'],
  ['es_mx.UTF-8', 'Mostrando 1–10 de 12,345 elementos.'],
  ['sw-KE,es-MX;q=0.8', 'Mostrando 1–10 de 12,345 elementos.'],
  ['en-DE', 'Showing 1–10 of 12.345 items.'],
  ['eu-ES', 'Showing 1–10 of 12,345 items.'],
  ['ar-EG', 'عرض ١ إلى ١٠، والإجمالي ١٢٬٣٤٥ عنصرًا.'],
])("numbers follow the reader's region in %s", async ([locale, sentence]) => {
  const pager = await pagerAt('/orders', 12_345, {}, { 'accept-language': locale });
  expect(textOf(pager.info())).toBe(sentence);
});

test.for([
  ['he', {}, 'rtl'],
  ['ur', {}, 'rtl'],
  ['dv', {}, 'rtl'],
  ['az-Arab', {}, 'rtl'],
  ['sw', {}, 'ltr'],
  ['ur', { dir: 'ltr' }, 'ltr'],
])('%s, added with %j, runs %s', async ([locale, own, dir]) => {
  const messages = { [locale]: { next: 'x', ...own } };
  const pager = await pagerAt('/orders', 50, { locale, messages });
  expect(all(pager.nav())[0]).toMatchObject({ lang: locale, dir });
});

test("an app's own Norwegian is found under any of its names", async () => {
  const options = { locale: 'nb-NO', itemName: { no: 'ordrer' } };
  expect(textOf((await pagerAt('/orders', 5, options)).info())).toContain('5 ordrer');
  expect(languageFor('nn-NO', { nn: { prev: 'Førre' } }).messages).toMatchObject({
    prev: 'Førre',
    next: locales.nb.next,
  });
});

test('the message of a refusal may have plural forms', async () => {
  const messages = { en: { chosen: { one: 'One is left.', other: '{total} are left.' } } };
  expect(textOf((await pagerAt('/orders', 5, { messages })).info())).toBe('5 items in all.');
});

test('there are forty languages, and all but English say that a model translated them', () => {
  const tags = Object.keys(locales);
  expect(new Set(tags.map((tag) => new Intl.Locale(tag).language)).size).toBe(40);
  const textFor = (tag) => readFileSync(new URL(`locales/${tag}.ts`, import.meta.url), 'utf8');
  expect(tags.filter((tag) => !textFor(tag).includes('Model-translated'))).toEqual(['en']);
});

describe.for(Object.entries(locales))('%s', ([locale, messages]) => {
  const formsOf = (message) => (typeof message === 'string' ? { other: message } : message);

  test('has every message, with the placeholders of the English one', () => {
    expect(Object.keys(messages)).toEqual(Object.keys(locales.en));
    for (const [key, message] of Object.entries(messages)) {
      for (const text of Object.values(formsOf(message))) {
        // "Nothing found" needs no noun.
        const isOptional = (name) => key === 'empty' && name === '{items}';
        const namesIn = (it) =>
          (it.match(/\{.*?\}/g) ?? []).filter((name) => !isOptional(name)).sort();
        expect(text, key).not.toBe('');
        expect(namesIn(text), key).toEqual(namesIn(formsOf(locales.en[key]).other));
      }
    }
  });

  test('has every plural form', () => {
    const { pluralCategories } = new Intl.PluralRules(locale).resolvedOptions();
    for (const [key, message] of Object.entries(messages)) {
      if (typeof message === 'string' && key !== 'items') continue;
      expect(Object.keys(formsOf(message)).sort(), key).toEqual(pluralCategories.sort());
    }
  });

  test('fills its placeholders, and marks its language and direction', async () => {
    const pager = await pagerAt('/orders?sort=id', 50, { locale, maxIds: 30 });
    expect(pager.info({ newCount: 2 }) + pager.sortLink('id')).not.toMatch(/[{}]/);
    const dir = ['ar', 'fa', 'he'].includes(locale) ? 'rtl' : 'ltr';
    for (const helper of ['nav', 'info', 'jumpForm', 'perPageForm', 'nextLink', 'moreLink'])
      expect(all(pager[helper]())[0]).toMatchObject({ lang: locale, dir });
    expect(all(pager.checkbox())[0].lang).toBe(locale);
  });

  test('keeps the number beside an item name that has no plural forms', async () => {
    const pager = await pagerAt('/orders', 2, { locale, itemName: 'x' });
    const { text, notices } = pager.model({ newCount: 2 }).summary;
    for (const sentence of [text, notices[0].text])
      expect(sentence).toContain((2).toLocaleString(locale));
  });
});

test('the docs name every locale', () => {
  const names = Object.keys(locales);
  expect(names.filter((name) => !readDoc('helpers').includes(`\`${name}\``))).toEqual([]);
});
