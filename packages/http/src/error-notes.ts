import {
  type Batches,
  CursorExpiredError,
  DogearError,
  InvalidFilterError,
  SearchChangedError,
  seamToEnd,
  TooManyResultsError,
  UnfinishedSnapshotError,
} from '@dogear/core';
import type { ErrorPageInput, Outcome, PagerOptions } from '@dogear/views';
import { isRead } from './request.ts';
import type { Spot, Urls } from './urls.ts';

type Notes = Pick<ErrorPageInput, 'options' | 'locale' | 'outcome'>;

const notes = new WeakMap<object, Notes>();

export const notesOn = (error: DogearError): Notes =>
  notes.get(error) ?? { options: {}, locale: undefined };

/** What an error needs of the list's reading of the request. */
interface Reading {
  facts: { method: string; carrier: object };
  urls: Urls;
  options: PagerOptions;
  spot(): Spot;
  locale(): string | undefined;
}

/** What the list was asked for. */
interface Occasion {
  /** More query keys that are no filters. */
  omit?: readonly string[];
  /** The snapshot's rows to act on or to export, and not a page of them. */
  isAction?: boolean;
}

/** The requests that have been given a batch, by their carriers. */
const acted = new WeakSet<object>();

function wayOn(error: DogearError, reading: Reading, occasion: Occasion): string | null {
  const { facts, urls } = reading;
  const { omit = [], isAction = !isRead(facts) } = occasion;
  const without = (keys: readonly string[]): string =>
    urls.to({}, Object.fromEntries(keys.map((key) => [key, null])));
  if (error instanceof CursorExpiredError || error instanceof SearchChangedError)
    return without(omit);
  if (error instanceof InvalidFilterError) {
    const url = without([...omit, error.key, `${error.key}[]`]);
    return url === without(omit) ? urls.path : url;
  }
  if (error instanceof UnfinishedSnapshotError && error.reason === 'head') {
    const cursorId = reading.spot().cursorId ?? '';
    return urls.to({ cursorId, seam: seamToEnd(cursorId) });
  }
  return error.status === 500 || (error instanceof TooManyResultsError && !isAction)
    ? null
    : urls.to(reading.spot());
}

function outcomeOf({ facts }: Reading, { isAction }: Occasion): Outcome | undefined {
  // A handler that draws the list after a POST has done its own work by then.
  if (!isAction || isRead(facts)) return undefined;
  return acted.has(facts.carrier) ? 'partlyDone' : 'nothingChanged';
}

/** Gives an error what only its list knows: where to go on, what was done, and in which language. */
export function annotate(error: unknown, reading: Reading, occasion: Occasion = {}): unknown {
  if (!(error instanceof DogearError)) return error;
  error.restartUrl = wayOn(error, reading, occasion);
  const outcome = outcomeOf(reading, occasion);
  notes.set(error, { options: reading.options, locale: reading.locale(), outcome });
  return error;
}

/** Annotates a refusal of the batches, and a failure while they are read. */
export async function annotated<Row>(
  pending: Promise<Batches<Row>>,
  reading: Reading,
): Promise<Batches<Row>> {
  const fail = (error: unknown): never => {
    throw annotate(error, reading, { isAction: true });
  };
  const batches = await pending.catch(fail);
  const plain = { [Symbol.asyncIterator]: batches[Symbol.asyncIterator] };
  batches[Symbol.asyncIterator] = async function* () {
    try {
      for await (const rows of plain) {
        acted.add(reading.facts.carrier);
        yield rows;
      }
    } catch (error) {
      fail(error);
    }
  };
  return batches;
}
