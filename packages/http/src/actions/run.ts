import {
  type Actions,
  anything,
  type Batches,
  batchRules,
  ConfigError,
  checkOptions,
  type Rule,
  SearchChangedError,
  UnfinishedSnapshotError,
} from '@dogear/core';
import type { Outcome } from '@dogear/views';
import { annotate } from '../errors/notes.ts';
import { type Changes, withPaging } from '../links/urls.ts';
import type { ListRequest } from '../list-request.ts';
import type { ActionOptions } from '../list-type.ts';
import { DONE_KEY } from '../query/added.ts';
import { isRead } from '../request.ts';
import { doneOn, goneQuery, noteDone, readSelection, type SentSelection } from './selection.ts';

const actionRules = { ...batchRules, selection: anything };
const { batchSize, readOnly, ...handleRules } = actionRules;

type ReadOptions = Omit<ActionOptions, 'selection'> & { selection: SentSelection | undefined };

function readOptions<Request extends object>(
  asked: ListRequest<Request>,
  options: ActionOptions,
  rules: Record<string, Rule>,
): ReadOptions {
  checkOptions(options, rules);
  if (!('selection' in options)) return { ...options, selection: undefined };
  if ('only' in options) throw new ConfigError('Give an action "selection" or "only", not both.');
  const selection = readSelection(options.selection, asked.list.prefix);
  // A swap may have replaced the list and left its form, which still names the rows before it.
  const { cursorId } = selection;
  if (cursorId && cursorId !== asked.pagingValues().cursorId) throw new SearchChangedError();
  return { ...options, selection };
}

/** The requests that have been given a batch, by their carriers. */
const acted = new WeakSet<object>();

function fail<Request extends object>(
  asked: ListRequest<Request>,
  read: ReadOptions,
  error: unknown,
): never {
  const { list, facts, query } = asked;
  const outcome: Outcome = acted.has(facts.carrier) ? 'partlyDone' : 'nothingChanged';
  const isRefusal = error instanceof UnfinishedSnapshotError;
  if (isRefusal && error.confirm)
    error.confirmUrl = withPaging(list, query.path, query.sent, error.confirm);
  const changes = isRefusal ? goneQuery(read.selection, error.sparedAreGone) : undefined;
  throw annotate(error, asked, { outcome: read.readOnly ? undefined : outcome, changes });
}

function finish<Request extends object>(asked: ListRequest<Request>, read: ReadOptions): void {
  const id = read.selection?.id;
  if (id && !read.readOnly) noteDone(asked.facts, asked.list.prefix, id);
}

export async function batchesFor<Request extends object, Row>(
  asked: ListRequest<Request>,
  actions: () => Promise<Actions<Row>>,
  options: ActionOptions,
): Promise<Batches<Row>> {
  // A Request that a server action makes up is a GET too, so a selection counts for more.
  const isExport = isRead(asked.facts) && !('selection' in Object(options));
  let read: ReadOptions = { readOnly: Object(options).readOnly ?? isExport, selection: undefined };
  try {
    read = { ...readOptions(asked, options, actionRules), readOnly: read.readOnly };
    const batches = await (await actions()).batches(read);
    const plain = { [Symbol.asyncIterator]: batches[Symbol.asyncIterator] };
    batches[Symbol.asyncIterator] = async function* () {
      try {
        for await (const rows of plain) {
          if (!read.readOnly) acted.add(asked.facts.carrier);
          yield rows;
        }
      } catch (error) {
        fail(asked, read, error);
      }
      finish(asked, read);
    };
    return batches;
  } catch (error) {
    return fail(asked, read, error);
  }
}

/** It is an action even on a GET, since its job may change rows. */
export async function handleFor<Request extends object, Row>(
  asked: ListRequest<Request>,
  actions: () => Promise<Actions<Row>>,
  options: ActionOptions,
): Promise<string> {
  let read: ReadOptions = { selection: undefined };
  try {
    read = readOptions(asked, options, handleRules);
    const handle = await (await actions()).handle(read);
    finish(asked, read);
    return handle;
  } catch (error) {
    return fail(asked, read, error);
  }
}

/** Tells the browser script that its action is done, since a cookie cannot always be set. */
export function doneQuery<Request extends object>(asked: ListRequest<Request>): Changes {
  const id = doneOn(asked);
  return id ? { [DONE_KEY]: id } : {};
}
