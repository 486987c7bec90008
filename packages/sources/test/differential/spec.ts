import fc from 'fast-check';

/** Raw SQL with a `?` for each value. Tables go by their own names in every ORM. */
export interface Raw {
  text: string;
  values: (number | string)[];
}

export type Term = { desc: boolean } & ({ column: string } | { alias: string } | { raw: Raw });

/** A query over `deals`, in no ORM's words. */
export interface Spec {
  /** Undefined leaves the key to the adapter. */
  key: string[] | undefined;
  newerBy?: string;
  /** Undefined for all. */
  columns: string[] | undefined;
  computed: { alias: string; raw: Raw }[];
  /** A deal has one customer or none, and any number of parts. */
  join?: { table: 'customers' | 'parts'; optional: boolean; selected: boolean; on?: Raw };
  /** Whether it has `state = 'open' or total > 30`, in the ORM's own form. */
  either: boolean;
  where: Raw[];
  groupBy: string[];
  having?: Raw;
  distinct: boolean;
  union: boolean;
  order: Term[];
  limit?: number;
  offset?: number;
  /** Chooses among the ORM's ways to pass values. */
  style: number;
}

const raw = (text: string, ...values: Raw['values']): Raw => ({ text, values });

export const ON = {
  customers: 'customers.id = deals.customer_id',
  parts: 'parts.deal_id = deals.id',
};
/** The joined column that is selected or sorted by. */
export const JOINED = { customers: 'tier', parts: 'qty' };
/** Some of them are also SQL's words. */
export const NAMES = [
  'from',
  'limit',
  'a',
  'union',
  'b',
  'where',
  'c',
  'd',
  'e',
  'f',
  'g',
  'h',
  'i',
];

const KEYS = [
  undefined,
  undefined,
  undefined,
  ['id'],
  ['big'],
  ['uid'],
  ['code'],
  ['state', 'code'],
];
const COMPUTED = {
  twice: raw('deals.total * ?', 2),
  gap: raw('abs(deals.total - ?)', 25),
  // It has a column's name, and must win over that column.
  priority: raw('0 - deals.total'),
  label: raw("case when deals.total > ? then 'a, b) from' else 'limit 1' end", 20),
  heavy: raw('(select count(*) from parts p where p.deal_id = deals.id and p.qty > ?)', 1),
  place: raw('rank() over (order by deals.total)'),
};
const CONDITIONS = [
  raw('deals.total > ?', 10),
  raw('deals.total < ? and deals.id > ?', 50, 3),
  raw("deals.state = 'closed' or deals.total > ?", 20),
  raw('deals.code <> ?', "it's) union select ("),
  raw("deals.state <> 'order by 1 limit 2' /* group by ( */"),
  raw('deals.priority is not null'),
  raw('deals.id in (select p.deal_id from parts p where p.qty >= ? group by p.deal_id)', 2),
];
const ON_JOINED = { customers: raw('customers.id <> ?', 2), parts: raw('parts.qty > ?', 1) };

const rarely = (times: number) => fc.nat(times - 1).map((n) => n === times - 1);
const maybe = <Value>(value: fc.Arbitrary<Value>, times: number) =>
  fc.tuple(rarely(times), value).map(([has, it]) => (has ? it : undefined));

const parts = fc.record({
  key: fc.constantFrom(...KEYS),
  all: fc.boolean(),
  computed: fc.subarray(['twice', 'gap', 'priority', 'label', 'heavy'] as const, { maxLength: 2 }),
  window: rarely(12),
  join: maybe(
    fc.record({
      table: fc.constantFrom('customers', 'parts'),
      optional: fc.boolean(),
      selected: fc.boolean(),
      hasOn: rarely(3),
      filters: rarely(4),
    }),
    2,
  ),
  either: rarely(3),
  where: fc.subarray(CONDITIONS, { maxLength: 2 }),
  searches: fc.boolean(),
  grouped: rarely(5),
  having: fc.boolean(),
  distinct: rarely(8),
  union: rarely(10),
  order: fc.array(fc.record({ choice: fc.nat(99), desc: fc.boolean() }), { maxLength: 2 }),
  limit: maybe(fc.integer({ min: 1, max: 25 }), 3),
  offset: maybe(fc.integer({ min: 1, max: 9 }), 2),
  style: fc.nat(3),
});

export const specs: fc.Arbitrary<Spec> = fc.noBias(parts).map((it) => {
  const key = it.key ?? ['id'];
  const { join, grouped } = it;
  // Beside a window function, MariaDB itself ignores an ORDER BY that repeats the GROUP BY.
  const aliases = [...it.computed, ...(it.window && !grouped ? (['place'] as const) : [])];
  const computed = aliases.map((alias) => ({ alias: alias as string, raw: COMPUTED[alias] }));
  if (grouped) computed.push({ alias: 'tally', raw: raw('count(*)') });
  const all = it.all && !aliases.includes('priority');
  const sortsByJoin = join && !grouped && !it.distinct;
  const choices = [
    { column: 'total' },
    { column: 'state' },
    ...computed.map(({ alias }) => ({ alias })),
    ...(it.distinct
      ? []
      : [{ raw: raw('abs(deals.total - ?)', 30) }, { raw: raw('coalesce(deals.priority, ?)', 2) }]),
    ...(it.distinct ? [] : [{ raw: raw('abs(deals.total - 20)') }]),
    ...(sortsByJoin ? [{ raw: raw(`coalesce(${join.table}.id % 4, 0)`) }] : []),
    ...(all ? [] : [{ raw: raw('2') }]),
  ];
  const chosen = new Map(
    it.order.map(({ choice, desc }) => [choices[choice % choices.length], desc]),
  );
  return {
    key: it.key,
    columns: all ? undefined : [...new Set(['id', 'total', 'state', ...key])],
    computed,
    join: join && {
      table: join.table,
      optional: join.optional,
      selected: join.selected && !grouped,
      on: join.hasOn ? ON_JOINED[join.table] : undefined,
    },
    either: it.either,
    where: [
      ...it.where,
      ...(it.searches ? [raw('deals.state like ?', '%e%')] : []),
      ...(join?.filters ? [ON_JOINED[join.table]] : []),
    ],
    groupBy: grouped ? [...new Set([...key, 'id'])] : [],
    having: grouped && it.having ? raw('count(*) < ?', 4) : undefined,
    distinct: it.distinct,
    union: it.union && !join && !grouped && !it.window && !it.order.length,
    order: [...chosen].map(([choice, desc]) => ({ ...choice, desc }) as Term),
    limit: it.limit,
    offset: it.limit && it.offset,
    style: it.style,
  };
});

/** The same query with no ties left open, as the docs say that they are broken. */
export function withoutTies(spec: Spec): Spec {
  const desc = spec.order.at(-1)?.desc ?? false;
  const sorted = spec.order.map((term) => 'column' in term && term.column);
  const terms = (spec.key ?? ['id'])
    .filter((it) => !sorted.includes(it))
    .map((column) => ({ column, desc }));
  return { ...spec, order: [...spec.order, ...terms] };
}

/** Writes fragments with another kind of placeholder, and collects their values in order. */
export function placing(place: (index: number) => string) {
  const values: Raw['values'] = [];
  return {
    values,
    named: () => Object.fromEntries(values.map((value, index) => [NAMES[index], value])),
    write(fragment: Raw): string {
      const left = [...fragment.values];
      return fragment.text.replaceAll('?', () => place(values.push(left.shift() as number) - 1));
    },
  };
}
