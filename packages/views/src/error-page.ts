import { CursorExpiredError, type TooManyResultsError } from '@dogear/core';
import { linkTo } from './helpers/links.ts';
import { html, render } from './html.ts';
import { languageFor } from './i18n/language.ts';
import type { ErrorModel } from './model.ts';
import type { PagerOptions } from './options.ts';
import { themeFor } from './themes/index.ts';

export interface ErrorPageInput {
  options: PagerOptions;
  locale: string | undefined;
  /** Only the `.dogear-error` element, with no document around it. */
  fragment: boolean;
}

/** The "search again" or "narrow your search" page. */
export function errorPage(
  error: CursorExpiredError | TooManyResultsError,
  { options, locale, fragment }: ErrorPageInput,
): string {
  const { tag: lang, messages } = languageFor(locale, options.messages);
  const { dir } = messages;
  const isExpired = error instanceof CursorExpiredError;
  const kind = isExpired ? 'expired' : 'tooMany';
  const link =
    isExpired && error.restartUrl ? linkTo(error.restartUrl, messages.searchAgain, {}) : null;
  const title = messages[`${kind}Title`];
  const model: ErrorModel = { kind, title, text: messages[kind], link, lang, dir };
  const theme = themeFor(options.theme);
  // Outside the theme's part, since htmx selects by this class whatever the theme draws.
  const element = html`<div class="dogear-error" lang="${lang}" dir="${dir}">${theme.error(model, theme)}</div>`;
  if (fragment) return render(element);
  return render(html`<!doctype html>
<html lang="${lang}" dir="${dir}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
</head>
<body><main>${element}</main></body>
</html>
`);
}
