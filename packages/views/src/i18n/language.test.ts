import fc from 'fast-check';
import { expect, test } from 'vitest';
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
  ['ar', 2, 'الإجمالي عنصران.'],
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
  ['zh-TW,en;q=0.9', 'en'],
  ['zh-HK,zh;q=0.9,ja;q=0.8', 'ja'],
  ['zh-Hant,zh-CN;q=0.9', 'zh-CN'],
  ['ja_JP.UTF-8', 'ja'],
  ['nl, fr-CH;q=0.7, ko ; q=0.8, *;q=0.1', 'ko'],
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

test('whatever a visitor sends, one of the same few languages answers', () => {
  const known = Object.keys(locales).map((tag) => languageFor(tag, undefined));
  const pieces = fc.oneof(fc.constantFrom('de', 'zh', '-', '_', ',', ';q=', '0.5'), fc.string());
  holds(
    fc.property(fc.array(pieces), (parts) =>
      known.includes(languageFor(parts.join(''), undefined)),
    ),
    1000,
  );
});

test('changed and added locales inherit from the closest language, then English', () => {
  const messages = {
    'de-CH': { last: 'Schluss', first: undefined },
    ca: { next: 'Següent' },
    de: { next: 'Vor' },
    en: { prev: 'Newer' },
  };
  const swiss = languageFor('de-ch', messages);
  expect(swiss.messages).toMatchObject({ first: 'Erste', next: 'Vor', last: 'Schluss' });
  expect(swiss.number(1234)).toBe((1234).toLocaleString('de-CH'));
  expect(languageFor('ca-ES', messages).messages).toMatchObject({ next: 'Següent', prev: 'Newer' });
  expect(languageFor('xx', messages).messages.prev).toBe('Newer');
  expect(languageFor('de', undefined).messages.next).toBe('Weiter');
  expect(languageFor('zh-HK', { 'zh-TW': { next: '下一頁' } }).tag).toBe('zh-TW');
  expect([isKnownLocale('ca', { messages }), isKnownLocale('ca', {})]).toEqual([true, false]);
});

test.for(Object.keys(locales))(
  '%s fills every placeholder and marks its language',
  async (locale) => {
    const placeholders = (message) =>
      (message.other ?? message).match(/\{(from|to|total|count|ago|label|key)\}/g)?.sort();
    for (const [key, message] of Object.entries(locales[locale])) {
      expect(placeholders(message), key).toEqual(placeholders(locales.en[key]));
    }
    const pager = await pagerAt('/orders?sort=id', 50, { locale, maxIds: 30 });
    expect(pager.info() + pager.sortLink('id')).not.toMatch(/[{}]/);
    for (const markup of [pager.nav(), pager.info(), pager.jumpForm(), pager.perPageForm()]) {
      expect(all(markup)[0]).toMatchObject({ lang: locale, dir: locale === 'ar' ? 'rtl' : 'ltr' });
    }
  },
);

test('the docs name every locale and message', () => {
  const names = [...Object.keys(locales), ...Object.keys(locales.en)];
  expect(names.filter((name) => !readDoc('helpers').includes(`\`${name}\``))).toEqual([]);
});
