import { themeFrom } from './markup.ts';
import type { Theme } from './theme.ts';

export const bootstrap: Theme = themeFrom({
  nav: 'd-flex flex-wrap justify-content-between justify-content-md-start gap-2 my-3',
  steps: 'pagination mb-0',
  pages: 'pagination flex-wrap text-center col-12 col-md-auto order-last order-md-0 mb-0',
  item: {
    link: 'page-item flex-fill',
    current: 'page-item flex-fill active',
    disabled: 'page-item flex-fill disabled',
    gap: 'page-item flex-fill disabled',
  },
  control: {
    link: 'page-link px-2 px-md-3',
    current: 'page-link px-2 px-md-3',
    disabled: 'page-link px-2 px-md-3',
    gap: 'page-link px-2 px-md-3',
  },
  link: 'link-body-emphasis',
  info: 'my-3',
  notice: 'text-body-secondary',
  sortLink: 'link-body-emphasis text-decoration-none',
  form: 'd-inline-flex align-items-center gap-2 me-4 mb-2',
  label: 'd-flex align-items-center gap-2 text-nowrap',
  select: 'form-select',
  input: 'form-control',
  button: 'btn btn-secondary',
  error: 'alert alert-warning',
  errorTitle: 'alert-heading h5',
});
