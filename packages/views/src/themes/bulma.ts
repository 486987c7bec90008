import { html } from '../html.ts';
import { type Classes, control, list, themeFrom } from './markup.ts';
import type { Theme } from './theme.ts';

const classes: Classes = {
  nav: 'pagination is-centered my-3',
  steps: '',
  pages: 'pagination-list',
  control: {
    link: 'pagination-link is-size-7-mobile',
    current: 'pagination-link is-current is-size-7-mobile',
    disabled: 'is-disabled',
    gap: 'pagination-ellipsis is-size-7-mobile mx-0',
  },
  link: 'is-underlined',
  info: 'my-3',
  notice: 'is-italic',
  sortLink: 'has-text-current',
  form: 'is-inline-flex is-align-items-center is-gap-1 mr-5 mb-2',
  label: 'is-flex is-align-items-center is-gap-1',
  selectBox: 'select',
  select: '',
  input: 'input',
  button: 'button',
  error: 'notification is-warning is-light',
  errorTitle: 'is-size-5 has-text-weight-semibold',
};

/** Bulma wants the steps first and outside the list, and then places them itself. */
export const bulma: Theme = {
  ...themeFrom(classes),
  nav: ({ label, lang, dir, leading, pages, trailing }, theme) =>
    html`<nav class="${classes.nav}" aria-label="${label}" lang="${lang}" dir="${dir}">${[
      [...leading, ...trailing].map((item) => theme.step(item, theme)),
      list(pages, classes.pages, theme),
    ]}</nav>`,
  step(item) {
    const isBack = item.kind === 'first' || item.kind === 'prev';
    const side = isBack ? 'pagination-previous' : 'pagination-next';
    return control(item, item.disabled ? `${side} ${classes.control.disabled}` : side);
  },
};
