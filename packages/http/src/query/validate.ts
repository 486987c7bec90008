import { type Awaitable, InvalidFilterError } from '@dogear/core';

/** A query as `filters` gets it. A key that is repeated, or ends in `[]`, has an array. */
export type Query = Record<string, string | string[]>;

interface Issue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

type Verdict<Output> =
  { readonly value: Output; readonly issues?: undefined } | { readonly issues: readonly Issue[] };

/** The part of the Standard Schema interface that is used. */
export interface StandardSchema<Output = unknown> {
  readonly '~standard': { readonly validate: (value: unknown) => Awaitable<Verdict<Output>> };
}

/** A query does not say whether a key is a list: one ticked box looks like a plain value. */
function otherShapes(query: Query): Map<string, string | string[]> {
  const shapes = new Map<string, string | string[]>();
  for (const [key, value] of Object.entries(query)) {
    const distinct = new Set([value].flat().filter(Boolean));
    if (typeof value === 'string') shapes.set(key, [value]);
    else if (distinct.size <= 1) shapes.set(key, [...distinct][0] ?? '');
  }
  return shapes;
}

function keyOf({ path: [first] = [] }: Issue): string {
  return String(typeof first === 'object' ? first.key : (first ?? ''));
}

const refusal = (issue: Issue): Error => new InvalidFilterError(keyOf(issue), issue.message);

/** Bounds the work that one query can cause. */
const MAX_TRIES = 64;

/** Whether a schema took a value that it has no use for, as `.catch()` and coercion do. */
function wantsOtherShape(given: unknown, result: unknown): boolean {
  if (Array.isArray(given)) return result !== undefined && Object(result) !== result;
  return Array.isArray(result) && result.length === 0;
}

/** Gives the schema the query as it came, and then with other shapes for the keys that it refuses. */
export async function bySchema(
  { '~standard': schema }: StandardSchema,
  query: Query,
): Promise<unknown> {
  const shapes = otherShapes(query);
  const tryWith = (keys: readonly string[]): Awaitable<Verdict<unknown>> =>
    schema.validate({ ...query, ...Object.fromEntries(keys.map((key) => [key, shapes.get(key)])) });
  const keys = [...shapes.keys()];
  const tries: string[][] = [[]];
  const refusals = new Map<string, Issue>();
  let fault: Issue | undefined;
  for (const reshaped of tries) {
    const verdict = await tryWith(reshaped);
    const done = new Set(reshaped);
    const others = keys.filter((key) => !done.has(key));
    if (!verdict.issues) {
      const unused = others.filter((key) =>
        wantsOtherShape(query[key], Object(verdict.value)[key]),
      );
      const better = unused.length > 0 ? await tryWith([...reshaped, ...unused]) : verdict;
      return better.issues ? verdict.value : better.value;
    }
    const issues = [...verdict.issues];
    for (const issue of issues) if (!refusals.has(keyOf(issue))) refusals.set(keyOf(issue), issue);
    const [issue] = issues as [Issue];
    // The value itself is at fault if a list was taken and its item refused.
    fault = (issue.path?.length ?? 0) > 1 ? issue : refusals.get(keyOf(issue));
    const refused = new Set(issues.map(keyOf));
    const named = others.filter((key) => refused.has(key));
    // A union names no key, so each is tried: alone first, and then with those after it.
    const unnamed = refused.has('') ? keys.slice(keys.indexOf(reshaped.at(-1) ?? '') + 1) : [];
    const next = named.length > 0 ? [named] : unnamed.map((key) => [key]);
    for (const more of next.slice(0, MAX_TRIES - tries.length)) tries.push([...reshaped, ...more]);
  }
  throw refusal(refusals.get('') ?? (fault as Issue));
}

/** A function that fails on `q=pump&q=pump` wanted one value. */
async function call(parse: (query: Query) => unknown, query: Query): Promise<unknown> {
  try {
    return await parse({ ...query });
  } catch (error) {
    const singles = [...otherShapes(query)].filter(([, value]) => typeof value === 'string');
    if (singles.length === 0) throw error;
    return parse({ ...query, ...Object.fromEntries(singles) });
  }
}

export function byFunction(parse: (query: Query) => unknown, query: Query): Promise<unknown> {
  return call(parse, query).catch((error: unknown) => {
    // What the parse() of zod or valibot throws.
    const issue: Issue | undefined = Object(error).issues?.[0];
    throw typeof issue?.message === 'string' ? refusal(issue) : error;
  });
}
