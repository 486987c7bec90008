import type { Outcome, Outcomes } from './soak.ts';
import { type Tally, total } from './tally.ts';

type Column = Pick<Outcome, 'tally' | 'seconds'> & { name: string; budget?: number };

const number = (value: number): string => Math.round(value).toLocaleString('en');
const megabytes = (bytes: number): string => (bytes / 2 ** 20).toFixed(bytes < 2 ** 24 ? 2 : 0);

const figure =
  (key: Exclude<keyof Tally, 'faults'>, format = number) =>
  ({ tally }: Column): string =>
    format(tally[key]);

const ROWS: Record<string, (column: Column) => string> = {
  Seconds: ({ seconds }) => number(seconds),
  Writes: figure('writes'),
  'Pages read': figure('pages'),
  'Whole walks': figure('whole'),
  'Whole, long lists': figure('long'),
  'Whole after a retry': figure('retried'),
  'Whole with a rebuild': figure('carried'),
  'Interrupted walks': figure('interrupted'),
  'Rows skipped': figure('skipped'),
  'Rows repeated': figure('repeated'),
  'Stray rows': figure('stray'),
  'Rows recovered': figure('recovered'),
  'Connection errors': figure('connection'),
  'Status 503': figure('unavailable'),
  'Status 410': figure('expired'),
  'Pages rebuilt': figure('rebuilt'),
  'Other faults': ({ tally }) => number(tally.faults.size),
  'Places lost, active': figure('lostActive'),
  'Places lost, new': figure('lostNew'),
  'Slowest 503, ms': figure('slowest503Ms'),
  'Peak Redis, MB': figure('redisBytes', megabytes),
  'Peak store, MB': figure('keyBytes', megabytes),
  'Budget, MB': ({ budget }) => (budget ? megabytes(budget) : ''),
  'Peak Express, MB': figure('express', megabytes),
  'Peak Fastify, MB': figure('fastify', megabytes),
};

/** A Markdown table, padded to read well in a terminal too. */
export function report({ phases, control }: Outcomes): string {
  const named = (outcome: Outcome): Column => ({ ...outcome, name: outcome.phase.name });
  const all: Column = {
    name: 'total',
    tally: total(phases.map(({ tally }) => tally)),
    seconds: phases.reduce((sum, { seconds }) => sum + seconds, 0),
  };
  const columns = [...phases.map(named), all, named(control)];
  const line = (label: string, cell: (column: Column) => string): string =>
    `| ${label.padEnd(20)} | ${columns.map((column) => cell(column).padStart(9)).join(' | ')} |`;
  return [
    line('', ({ name }) => name),
    line('-'.repeat(20), () => '--------:'),
    ...Object.entries(ROWS).map(([label, cell]) => line(label, cell)),
  ].join('\n');
}
