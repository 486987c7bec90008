import type { Id, IdPart } from '@dogear/core';

/** SQL with holes, like a template literal: one more string than values. */
export interface Filter {
  strings: string[];
  /** `part` is the value's place in the key. */
  values: { value: IdPart; part: number }[];
}

export function partsOf(id: Id): readonly IdPart[] {
  return Array.isArray(id) ? id : [id as IdPart];
}

/** The condition that a row has one of these ids. */
export function keyFilter(columns: readonly string[], ids: readonly Id[]): Filter {
  const filter: Filter = { strings: [''], values: [] };
  const write = (sql: string): void => void filter.strings.push(filter.strings.pop() + sql);
  const bind = (value: IdPart, part: number, first: boolean): void => {
    if (!first) write(', ');
    filter.values.push({ value, part });
    filter.strings.push('');
  };
  const tuples = ids.map(partsOf);

  // SQLite uses no index for a list of tuples, so each column gets a list of its own as well.
  for (const [part, column] of columns.entries()) {
    write(`${part > 0 ? ' and ' : ''}${column} in (`);
    const values = [...new Set(tuples.map((tuple) => tuple[part] as IdPart))];
    for (const [index, value] of values.entries()) bind(value, part, index === 0);
    write(')');
  }
  if (columns.length === 1) return filter;

  write(` and (${columns.join(', ')}) in (`);
  for (const [index, tuple] of tuples.entries()) {
    write(index > 0 ? ', (' : '(');
    for (const [part, value] of tuple.entries()) bind(value, part, part === 0);
    write(')');
  }
  write(')');
  return filter;
}

/** A filter as one string, with what `place` writes for each value. */
export function fill(
  { strings, values }: Filter,
  place: (value: IdPart, part: number, index: number) => string,
): string {
  const holes = values.map(({ value, part }, index) => place(value, part, index));
  return strings.map((text, index) => text + (holes[index] ?? '')).join('');
}
