import { type Curves, METHODS, PAGES } from './depth.ts';
import { figure } from './report.ts';

const COLOURS = ['#d55e00', '#e69f00', '#cc79a7', '#009e73', '#0050b3'];
const [LEFT, RIGHT, TOP, BOTTOM] = [70, 600, 45, 365];

/** Median latency against page number, both on a log scale. */
export function drawChart(curves: Curves): string {
  const logs = Object.values(curves).flat().map(Math.log10);
  const [low, high] = [Math.floor(Math.min(...logs)), Math.ceil(Math.max(...logs))];
  const x = (page: number): number =>
    Math.round(LEFT + ((RIGHT - LEFT) * Math.log(page)) / Math.log(Math.max(...PAGES)));
  const y = (ms: number): number =>
    Math.round(BOTTOM - ((BOTTOM - TOP) * (Math.log10(ms) - low)) / (high - low));
  const text = (left: number, top: number, label: string, anchor = 'start'): string =>
    `<text x="${left}" y="${top}" text-anchor="${anchor}">${label}</text>`;

  const rules = Array.from({ length: high - low + 1 }, (_, step) => 10 ** (low + step)).map(
    (ms) =>
      `<path d="M${LEFT} ${y(ms)}H${RIGHT}" stroke="#ddd"/>${text(LEFT - 8, y(ms) + 4, `${figure(ms)} ms`, 'end')}`,
  );
  const lines = METHODS.map((method, index) => {
    const points = curves[method].map((ms, nth) => `${x(PAGES[nth] as number)} ${y(ms)}`);
    const pen = `fill="none" stroke="${COLOURS[index]}" stroke-width="2.5"`;
    const top = TOP + 10 + index * 24;
    return `<path d="M${points.join('L')}M${RIGHT + 25} ${top}h26" ${pen}/>${text(RIGHT + 58, top + 4, method)}`;
  });
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 820 415" font-family="sans-serif" font-size="13" fill="#222">',
    '<rect width="820" height="415" fill="#fff"/>',
    text(LEFT, 24, 'Median latency by page: a million rows in PostgreSQL, default options'),
    ...rules,
    ...PAGES.map((page) => text(x(page), BOTTOM + 20, figure(page), 'middle')),
    text((LEFT + RIGHT) / 2, BOTTOM + 40, 'Page number', 'middle'),
    ...lines,
    '</svg>\n',
  ].join('\n');
}
