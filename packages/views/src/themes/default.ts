import { themeFrom } from './markup.ts';
import type { Theme } from './theme.ts';

/** Styled by `dogear/style.css`, which reads the current and disabled states from ARIA. */
export const plain: Theme = themeFrom({
  nav: 'dogear-nav',
  steps: 'dogear-steps',
  pages: 'dogear-pages',
  far: 'dogear-far',
  control: {
    link: 'dogear-control',
    current: 'dogear-control',
    disabled: 'dogear-control',
    gap: 'dogear-gap',
  },
  link: 'dogear-link',
  moreLink: 'dogear-control dogear-more',
  info: 'dogear-info',
  notice: 'dogear-notice',
  sortLink: 'dogear-sort',
  form: 'dogear-form',
  label: 'dogear-label',
  select: 'dogear-field',
  input: 'dogear-field',
  button: 'dogear-control',
  checkbox: 'dogear-checkbox',
  selection: 'dogear-selection',
  clear: 'dogear-link dogear-clear',
  error: 'dogear-alert',
  errorTitle: 'dogear-alert-title',
  errorText: 'dogear-alert-text',
});
