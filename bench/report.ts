import { type Curves, PAGES } from './depth.ts';
import { type Cell, MODES } from './lists.ts';
import type { Ratio, Timing } from './measure.ts';
import { SIZES } from './tables.ts';

export interface Results {
  machine: string;
  cells: Cell[];
  ratios: Ratio[];
  /** Bytes an id in Redis. */
  sizes: Record<string, number>;
  curves?: Curves;
}

export const figure = (value: number): string =>
  value.toLocaleString(
    'en',
    value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
  );

function table(rows: string[][]): string {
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

function ratioTable({ ratios }: Results): string {
  const kindOf = ({ measure }: Ratio): string => measure.split(':')[0] as string;
  const kinds = ratios.map(kindOf);
  const grouped = ratios.toSorted((a, b) => kinds.indexOf(kindOf(a)) - kinds.indexOf(kindOf(b)));
  const rows = grouped.map(({ measure, a, b, unit, atMost, atLeast }) => {
    const isMet = a / b <= (atMost ?? Infinity) && a / b >= (atLeast ?? 0);
    const target = atMost ? `≤ ${atMost}×` : atLeast ? `≥ ${atLeast}×` : '';
    return [
      measure,
      `${figure(a)} and ${figure(b)} ${unit}`,
      `${figure(a / b)}×`,
      isMet ? target : `${target}, **missed**`,
    ];
  });
  return table([['Measure', 'Figures', 'Ratio', 'Target'], ...rows]);
}

export function sizeTable({ sizes }: Results): string {
  const rows = Object.entries(sizes).map(([kind, bytes]) => [
    kind,
    figure(bytes),
    `${figure(bytes / 10)} MB`,
  ]);
  return table([['Ids', 'Bytes an id', '100,000 ids'], ...rows]);
}

/** What a user chooses by: each mode's first page and visit, through one ORM. */
export function modeTable({ machine, cells }: Results): string {
  const own = cells.filter(({ client }) => client === 'Kysely');
  const rows = MODES.map((mode) => [
    mode.startsWith('OFFSET') ? mode : `Dogear, ${mode.toLowerCase()}`,
    ...own.map(({ first, visit }) => `${figure(first[mode].ms)} / ${figure(visit[mode].ms)}`),
  ]);
  const head = ['First page / visit, ms', ...SIZES.map((size) => `${figure(size)} match`)];
  return `${table([head, ...rows])}\n\n${machine}`;
}

function gridOf(
  cells: Cell[],
  title: string,
  timingsOf: (cell: Cell) => Record<string, Timing>,
): string {
  const names = Object.keys(timingsOf(cells[0] as Cell)).sort();
  const rows = cells.map((cell) => {
    const timings = names.map((name) => timingsOf(cell)[name] as Timing);
    return [
      cell.client,
      figure(cell.matches),
      ...timings.map(({ ms, cpuMs }) => `${figure(ms)} (${figure(cpuMs)})`),
    ];
  });
  return `${title}, in ms (and Node's CPU)\n\n${table([['Client', 'Matches', ...names], ...rows])}`;
}

export function fullReport(results: Results): string {
  const { machine, cells, curves, sizes } = results;
  const parts = [machine];
  if (cells.length > 0) {
    parts.push(
      gridOf(cells, 'The first page', (cell) => cell.first),
      gridOf(cells, 'A visit', (cell) => cell.visit),
      gridOf(cells, 'Page 11', ({ later, growing }) => ({
        'Already frozen': later.ours,
        'By key alone': later.byKey,
        Growing: growing.ours,
        'OFFSET + COUNT': growing.offset,
      })),
    );
  }
  if (curves) {
    const rows = Object.entries(curves).map(([method, ms]) => [method, ...ms.map(figure)]);
    parts.push(table([['Page, in ms', ...PAGES.map(figure)], ...rows]));
  }
  if (Object.keys(sizes).length > 0) parts.push(sizeTable(results));
  return [...parts, ratioTable(results)].join('\n\n');
}
