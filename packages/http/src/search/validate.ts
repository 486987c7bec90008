import { InvalidFilterError } from '@dogear/core';
import type { Issue, Query, StandardSchema } from '../filters-option.ts';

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

/** Every choice of at least one key, the smallest first. */
function* choicesOf(keys: string[], smaller: string[][] = [[]]): Generator<string[], undefined> {
  const choices: string[][] = [];
  for (const choice of smaller) {
    for (const key of keys.slice(keys.indexOf(choice.at(-1) ?? '') + 1)) {
      choices.push([...choice, key]);
      yield [...choice, key];
    }
  }
  if (choices.length > 0) yield* choicesOf(keys, choices);
}

/**
 * A key that the schema refuses, or has no use for, is tried in its other shape. A union does not say
 * which key it refuses, so there each choice of keys is tried.
 */
export async function bySchema(
  { '~standard': schema }: StandardSchema,
  query: Query,
): Promise<unknown> {
  const shapes = otherShapes(query);
  const tryWith = (keys: readonly string[]) =>
    schema.validate({ ...query, ...Object.fromEntries(keys.map((key) => [key, shapes.get(key)])) });
  const choices = choicesOf([...shapes.keys()]);
  const refusals = new Map<string, Issue>();
  let fault: Issue | undefined;
  let reshaped: string[] | undefined = [];
  for (let tries = 0; reshaped && tries < MAX_TRIES; tries++) {
    const verdict = await tryWith(reshaped);
    const done: Set<string> = new Set(reshaped);
    const others = [...shapes.keys()].filter((key) => !done.has(key));
    if (!verdict.issues) {
      const unused = others.filter((key) =>
        wantsOtherShape(query[key], Object(verdict.value)[key]),
      );
      const better = unused.length > 0 ? await tryWith([...reshaped, ...unused]) : verdict;
      return better.issues ? verdict.value : better.value;
    }
    const issues: Issue[] = [...verdict.issues];
    for (const issue of issues) if (!refusals.has(keyOf(issue))) refusals.set(keyOf(issue), issue);
    const [issue] = issues as [Issue];
    // The value itself is at fault if a list was taken and its item refused.
    fault = (issue.path?.length ?? 0) > 1 ? issue : refusals.get(keyOf(issue));
    const refused = new Set(issues.map(keyOf));
    const named = others.filter((key) => refused.has(key));
    if (named.length > 0) reshaped = [...reshaped, ...named];
    else reshaped = refusals.has('') ? choices.next().value : undefined;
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
