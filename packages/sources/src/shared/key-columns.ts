import { SourceError } from '@dogear/core';
import { keyNotSelected } from './refusals.ts';
import type { Select } from './select.ts';
import { type Column, columnOf, sameColumn, sameName, unquote } from './sql-text.ts';

/** Where one part of the key is in a query. */
export interface KeyColumn {
  /** Its name in the result, quoted. */
  output: string;
  /** The table's column behind it. Undefined if it is computed. */
  column: Column | undefined;
  /** Its place in the select list. Undefined if a star brings it. */
  index: number | undefined;
}

function ambiguous(name: string): SourceError {
  return new SourceError(
    `More than one selected column may be called "${name}", so the key is ambiguous. Select * from one table only, and give other tables' columns names of their own.`,
  );
}

/** Finds a key column by its quoted name in the result. */
export function keyByName({ items, joined, compound }: Select, output: string): KeyColumn {
  const name = unquote(output);
  if (columnOf(output)?.table !== '') throw keyNotSelected(output.replace(/["`]/g, ''));
  if (compound) return { output, column: undefined, index: undefined };

  const stars = items.filter((item) => item.column?.name === '*');
  const [item, twin] = items.filter((other) => sameName(other.name, name));
  const inStar = (table = ''): Column => ({ sql: table + output, table, name });
  if (item) {
    const index = items.indexOf(item);
    // Drivers let the last column of a name win.
    const hidden = stars.some(
      (star) =>
        items.indexOf(star) > index &&
        !(star.column?.table && sameColumn(item.column, inStar(star.column.table))),
    );
    if (twin || (joined && item.plain && hidden)) throw ambiguous(name);
    return { output, column: item.column, index };
  }
  const table = stars[0]?.column?.table;
  if (table === undefined) throw keyNotSelected(name);
  if (joined && (table === '' || stars.length > 1)) throw ambiguous(name);
  return { output, column: inStar(table), index: undefined };
}

/** For an ORM that knows which entry of the select list is the key. */
export function keyAt(select: Select, index: number, quote: (name: string) => string): KeyColumn {
  const item = select.items[index];
  if (item?.name === undefined) {
    throw new SourceError('The key is an expression with no name in SQL. Give it an alias.');
  }
  return { output: quote(item.name), column: select.compound ? undefined : item.column, index };
}
