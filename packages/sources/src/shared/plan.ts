import { SourceError } from '@dogear/core';
import { findKey, isStar, type KeyColumn, type KeyHint } from './key-columns.ts';
import { type Narrowed, narrow } from './narrow.ts';
import { twinColumns } from './refusals.ts';
import { readSelect, type Select } from './select.ts';
import { columnOf, type Dialect, sameColumn, sameName, unquote } from './sql-text.ts';

/** All that a plan depends on. The text may add to what the builder tells, but never undo it. */
export interface Facts {
  /** The query without the builder's own limit and offset. */
  sql: string;
  dialect: Dialect;
  keys: KeyHint[];
  joined: boolean;
  grouped: boolean;
  /** Whether the builder has a limit or an offset that counts rows of the result. */
  limited: boolean;
  /** Whether no clause may be removed, since values are bound by their place in the text. */
  whole?: boolean;
}

/** How to derive the ids query and the page query from the app's. Shared, so never changed. */
export interface Plan {
  dialect: Dialect;
  select: Select;
  /** Undefined if the ids query must keep the app's select list. */
  narrowed: Narrowed | undefined;
  /** The key, as SQL to filter and sort by. */
  columns: string[];
  /** The key's names in the result, quoted. */
  outputs: string[];
  /** Whether a query around the ids query can tell the key by those names. */
  nests: boolean;
  /** The direction of the last sort term. The key follows it, so that one index serves both. */
  direction: 'asc' | 'desc';
  /** The ORDER BY terms that make ties come out alike in every run. Undefined for none. */
  tieBreak: string | undefined;
  /** Whether each run gives another order. */
  random: boolean;
  /** MySQL's timeout, which counts only after a statement's first SELECT. Else empty. */
  hint: string;
  /** Whether a filter inside the query would change its rows, and has to go around it. */
  wrap: boolean;
  /** Whether the page query needs ORDER BY, to choose among rows with one key. */
  ordered: boolean;
  /** Whether the result may hold a key more than once. */
  repeats: boolean;
  /** Whether rows with one key may be a parent and its joined children. */
  fansOut: boolean;
}

const RANDOM = /\b(?:rand|random|gen_random_uuid|uuid)\s*\(\s*\)/i;
const SAMPLE = /\btablesample\b(?!.*\brepeatable\b)/is;
/** An index gives nearest neighbours in order only while the distance is the last sort term. */
const DISTANCE = /<<?[-#+~%]>|<=>|<\|>|\|=\||\bvec_distance/i;

/** Whether all rows of a group have one key, so that filtering by key keeps groups whole. */
function splitsByKey(terms: readonly string[], keys: readonly KeyColumn[]): boolean {
  if (terms.some((term) => /\b(?:rollup|cube|grouping\s+sets)\b/i.test(term))) return false;
  const has = ({ column, output }: KeyColumn): boolean =>
    terms.some((term) => column && (term === output || sameColumn(columnOf(term), column)));
  return terms.length === 0 || keys.every(has);
}

/** Whether rows come in an order that no ORDER BY of the query itself states. */
function hasImplicitOrder(select: Select, keys: readonly KeyColumn[], dialect: Dialect): boolean {
  if (select.orderBy.length > 0) return false;
  // MariaDB sorts by what it groups by.
  if (dialect === 'mysql' && !splitsByKey(select.groupBy.slice(0, 1), keys.slice(0, 1)))
    return true;
  // A search, a sorted subquery, or a function that returns rows.
  const sorts = /\border\s+by\b|^\s*[\w."]+\s*\(/i.test(select.tables);
  return sorts || select.appended || /\bagainst\s*\(/i.test(select.where);
}

function refuseUnrepeatable({ distinctOn, orderBy, tables, where, having }: Select): void {
  if (distinctOn.length > orderBy.length) {
    throw new SourceError(
      'DISTINCT ON may pick other rows in each run unless the query is sorted. Start ORDER BY with every DISTINCT ON expression.',
    );
  }
  const draws = RANDOM.test(tables) && /\blimit\b/i.test(tables);
  if (draws || RANDOM.test(where + having) || SAMPLE.test(tables)) {
    throw new SourceError(
      'The query picks rows at random, so each page would find others. Sort by the random value and limit the query itself, or give the sample a seed.',
    );
  }
}

function makePlan(facts: Facts): Plan {
  const { dialect } = facts;
  const select = readSelect(facts.sql, dialect);
  select.joined ||= facts.joined;
  select.compound ||= facts.grouped && select.groupBy.length === 0;
  refuseUnrepeatable(select);
  const { items, distinctOn, groupBy, compound, joined } = select;
  const keys = facts.keys.map((hint) => findKey(select, hint));
  const hasTwin = (output: string | undefined): boolean =>
    items.filter((item) => output && sameName(item.output, output)).length > 1;

  const acrossKeys = compound || !splitsByKey(groupBy, keys) || !splitsByKey(distinctOn, keys);
  const windowed = /\)\s*(?:\w+\s+nulls\s+)?over\b/i.test(select.list);
  const wrap = acrossKeys || windowed || keys.some((key) => !key.column);
  const twin = wrap && items.find((item) => hasTwin(item.output))?.output;
  if (twin) throw twinColumns(unquote(twin));

  const implicit = hasImplicitOrder(select, keys, dialect);
  // A function in PostgreSQL's select list may return many rows or none, and a limit counts them.
  const mayMultiply = dialect === 'postgres' && facts.limited && items.some((it) => !it.column);
  const whole = facts.whole || acrossKeys || select.distinct || implicit || mayMultiply;
  const narrowed = whole ? undefined : narrow(select, keys, dialect);
  const inStarToo = ({ output }: KeyColumn): boolean =>
    items.some(isStar) && items.some((item) => sameName(item.output, output));

  const columns = keys.map((key) => key.column?.sql ?? key.output);
  const direction = select.descending ? 'desc' : 'asc';
  const keepsTies = implicit || DISTANCE.test(select.orderBy.at(-1) ?? '');
  const fansOut = joined && !select.startsDerived && !wrap && groupBy.length === 0;
  return {
    dialect,
    select,
    narrowed,
    columns,
    outputs: keys.map((key) => key.output),
    nests: Boolean(narrowed) || !keys.some((key) => hasTwin(key.output) || inStarToo(key)),
    direction,
    tieBreak: keepsTies ? undefined : columns.map((it) => `${it} ${direction}`).join(', '),
    random: RANDOM.test([select.orderBy, select.tables, narrowed ? '' : select.list].join()),
    hint: /\/\*\+\s*max_execution_time\(\d+\)\s*\*\//i.exec(facts.sql)?.[0].concat(' ') ?? '',
    wrap,
    ordered: Boolean(facts.whole) || fansOut || distinctOn.length > 0,
    repeats:
      compound || acrossKeys || ((joined || select.derived) && groupBy.length !== keys.length),
    fansOut,
  };
}

const MAX_PLANS = 500;
const MAX_REMEMBERED_SQL = 10_000;
const plans = new Map<string, Plan>();

/** Every page of a search compiles to the same text, so recent plans are kept. */
export function planFor(facts: Facts): Plan {
  if (facts.sql.length > MAX_REMEMBERED_SQL) return makePlan(facts);
  const { sql, ...rest } = facts;
  const id = JSON.stringify(rest) + sql;
  const plan = plans.get(id) ?? makePlan(facts);
  if (plans.size >= MAX_PLANS) plans.clear();
  plans.set(id, plan);
  return plan;
}
