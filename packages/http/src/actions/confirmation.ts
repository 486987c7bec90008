import type { UnfinishedSnapshotError } from '@dogear/core';
import type { RepeatedForm } from '@dogear/views';
import { withPaging } from '../links/urls.ts';
import type { ListRequest } from '../list-request.ts';
import { isRead, type RequestFacts } from '../request.ts';

type HiddenField = RepeatedForm['hidden'][number];

/** The fields from which a body parser makes this value again. */
function fieldsOf(name: string, value: unknown, mayNest: boolean): HiddenField[] {
  if (value === undefined || value === null) return [];
  if (typeof value !== 'object') return [{ name, value: String(value) }];
  if (value instanceof Date) return [{ name, value: value.toISOString() }];
  const isList = Array.isArray(value) && value.every((item) => typeof item !== 'object');
  const itemName = mayNest && isList && value.length === 1 ? `${name}[]` : name;
  return Object.entries(value).flatMap(([key, member]) =>
    fieldsOf(isList ? itemName : name ? `${name}[${key}]` : key, member, mayNest),
  );
}

/** The request's own form. Undefined if a page cannot send it again, as with a file. */
async function formOf(
  facts: RequestFacts<unknown>,
  selection: unknown,
): Promise<RepeatedForm | undefined> {
  if (isRead(facts)) return { method: 'get', hidden: [] };
  const type = facts.headers['content-type'];
  const isForm = type === undefined || /^application\/x-www-form-urlencoded\b/i.test(type);
  if (facts.method !== 'POST' || !isForm) return undefined;
  const given = await facts.body();
  const body = given === null && type ? selection : (given ?? {});
  if (body === undefined) return undefined;
  const pairs =
    typeof body === 'string' || Buffer.isBuffer(body) ? new URLSearchParams(String(body)) : body;
  const hidden =
    Symbol.iterator in Object(pairs)
      ? Array.from(pairs as Iterable<[string, string]>, ([name, value]) => ({ name, value }))
      : fieldsOf('', body, facts.mayNestBody ?? false);
  return { method: 'post', hidden };
}

/** Gives the error its `confirmUrl`, and returns the form that a page needs to send there. */
export async function askToConfirm<Request extends object>(
  error: UnfinishedSnapshotError,
  { list, facts, query }: ListRequest<Request>,
  selection: unknown,
): Promise<RepeatedForm | undefined> {
  if (!error.confirm) return undefined;
  error.confirmUrl = withPaging(list, query.path, query.sent, error.confirm);
  return formOf(facts, selection);
}
