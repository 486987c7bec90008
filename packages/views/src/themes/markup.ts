import {
  type Attributes,
  attributes,
  type Content,
  escapeText,
  Html,
  html,
  render,
} from '../html.ts';
import type { FormModel, LinkModel, NavItem } from '../model.ts';
import type { Theme } from './theme.ts';

type ByState = Readonly<Record<'link' | 'current' | 'disabled' | 'gap', string>>;

/** The built-in themes share their markup, and differ in these class names. */
export interface Classes {
  nav: string;
  steps: string;
  pages: string;
  /** The list item around each of the nav's controls. */
  item?: ByState;
  /** Hides a list item on a phone. */
  far: string;
  control: ByState;
  link: string;
  moreLink: string;
  info: string;
  notice: string;
  sortLink: string;
  form: string;
  label: string;
  /** The element around a select. */
  selectBox?: string;
  select: string;
  input: string;
  button: string;
  checkbox: string;
  selection: string;
  /** It must not set `display`, which would undo `hidden`. */
  clear: string;
  error: string;
  errorTitle: string;
  errorText: string;
}

function stateOf(item: NavItem): keyof ByState {
  if (item.gap) return 'gap';
  if (item.disabled) return 'disabled';
  return item.current ? 'current' : 'link';
}

function anchor(link: LinkModel, own: Attributes, content: Content = link.label): Html {
  return html`<a${attributes(own, { href: link.url }, link.attributes)}>${content}</a>`;
}

/** A step or a number. With nowhere to go it keeps its slot, as a disabled link. */
export function control(item: NavItem, className: string): Html {
  const { url, rel, label, current } = item;
  if (url === null) return anchor(item, { class: className, role: 'link', 'aria-disabled': true });
  if (current || Object.keys(item.attributes).length > 0)
    return anchor(item, { class: className, rel, 'aria-current': current ? 'page' : null });
  // Most of a nav has nothing to merge, and a nav is on every page.
  const own = `class="${className}"${rel ? ` rel="${escapeText(rel)}"` : ''}`;
  return new Html(`<a ${own} href="${escapeText(url)}">${escapeText(label)}</a>`);
}

export function list(
  items: NavItem[],
  group: 'steps' | 'pages',
  classes: Classes,
  theme: Theme,
): Content {
  let entries = '';
  for (const item of items) {
    const part = item.kind === 'page' || item.kind === 'gap' ? theme[item.kind] : theme.step;
    const own = classes.item?.[stateOf(item)];
    const names = item.far ? (own ? `${own} ` : '') + classes.far : own;
    // Hidden here, so that a replaced gap is not read out either.
    const hidden = item.gap ? ' aria-hidden="true"' : '';
    entries += `<li${names ? ` class="${names}"` : ''}${hidden}>${render(part(item, theme))}</li>`;
  }
  return entries !== '' && html`<ul class="${classes[group]}">${new Html(entries)}</ul>`;
}

export function hiddenFields(fields: FormModel['hidden']): Html[] {
  return fields.map(
    ({ name, value }) => html`<input type="hidden" name="${name}" value="${value}">`,
  );
}

// The label wraps its field, so that any number of forms can share a page with no ids.
function form(model: FormModel, classes: Classes, field: Html): Html {
  const { action, lang, dir } = model;
  // After Back, a browser would otherwise put the reader's last choice over another page's rows.
  const own = { class: classes.form, method: 'get', action, lang, dir, autocomplete: 'off' };
  const button = attributes({ class: classes.button, type: 'submit' }, model.submitAttributes);
  return html`<form${attributes(own, model.attributes)}>${[
    hiddenFields(model.hidden),
    html`<label class="${classes.label}">${model.label} ${field}</label> `,
    html`<button${button}>${model.submit}</button>`,
  ]}</form>`;
}

const ARROWS = { asc: '▲', desc: '▼' };

export function themeFrom(classes: Classes): Theme {
  const styled = (item: NavItem): Html => control(item, classes.control[stateOf(item)]);
  return {
    nav: ({ label, lang, dir, leading, pages, trailing }, theme) =>
      html`<nav class="${classes.nav}" aria-label="${label}" lang="${lang}" dir="${dir}">${[
        list(leading, 'steps', classes, theme),
        list(pages, 'pages', classes, theme),
        list(trailing, 'steps', classes, theme),
      ]}</nav>`,
    step: styled,
    page: styled,
    gap: ({ label }) => html`<span class="${classes.control.gap}">${label}</span>`,
    link: (link) => anchor(link, { class: classes.link }),
    moreLink: (link) => anchor(link, { class: classes.moreLink }),
    info: ({ text, notices, refresh, lang, dir, ...model }, theme) =>
      html`<p${attributes({ class: classes.info, lang, dir }, model.attributes)}>${[
        text,
        notices.map((notice) => html` <span class="${classes.notice}">${notice.text}</span>`),
        refresh && [' ', theme.link(refresh, theme)],
      ]}</p>`,
    sortLink: (link) =>
      anchor(link, { class: classes.sortLink, 'aria-label': link.ariaLabel }, [
        link.label,
        link.direction && html`&nbsp;<small aria-hidden="true">${ARROWS[link.direction]}</small>`,
      ]),
    perPageForm(model) {
      const options = model.choices.map(
        ({ value, label, selected }) =>
          html`<option value="${value}"${selected && html` selected`}>${label}</option>`,
      );
      const own = attributes({ class: classes.select, name: model.name }, model.fieldAttributes);
      const select = html`<select${own}>${options}</select>`;
      const box = attributes({ class: classes.selectBox });
      return form(model, classes, html`<span${box}>${select}</span>`);
    },
    jumpForm(model) {
      const { name, value, max } = model;
      const own = { class: classes.input, type: 'number', name, value, min: 1, max };
      const input = html`<input${attributes(own, model.fieldAttributes)} required>`;
      return form(model, classes, html`<span>${input}</span>`);
    },
    checkbox: (box) => html`<input${attributes({ class: classes.checkbox }, box.attributes)}>`,
    selection: ({ all, countLink, clear, ...model }, theme) =>
      html`<div${attributes({ class: classes.selection }, model.attributes)}>${[
        all.label
          ? html`<label class="${classes.label}">${theme.checkbox(all, theme)} ${all.label}</label> `
          : html`<input${attributes(all.attributes)}>`,
        countLink && [theme.link(countLink, theme), ' '],
        html`<button${attributes({ class: classes.clear }, clear.attributes)}>${clear.label}</button> `,
        html`<span${attributes(model.countAttributes)}></span>`,
        html`<input${attributes(model.fieldAttributes)}>`,
      ]}</div>`,
    error: ({ title, text, link }, theme) =>
      html`<div class="${classes.error}" role="alert">${[
        html`<h1 class="${classes.errorTitle}">${title}</h1>`,
        html`<p class="${classes.errorText}">${text}</p>`,
        link && theme.link(link, theme),
      ]}</div>`,
  };
}
