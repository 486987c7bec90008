import { SourceError } from '@dogear/core';
import { unreadableLimit } from './refusals.ts';
import { type Column, columnOf, readSql, slice, split, type Text, unquote } from './sql-text.ts';

/** One entry of a select list. */
export interface Item {
  /** Its name in the result. Undefined for a star, and where the database chooses one. */
  name: string | undefined;
  /** Undefined for any expression but a column or a star. */
  column: Column | undefined;
  /** Whether it is a column under its own name, or a star. */
  plain: boolean;
}

/**
 * The outline of a SELECT. It is read from the compiled SQL, the one form in which an ORM's own
 * clauses and the app's raw fragments look alike.
 */
export interface Select {
  mysql: boolean;
  items: Item[];
  distinct: boolean;
  distinctOn: string[];
  joined: boolean;
  /** Whether it reads from a subquery or a WITH clause, which may hide a join. */
  derived: boolean;
  /** Whether its first table may be one, and so may hold different rows under one key. */
  startsDerived: boolean;
  /** UNION, INTERSECT or EXCEPT. */
  compound: boolean;
  /** Whether the select list has a window function. */
  windowed: boolean;
  where: string;
  groupBy: string[];
  having: string;
  /** The expressions, without their directions. */
  orderBy: string[];
  /** The direction of the last of them. */
  descending: boolean;
}

const CLAUSE =
  /(?<![.:\w])(?:select|(?<!distinct\s+)from|where|group\s+by|having|window(?=\s+\w+\s+as\b)|order\s+by|union|intersect|except|for(?=\s+(?:update|share|no|key)\b))\b/gi;
const MODIFIERS =
  /^\s*(?:(?:all|distinct\s+on\s*\(\s*\)|distinct|straight_join|sql_(?:no_cache|cache|calc_found_rows))(?!\w)\s*)*/i;
const DIRECTION = /(?:\s+(asc|desc))?(?:\s+nulls\s+(?:first|last))?$/i;
const BOUND =
  /(?<![.:\w])(?:(?:limit|offset|select\s+top)(?:\s+[\d?$:]|\s*\()|fetch\s+(?:first|next)\b)/i;
const WRITE = /\(\s*(?:(?:insert|merge)\s+into|delete\s+from|update)\s/i;

/** Of a clause that a compound query repeats, the last, since ORDER BY comes after every arm. */
function clausesOf(text: Text): Map<string, Text> {
  const starts = [...text.top.matchAll(CLAUSE)];
  return new Map(
    starts.map((match, index) => [
      match[0].toLowerCase().replace(/\s+by$/, ''),
      slice(text, match.index + match[0].length, starts[index + 1]?.index),
    ]),
  );
}

function itemOf({ code, top }: Text): Item {
  const alias = /\s+as\s+(\w+)$/di.exec(top);
  const column = columnOf(code.slice(0, alias?.index));
  if (!alias)
    return { column, name: column?.name === '*' ? undefined : column?.name, plain: !!column };
  const name = unquote(code.slice(alias.indices?.[1]?.[0]));
  return { column, name, plain: name === column?.name };
}

function refuseUnpageable({ code, top }: Text): void {
  if (BOUND.test(top)) throw unreadableLimit();
  if (WRITE.test(code)) {
    throw new SourceError(
      'The query writes in a WITH clause, and would do so again on every page. Run the write first, then page a plain SELECT.',
    );
  }
  if (/\bskip\s+locked\b/i.test(top)) {
    throw new SourceError(
      'With SKIP LOCKED, a row that is locked for a moment would look deleted. Remove it from the query.',
    );
  }
}

/** Reads a query that was compiled without the builder's own limit and offset. */
export function readSelect(sql: string, mysql: boolean): Select {
  const text = readSql(sql, mysql);
  refuseUnpageable(text);
  const clauses = clausesOf(text);
  const clause = (name: string): Text => clauses.get(name) ?? { code: '', top: '' };
  const terms = (list: Text): string[] => split(list).map((term) => term.code);

  const list = clause('select');
  const modifiers = slice(list, 0, MODIFIERS.exec(list.top)?.[0].length);
  const hasWith = /^\s*with\b/i.test(text.top);
  const order = terms(clause('order'));
  return {
    mysql,
    items: split(slice(list, modifiers.top.length)).map(itemOf),
    distinct: /distinct/i.test(modifiers.top),
    distinctOn: terms(readSql(/\((.*)\)/s.exec(modifiers.code)?.[1] ?? '', mysql)),
    joined: /(?:\b|straight_)join\b|,/i.test(clause('from').top),
    derived: hasWith || clause('from').top.includes('('),
    startsDerived: hasWith || /^\s*\(/.test(clause('from').top),
    compound: ['union', 'intersect', 'except'].some((name) => clauses.has(name)),
    windowed: /\)\s*over\b|\bnulls\s+over\b/i.test(list.code),
    where: clause('where').code,
    groupBy: terms(clause('group')),
    having: clause('having').code,
    orderBy: order.map((term) => term.replace(DIRECTION, '')),
    descending: DIRECTION.exec(order.at(-1) ?? '')?.[1]?.toLowerCase() === 'desc',
  };
}
