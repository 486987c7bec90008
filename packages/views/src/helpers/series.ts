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

/** Up to `size` consecutive numbers from `first` to `last`, as nearly around `current` as they can be. */
export function around(current: number, size: number, first: number, last: number): number[] {
  const start = Math.max(first, Math.min(current - (size >> 1), last - size + 1));
  return range(start, Math.min(last, start + size - 1));
}

/** The numbers of a series that fit in one row on a phone, at a finger's width each. */
export function nearest(shown: readonly (number | null)[], current: number): number[] {
  const at = shown.includes(current) ? current : (shown.findLast(Boolean) ?? 1);
  let [first, last] = [at, at];
  while (shown.includes(first - 1)) first--;
  while (shown.includes(last + 1)) last++;
  return around(at, at + 2 < 1000 ? 5 : 3, first, last);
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
