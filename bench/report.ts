import { type Grid, METHODS } from './grid.ts';
import type { Ratio } from './targets.ts';

export interface Results {
  machine: string;
  ratios: Ratio[];
  bytesPerId: Record<string, number>;
  grids: Grid[];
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

export function ratioTable({ machine, ratios }: Results): string {
  const rows = ratios.map(({ measure, a, b, unit, atMost, atLeast }) => {
    const isMet = a / b <= (atMost ?? Infinity) && a / b >= (atLeast ?? 0);
    const target = atMost ? `≤ ${atMost}×` : atLeast ? `≥ ${atLeast}×` : '';
    return [
      measure,
      `${figure(a)} and ${figure(b)} ${unit}`,
      `${figure(a / b)}×`,
      isMet ? target : `${target}, **missed**`,
    ];
  });
  return `${machine}\n\n${table([['Measure', 'Medians', 'Ratio', 'Target'], ...rows])}`;
}

export function sizeTable({ bytesPerId }: Results): string {
  const rows = Object.entries(bytesPerId).map(([kind, bytes]) => [
    kind,
    figure(bytes),
    `${figure(bytes / 10)} MB`,
  ]);
  return table([['Ids', 'Bytes an id', '100,000 ids'], ...rows]);
}

function gridTable({ search, cells }: Grid): string {
  const pages = [...new Set(cells.map((cell) => cell.page))];
  const rows = METHODS.map((method) => [
    method,
    ...cells
      .filter((cell) => cell.method === method)
      .map((cell) => `${figure(cell.medianMs)} (${figure(cell.p99Ms)})`),
  ]);
  const counts = cells.map((cell) => cell.samples);
  const samples = `${Math.min(...counts)} samples of a slow cell, ${Math.max(...counts)} of a quick one.`;
  return `### ${search}\n\n${table([['Page', ...pages.map(figure)], ...rows])}\n\n${samples}`;
}

export const gridTables = ({ grids }: Results): string => grids.map(gridTable).join('\n\n');
