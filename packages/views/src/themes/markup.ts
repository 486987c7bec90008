import { type Attributes, attributes, type Content, type Html, html } from '../html.ts';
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
  control: ByState;
  link: string;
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
  error: string;
  errorTitle: string;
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
  return anchor(
    item,
    item.disabled
      ? { class: className, role: 'link', 'aria-disabled': true }
      : { class: className, rel: item.rel, 'aria-current': item.current ? 'page' : null },
  );
}

export function list(
  items: NavItem[],
  className: string,
  theme: Theme,
  byState?: ByState,
): Content {
  const entries = items.map((item) => {
    const part = item.kind === 'page' || item.kind === 'gap' ? theme[item.kind] : theme.step;
    const state = byState && html` class="${byState[stateOf(item)]}"`;
    // Hidden here, so that a replaced gap is not read out either.
    return html`<li${state}${item.gap && html` aria-hidden="true"`}>${part(item, theme)}</li>`;
  });
  return items.length > 0 && html`<ul class="${className}">${entries}</ul>`;
}

export function hiddenFields(fields: FormModel['hidden']): Html[] {
  return fields.map(
    ({ name, value }) => html`<input type="hidden" name="${name}" value="${value}">`,
  );
}

// The label wraps its field, so that any number of forms can share a page with no ids.
function form(model: FormModel, classes: Classes, field: Html): Html {
  const { action, lang, dir } = model;
  const own = { class: classes.form, method: 'get', action, lang, dir };
  return html`<form${attributes(own, model.attributes)}>${[
    hiddenFields(model.hidden),
    html`<label class="${classes.label}">${model.label} ${field}</label> `,
    html`<button class="${classes.button}" type="submit">${model.submit}</button>`,
  ]}</form>`;
}

const ARROWS = { asc: '▲', desc: '▼' };

export function themeFrom(classes: Classes): Theme {
  const styled = (item: NavItem): Html => control(item, classes.control[stateOf(item)]);
  return {
    nav: ({ label, lang, dir, leading, pages, trailing }, theme) =>
      html`<nav class="${classes.nav}" aria-label="${label}" lang="${lang}" dir="${dir}">${[
        list(leading, classes.steps, theme, classes.item),
        list(pages, classes.pages, theme, classes.item),
        list(trailing, classes.steps, theme, classes.item),
      ]}</nav>`,
    step: styled,
    page: styled,
    gap: ({ label }) => html`<span class="${classes.control.gap}">${label}</span>`,
    link: (link) => anchor(link, { class: classes.link }),
    info: ({ text, notices, refresh, lang, dir }, theme) =>
      html`<p class="${classes.info}" lang="${lang}" dir="${dir}">${[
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
      const select = html`<select class="${classes.select}" name="${model.name}">${options}</select>`;
      const box = attributes({ class: classes.selectBox });
      return form(model, classes, html`<span${box}>${select}</span>`);
    },
    jumpForm(model) {
      const { name, value, max } = model;
      const own = { class: classes.input, type: 'number', name, value, min: 1, max };
      return form(model, classes, html`<span><input${attributes(own)} required></span>`);
    },
    error: ({ title, text, link }, theme) =>
      html`<div class="${classes.error}" role="alert">${[
        html`<h1 class="${classes.errorTitle}">${title}</h1>`,
        html`<div>${text}${link && [' ', theme.link(link, theme)]}</div>`,
      ]}</div>`,
  };
}
