import { ConfigError, CursorExpiredError } from '@dogear/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { holds } from '../../../test/support/property.ts';
import { all, tree } from '../test/dom.ts';
import { site } from '../test/site.ts';
import { attributes, errorPage, html, locales, themes } from './internal.ts';

const NASTY = [
  '"',
  "'",
  '<',
  '>',
  '&',
  '&amp;',
  '<b>',
  '</a>',
  '<!--',
  '"><script>',
  '$&',
  '`',
  '\\',
];
const text = fc
  .array(fc.oneof(fc.constantFrom(...NASTY), fc.stringMatching(/^[!-~]$/)), { minLength: 1 })
  .map((pieces) => pieces.join(''));

/** Elements and attribute names, with none of the text. */
const shape = (markup) => all(markup).map((element) => `${element.tag} ${Object.keys(element)}`);

test.for(Object.keys(themes))('in %s, no text becomes markup', async (theme) => {
  const { open } = await site(50, { theme });

  async function draw([key, value, word]) {
    // The last pair is sent raw, as a client that is not a browser may.
    const query = `k${encodeURIComponent(key)}=${encodeURIComponent(value)}&raw=${value.replace(/[#&]/g, '')}`;
    const { pager, page } = await open(`/orders?page=2&${query}`);
    page.takenAt = new Date(0);
    const shared = {
      fragment: word,
      htmx: { target: '#orders' },
      attributes: (url) => ({ title: word, class: word, 'hx-get': url }),
    };
    const labelled = { ...shared, label: word };
    const messages = {
      en: Object.fromEntries(Object.keys(locales.en).map((name) => [name, word])),
    };
    const expired = Object.assign(new CursorExpiredError(), { restartUrl: word });
    return [
      pager.nav(labelled),
      pager.info({ ...shared, itemName: word }),
      pager.prevLink(labelled),
      pager.nextLink(labelled),
      pager.moreLink(labelled),
      pager.relLinks(),
      pager.sortLink(word, word, { ...shared, isDefault: true }),
      pager.perPageForm(labelled),
      pager.jumpForm(labelled),
      pager.nav({ theme: { page: () => word, step: () => ({ toString: () => word }) } }),
      errorPage(expired, { options: { theme, messages }, locale: word, frame: word }),
    ].join('');
  }

  const harmless = shape(await draw(['a', 'a', 'a']));
  await holds(
    fc.asyncProperty(fc.tuple(text, text, text), async ([key, value, word]) => {
      const markup = await draw([key, value, word]);
      expect(shape(markup)).toEqual(harmless);
      expect(all(markup, 'input')[0]).toMatchObject({ name: `k${key}`, value });
      expect(all(markup, 'a')[0].title).toBe(word);
      expect(all(markup, 'p')[0].text).toContain(`50 ${word}.`);
    }),
    30,
  );
});

test('an attribute name is refused, or is read back as that one attribute', () => {
  const names = fc.oneof(text, fc.string(), fc.stringMatching(/^[a-z@:][\w:.-]{0,6}[ =/\n]?$/));
  holds(
    fc.property(names, text, (name, value) => {
      let markup: string;
      try {
        markup = String(html`<i${attributes({ [name]: value })}></i>`);
      } catch (error) {
        return error instanceof ConfigError;
      }
      expect(tree(markup)).toEqual([
        { tag: 'i', attrs: { [name.toLowerCase()]: value }, children: [] },
      ]);
    }),
    500,
  );
});

test('html nests, joins arrays, keeps 0 and drops what is missing', () => {
  expect(String(html`<p>${[html`<br>`, ['<br>', 0], null, undefined, false]}</p>`)).toBe(
    '<p><br>&lt;br&gt;0</p>',
  );
});

test('half a surrogate pair in a fragment does not throw', async () => {
  const { pager } = await (await site(50)).open();
  expect(pager.url(3, { fragment: '\ud83d' })).toMatch(/#%EF%BF%BD$/);
});
