import {
  CursorExpiredError,
  type DogearError,
  InvalidFilterError,
  SearchChangedError,
  TooManyResultsError,
  UnfinishedSnapshotError,
} from '@dogear/core';
import { linkTo } from './helpers/links.ts';
import { html, render } from './html.ts';
import { fillIn, languageFor } from './i18n/language.ts';
import type { Messages } from './i18n/messages.ts';
import type { ErrorModel } from './model.ts';
import type { PagerOptions } from './options.ts';
import { themeFor } from './themes/index.ts';

/** What an action on the list's rows had done when it failed. */
export type Outcome = 'nothingChanged' | 'partlyDone';

export interface ErrorPageInput {
  options: PagerOptions;
  locale: string | undefined;
  outcome?: Outcome | undefined;
  /** The page that the reader came from, for an error with no `restartUrl`. */
  backUrl?: string | undefined;
  /** Only the `.dogear-error` element, with no document around it. */
  fragment?: boolean;
  /** The id of the Turbo frame that asked. */
  frame?: string | undefined;
  /** Whether the page has the browser load its URL again. */
  reloads?: boolean;
}

type Wording = [kind: ErrorModel['kind'], text: string, link: string];

function wordingOf(error: DogearError, messages: Messages, outcome: Outcome | undefined): Wording {
  const { searchAgain, backToList } = messages;
  if (error instanceof CursorExpiredError) return ['expired', messages.expired, searchAgain];
  if (error instanceof SearchChangedError) return ['changed', messages.changed, searchAgain];
  if (error instanceof TooManyResultsError) return ['tooMany', messages.tooMany, backToList];
  if (error.status === 503)
    return ['unavailable', messages.unavailable, outcome ? backToList : messages.tryAgain];
  if (error instanceof UnfinishedSnapshotError) {
    return error.reason === 'head'
      ? ['unfinished', messages.unfinished, messages.wholeList]
      : ['unfinished', messages.returned, backToList];
  }
  if (!(error instanceof InvalidFilterError)) return ['invalid', messages.invalid, backToList];
  const { key } = error;
  return ['invalid', key ? fillIn(messages.invalidFilter, { key }) : messages.invalid, searchAgain];
}

/** Says what went wrong, what became of the reader's action, and where to go on. */
export function errorPage(error: DogearError, input: ErrorPageInput): string {
  const { options, outcome, frame } = input;
  const { tag: lang, messages } = languageFor(input.locale, options.messages);
  const { dir } = messages;
  const [kind, cause, label] = wordingOf(error, messages, outcome);
  const url = error.restartUrl ?? input.backUrl;
  const role = { key: kind, isCostly: true };
  const link = url ? linkTo(url, error.restartUrl ? label : messages.goBack, {}, role) : null;
  const title = messages[`${kind}Title`];
  const text = outcome ? `${cause} ${messages[outcome]}` : cause;
  const theme = themeFor(options.theme);
  const content = theme.error({ kind, title, text, link, lang, dir }, theme);
  // Outside the theme's part, since htmx selects by this class whatever the theme draws.
  const element = html`<div class="dogear-error" lang="${lang}" dir="${dir}">${content}</div>`;
  if (input.fragment) return render(element);
  return render(html`<!doctype html>
<html lang="${lang}" dir="${dir}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
</head>
<body><main>${[
    frame ? html`<turbo-frame id="${frame}">${element}</turbo-frame>` : element,
    input.reloads && html`<meta http-equiv="refresh" content="0">`,
  ]}</main></body>
</html>
`);
}
