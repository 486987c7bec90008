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
import type { Changes } from '../links/urls.ts';
import type { ListRequest } from '../list-request.ts';
import type { ActionOptions } from '../list-type.ts';
import { DONE_KEY } from '../query/added.ts';
import { isRead } from '../request.ts';
import { askToConfirm } from './confirmation.ts';
import { doneOn, noteDone, readSelection, type SentSelection } from './selection.ts';

const actionRules = { ...batchRules, selection: anything };
const { batchSize: _, ...handleRules } = actionRules;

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

async function fail<Request extends object>(
  asked: ListRequest<Request>,
  options: ActionOptions,
  error: unknown,
): Promise<never> {
  const { facts } = asked;
  const outcome: Outcome = acted.has(facts.carrier) ? 'partlyDone' : 'nothingChanged';
  const asks = error instanceof UnfinishedSnapshotError;
  const form = asks ? await askToConfirm(error, asked, options.selection) : undefined;
  throw annotate(error, asked, { outcome: isRead(facts) ? undefined : outcome, form });
}

function finish<Request extends object>(asked: ListRequest<Request>, read: ReadOptions): void {
  const id = read.selection?.id;
  if (id && !isRead(asked.facts)) noteDone(asked.facts, asked.list.prefix, id);
}

export async function batchesFor<Request extends object, Row>(
  asked: ListRequest<Request>,
  actions: () => Promise<Actions<Row>>,
  options: ActionOptions,
): Promise<Batches<Row>> {
  try {
    const read = readOptions(asked, options, actionRules);
    // A GET changes nothing, so an export is not asked.
    read.allowUnfinished ??= isRead(asked.facts);
    const batches = await (await actions()).batches(read);
    const plain = { [Symbol.asyncIterator]: batches[Symbol.asyncIterator] };
    batches[Symbol.asyncIterator] = async function* () {
      try {
        for await (const rows of plain) {
          acted.add(asked.facts.carrier);
          yield rows;
        }
      } catch (error) {
        await fail(asked, options, error);
      }
      finish(asked, read);
    };
    return batches;
  } catch (error) {
    return fail(asked, options, error);
  }
}

/** It asks even on a GET, since its job may change rows. */
export async function handleFor<Request extends object, Row>(
  asked: ListRequest<Request>,
  actions: () => Promise<Actions<Row>>,
  options: ActionOptions,
): Promise<string> {
  try {
    const read = readOptions(asked, options, handleRules);
    const handle = await (await actions()).handle(read);
    finish(asked, read);
    return handle;
  } catch (error) {
    return fail(asked, options, error);
  }
}

/** Where no cookie can tell the browser script that its action is done, the return URL does. */
export function doneQuery<Request extends object>(asked: ListRequest<Request>): Changes {
  const id = asked.facts.setCookie ? undefined : doneOn(asked);
  return id ? { [DONE_KEY]: id } : {};
}
