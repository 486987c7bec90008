import { type Curves, PAGES } from './depth.ts';
import type { Cell, Pair, Results } from './grid.ts';
import { median, type Ratio } from './measure.ts';
import { GRID, ROWS, type Search, WORDS } from './tables.ts';
import { TARGETS, type Target } from './targets.ts';

export const figure = (value: number): string =>
  value.toLocaleString(
    'en',
    value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
  );

export function table(rows: string[][]): string {
  const widths = (rows[0] ?? []).map((_, column) =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0)),
  );
  const line = (row: string[]): string =>
    `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`;
  return rows
    .toSpliced(
      1,
      0,
      widths.map((width) => '-'.repeat(width)),
    )
    .map(line)
    .join('\n');
}

/** The cells of each line of Markdown, without the tables' rules. */
export const rowsIn = (markdown: string): string[][] =>
  markdown
    .split('\n')
    .filter((line) => /\w/.test(line))
    .map((line) =>
      line
        .split('|')
        .map((cell) => cell.trim())
        .filter(Boolean),
    );

export function ratioTable(ratios: Ratio[]): string {
  const kindOf = ({ measure }: Ratio): string => measure.split(':')[0] as string;
  const kinds = ratios.map(kindOf);
  const grouped = ratios.toSorted((a, b) => kinds.indexOf(kindOf(a)) - kinds.indexOf(kindOf(b)));
  const rows = grouped.map(({ measure, a, b, unit, atMost, atLeast }) => {
    const isMet = a / b <= (atMost ?? Infinity) && a / b >= (atLeast ?? 0);
    const target = atMost ? `≤ ${figure(atMost)}×` : atLeast ? `≥ ${atLeast}×` : '';
    return [
      measure,
      `${figure(a)} and ${figure(b)} ${unit}`,
      `${figure(a / b)}×`,
      target && `${target}, ${isMet ? 'met' : '**missed**'}`,
    ];
  });
  return table([['Measure', 'Figures', 'Ratio', 'Target'], ...rows]);
}

/** @param sizes Bytes an id in Redis. */
export function sizeTable(sizes: Record<string, number>): string {
  const rows = Object.entries(sizes).map(([kind, bytes]) => [
    kind,
    figure(bytes),
    `${figure(bytes / 10)} MB`,
  ]);
  return table([['Ids', 'Bytes an id', '100,000 ids'], ...rows]);
}

export const pairText = ({ ours, theirs }: Pair): string => `${figure(ours)} / ${figure(theirs)}`;

export const ratioOf = (measure: string, { ours, theirs }: Pair, atMost: number): Ratio => ({
  measure,
  a: ours,
  b: theirs,
  unit: 'ms',
  atMost,
});

function searchText({ matches, sort }: Search): string {
  const order = sort === 'created' ? 'table order' : 'random order';
  return `${figure(matches)}, ${order}`;
}

function verdict({ appliesTo, isMet, gain }: Target, grid: Cell[]): string {
  const cells = grid.filter(appliesTo);
  const missed = cells.filter((cell) => !isMet(cell)).length;
  const word = missed > 0 ? `**missed** in ${missed} of ${cells.length}` : 'met';
  return gain ? `${word}: ${figure(Math.min(...cells.map(gain)))}×` : word;
}

/** A row for each name, and a column for each client. */
export const byClient = <Result extends { name: string }>(
  title: string,
  all: Result[],
  rows: [name: string, pairOf: (result: Result) => Pair | undefined][],
): string =>
  table([
    [title, ...all.map(({ name }) => name)],
    ...rows.map(([name, pairOf]) => [name, ...all.map((it) => pairText(pairOf(it) as Pair))]),
  ]);

export const wordsTable = (all: Results[]): string =>
  byClient(
    'First page by `LIKE`, ms',
    all,
    Object.keys(WORDS).map((name, nth) => [name, ({ words }) => words[nth]]),
  );

/** The part of the grid that the docs show. */
export function summaryTable(all: Results[]): string {
  const rows = (['first', 'visit'] as const).flatMap((what) =>
    [4000, 50_000, ROWS].map((matches): [string, (result: Results) => Pair | undefined] => [
      `${what === 'first' ? 'First page' : 'Visit'}, ${figure(matches)} matches`,
      ({ grid }) => grid.find(({ search }) => search.matches === matches)?.[what],
    ]),
  );
  return byClient('Newest first, ms', all, rows);
}

/** The targets, the first pages and the visits, with a column for each client. */
export function gridTables(all: Results[]): string {
  const [clients, grids] = [all.map(({ name }) => name), all.map(({ grid }) => grid)];
  const words = all.flatMap(({ name, words }) =>
    Object.entries(WORDS).map(([what, { atMost }], nth) =>
      ratioOf(`By \`LIKE\`, ${what}: ${name}`, words[nth] as Pair, atMost),
    ),
  );
  const timings = (title: string, what: 'first' | 'visit'): string[][] => [
    [title, ...clients],
    ...GRID.map((search, index) => [
      searchText(search),
      ...grids.map((grid) => pairText((grid[index] as Cell)[what])),
    ]),
  ];
  const later = grids.map((grid) =>
    pairText({
      ours: median(grid.map((cell) => cell.later.ours)),
      theirs: median(grid.map((cell) => cell.later.theirs)),
    }),
  );
  const targets = TARGETS.map((it) => [it.name, ...grids.map((grid) => verdict(it, grid))]);
  return [
    [['Target, and the least gain', ...clients], ...targets],
    timings('First page, ms', 'first'),
    [...timings('Visit, ms', 'visit'), ['One later page, against its bare query by key', ...later]],
  ]
    .map(table)
    .concat(ratioTable(words))
    .join('\n\n');
}

export function curveTable(curves: Curves): string {
  const rows = Object.entries(curves).map(([method, ms]) => [method, ...ms.map(figure)]);
  return table([['Page, in ms', ...PAGES.map(figure)], ...rows]);
}
