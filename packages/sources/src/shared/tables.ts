import { type Column, columnOf, type SqlText, sameName } from './sql-text.ts';

/** A table or a view that a query reads by its name. Both parts are as the SQL has them. */
export interface Table {
  name: string;
  /** What its columns are qualified with: its alias, or else its name. */
  alias: string;
}

const NAME = String.raw`[\p{L}\w$.]+`;
const FOLLOWS = String.raw`(?:on|using|natural|left|right|full|inner|cross|join|straight_join|force|use|ignore|indexed)\b`;
const TABLE = new RegExp(
  String.raw`(?<=^|,|\bjoin|\bstraight_join)\s+(?!only\b|lateral\b)(${NAME})(?:\s+(?:as\s+)?(?!${FOLLOWS})(${NAME}))?(?=\s*(?:$|,)|\s+${FOLLOWS})`,
  'dgiu',
);

/** The plain tables of a FROM clause: no subquery, function, or name from the WITH clause. */
export function tablesIn(from: SqlText, common: SqlText): Table[] {
  const defined = Array.from(common.top.matchAll(/[\p{L}\w$]+/gu), (match) =>
    common.code.slice(match.index, match.index + match[0].length),
  );
  return Array.from(from.top.matchAll(TABLE), ({ indices = [] }) => {
    const [, name = '', alias = name] = indices.map((range) => range && from.code.slice(...range));
    return { name, alias };
  }).filter(({ name }) => !defined.some((other) => sameName(other, name)));
}

const lastName = (qualified: string): string => columnOf(qualified.replace(/\.$/, ''))?.name ?? '';

/** The table that a column belongs to. Undefined if the SQL does not show it. */
export function tableWith(
  column: Column | undefined,
  { plainTables, joined }: { plainTables: Table[]; joined: boolean },
): Table | undefined {
  if (!column?.table) return column && !joined ? plainTables[0] : undefined;
  const named = plainTables.filter(({ alias }) =>
    sameName(lastName(alias), lastName(column.table)),
  );
  return named.length === 1 ? named[0] : undefined;
}
