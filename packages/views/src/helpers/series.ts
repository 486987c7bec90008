export interface SeriesInput {
  current: number;
  total: number;
  /** Pages on each side of the current one. */
  inner: number;
  /** Pages at each end. */
  outer: number;
  /** More pages follow `total`, but nobody has counted them yet. */
  open: boolean;
}

function range(from: number, to: number): number[] {
  const numbers: number[] = [];
  for (let number = from; number <= to; number++) numbers.push(number);
  return numbers;
}

/**
 * The page numbers to show, with null for a gap. Their count does not depend on `current`, and a
 * gap never stands for a single page.
 */
export function series({ current, total, inner, outer, open }: SeriesInput): (number | null)[] {
  const slots = 2 * (inner + outer) + 3;
  // The uncounted pages take one slot, and leave no end to show.
  const end = open ? total + 1 : total;
  const tail = open ? 0 : outer;
  const known = (number: number): number | null => (number > total ? null : number);
  if (end <= slots) return range(1, end).map(known);

  const run = slots - outer - tail - 2;
  const [earliest, latest] = [outer + 2, end - tail - run];
  const start = Math.min(Math.max(current - inner, earliest), latest);
  return [
    ...range(1, outer),
    start === earliest ? outer + 1 : null,
    ...range(start, start + run - 1),
    start === latest ? known(end - tail) : null,
    ...range(end - tail + 1, end),
  ];
}
