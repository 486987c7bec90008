import { digestOf, InvalidArgumentError, listOf, type Selection, setMark } from '@dogear/core';
import { MAX_TICKS, type SelectionView, selectionFields } from '@dogear/views';
import type { Changes } from '../links/urls.ts';
import type { ListRequest } from '../list-request.ts';
import { DONE_KEY, GONE_KEY } from '../query/added.ts';
import { termsOf } from '../query/search.ts';
import type { RequestFacts } from '../request.ts';

export interface SentSelection extends Selection {
  /** The script's name for it, by which it learns that the action has been done. */
  id: string | undefined;
  /** For "Select all": the snapshot whose total it showed. */
  cursorId: string | undefined;
}

const garbled = (): Error =>
  new InvalidArgumentError('The fields of the selection are not as the list wrote them.');

function valuesOf(body: unknown, name: string): string[] {
  const { getAll } = Object(body);
  const values: unknown[] =
    getAll instanceof Function ? getAll.call(body, name) : listOf(Object(body)[name]);
  if (values.some((value) => typeof value === 'object')) throw garbled();
  return values.filter((value) => value !== '').map(String);
}

/** In the script's field, the spared rows after this are gone, and so are not in the total. */
const GONE = '/';

/** What a form's fields chose, with the browser script or without it. */
export function readSelection(body: unknown, prefix: string): SentSelection {
  const names = selectionFields(prefix);
  const [id, ...kept] = valuesOf(body, names.kept).at(-1)?.split(' ') ?? [];
  const all = valuesOf(body, names.all).at(-1);
  const [, total, cursorId] = /^(\d{1,15})\.([\w-]*)$/.exec(all ?? '') ?? [];
  if ((all !== undefined && !total) || !/^\w{1,32}$/.test(id ?? 'none')) throw garbled();
  // With no script, "all" means all, whatever else is ticked.
  const isPlain = id === undefined && all === undefined;
  const values = isPlain ? valuesOf(body, names.row) : kept.filter((value) => value !== GONE);
  if (values.length > MAX_TICKS)
    throw new InvalidArgumentError(`At most ${MAX_TICKS} rows can be ticked one by one.`);
  const spared = kept.includes(GONE) ? kept.indexOf(GONE) : kept.length;
  return { id, cursorId, values, all: total ? Number(total) - spared : undefined };
}

/** Tells the script which of the rows that it spared are gone, so that its next count is right. */
export function goneQuery(sent: SentSelection | undefined, areGone: readonly boolean[]): Changes {
  if (!sent?.id || !areGone.includes(true)) return {};
  const bits = Buffer.alloc(Math.ceil(areGone.length / 8));
  for (const [index, isGone] of areGone.entries()) setMark(bits, index, isGone);
  return { [GONE_KEY]: `${sent.id}.${areGone.length}.${bits.toString('base64url')}` };
}

/** The selections whose actions a request has done, by its carrier and their lists' prefixes. */
const done = new WeakMap<object, Map<string, string>>();

export function noteDone(facts: RequestFacts<unknown>, prefix: string, id: string): void {
  done.set(facts.carrier, (done.get(facts.carrier) ?? new Map()).set(prefix, id));
  facts.setCookie?.(`${DONE_KEY}_${id}=1; Path=/; Max-Age=86400; SameSite=Lax`);
}

export const doneOn = <Request extends object>({
  facts,
  list,
}: ListRequest<Request>): string | undefined => done.get(facts.carrier)?.get(list.prefix);

const short = (text: string): string => digestOf(text).slice(0, 16);

/** What the browser script needs to tell whose ticks are whose, and when to forget them. */
export function selectionView<Request extends object>(
  asked: ListRequest<Request>,
  snapshot: Pick<SelectionView, 'cursor' | 'dropped'>,
): SelectionView {
  const { list, search, query, owner } = asked;
  const filters = search.pairs.filter(
    ({ key, raw }) =>
      !list.sortKeys.includes(key) && !query.siblings.othersKeys.has(key) && !/^[^=]*=$/.test(raw),
  );
  return {
    list: short(JSON.stringify([owner, list.name, search.scope.path])),
    search: short(search.terms),
    filters: short(termsOf(search.scope, filters)),
    done: doneOn(asked) ?? query.value(DONE_KEY),
    gone: query.value(GONE_KEY),
    ...snapshot,
  };
}
