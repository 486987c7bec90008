import {
  CursorExpiredError,
  DogearError,
  InvalidFilterError,
  SearchChangedError,
  TooManyResultsError,
  UnfinishedSnapshotError,
} from '@dogear/core';
import type { ErrorPageInput } from '@dogear/views';
import type { Changes } from '../links/urls.ts';
import type { ListRequest } from '../list-request.ts';
import { isRead } from '../request.ts';

/** What only the list knows, and an error's page needs. */
type ErrorNotes = Pick<ErrorPageInput, 'options' | 'locale' | 'outcome'>;

/** Given for a failure of `batches()` or `handle()`. */
interface ActionNotes extends Pick<ErrorNotes, 'outcome'> {
  /** For the link back. */
  changes: Changes | undefined;
}

const notes = new WeakMap<object, ErrorNotes>();

export const notesOn = (error: DogearError): ErrorNotes =>
  notes.get(error) ?? { options: {}, locale: undefined };

function restartUrlOf<Request extends object>(
  error: DogearError,
  asked: ListRequest<Request>,
  action: ActionNotes | undefined,
): string | null {
  const isAction = action !== undefined || !isRead(asked.facts);
  const { urls, call } = asked;
  const callKeys = call?.keys ?? [];
  const without = (keys: readonly string[]): string =>
    urls.to({}, Object.fromEntries(keys.map((key) => [key, null])));
  if (error instanceof CursorExpiredError || error instanceof SearchChangedError)
    return without(callKeys);
  if (error instanceof InvalidFilterError) {
    const url = without([...callKeys, error.key, `${error.key}[]`]);
    return url === without(callKeys) ? urls.path : url;
  }
  if (error.status === 500 || (error instanceof TooManyResultsError && !isAction)) return null;
  const sent = asked.pagingValues();
  // In the list's own handler, the snapshot may be newer than the request's cursor.
  const confirm = error instanceof UnfinishedSnapshotError ? error.confirm : null;
  return urls.to(confirm && confirm.cursorId !== sent.cursorId ? confirm : sent, action?.changes);
}

/** Tells an error where the reader can go on, what was done, and which language they read. */
export function annotate<Request extends object>(
  error: unknown,
  asked: ListRequest<Request>,
  action?: ActionNotes,
): unknown {
  if (!(error instanceof DogearError)) return error;
  error.restartUrl = restartUrlOf(error, asked, action);
  const outcome = action?.outcome;
  notes.set(error, { options: asked.list.options, locale: asked.locale(), outcome });
  return error;
}

export const guard = <Request extends object, Result>(
  asked: ListRequest<Request>,
  work: Promise<Result>,
): Promise<Result> => work.catch((error: unknown) => Promise.reject(annotate(error, asked)));
