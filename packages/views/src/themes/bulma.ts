import { html } from '../html.ts';
import { type Classes, control, list, themeFrom } from './markup.ts';
import type { Theme } from './theme.ts';

const classes: Classes = {
  nav: 'pagination is-centered my-3',
  steps: '',
  pages: 'pagination-list column is-full-mobile is-flex p-0',
  far: 'is-hidden-mobile',
  control: {
    link: 'pagination-link',
    current: 'pagination-link is-current',
    disabled: 'is-disabled',
    gap: 'pagination-ellipsis mx-0',
  },
  link: 'is-underlined is-inline-block',
  moreLink: 'button is-fullwidth my-3',
  info: 'my-3',
  notice: 'is-italic',
  sortLink: 'has-text-current',
  form: 'is-inline-flex is-align-items-center is-gap-1 mr-5 mb-2',
  label: 'is-flex is-align-items-center is-gap-1',
  selectBox: 'select',
  select: '',
  input: 'input',
  button: 'button',
  checkbox: 'm-2',
  selection: 'is-flex is-flex-wrap-wrap is-align-items-center is-column-gap-2 my-2',
  clear: 'is-underlined is-clickable is-size-6 has-text-current py-2',
  error: 'notification is-warning is-light',
  errorTitle: 'is-size-5 has-text-weight-semibold',
  errorText: 'mb-2',
};

/** Bulma wants the steps outside the list. They stand where it shows them, for the keyboard. */
export const bulma: Theme = {
  ...themeFrom(classes),
  nav: ({ label, lang, dir, leading, pages, trailing }, theme) =>
    html`<nav class="${classes.nav}" aria-label="${label}" lang="${lang}" dir="${dir}">${[
      leading.map((item) => theme.step(item, theme)),
      list(pages, 'pages', classes, theme),
      trailing.map((item) => theme.step(item, theme)),
    ]}</nav>`,
  step(item) {
    const isBack = item.kind === 'first' || item.kind === 'prev';
    const side = isBack ? 'pagination-previous' : 'pagination-next';
    return control(item, item.disabled ? `${side} ${classes.control.disabled}` : side);
  },
};
