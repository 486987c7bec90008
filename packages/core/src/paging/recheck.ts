import { randomInt } from 'node:crypto';
import type { Stretch } from '../store/store.ts';

// A dropped row may come back, as when a replica catches up or an edit is undone.
// So each load asks again for the dropped ids that it passes.

/** Up to this many are all asked for. With a default page, they still fit one `load`. */
const ALL = 800;

/** The size of the sample of a longer run. */
const SAMPLE = 64;

const positionsIn = ({ start, end }: Stretch): number[] =>
  Array.from({ length: end - start }, (_, index) => start + index);

/** The runs of dropped ids in a stretch, given its live positions in ascending order. */
export function droppedRuns({ start, end }: Stretch, live: readonly number[]): Stretch[] {
  const runs: Stretch[] = [];
  if (end - start === live.length) return runs;
  let from = start;
  for (const position of [...live, end]) {
    if (position > from) runs.push({ start: from, end: position });
    from = position + 1;
  }
  return runs;
}

/** A run's two ends, and between them one id at random from each equal share, so reloads differ. */
function sample(run: Stretch, size: number): number[] {
  const inner = run.end - run.start - 2;
  const edge = (nth: number): number => run.start + 1 + Math.floor((inner * nth) / (size - 2));
  const picks = Array.from({ length: size - 2 }, (_, nth) => randomInt(edge(nth), edge(nth + 1)));
  return [run.start, ...picks, run.end - 1];
}

/** Which of these dropped ids to ask for again. */
export function toRecheck(runs: readonly Stretch[]): number[] {
  const total = runs.reduce((sum, { start, end }) => sum + end - start, 0);
  if (total <= ALL) return runs.flatMap(positionsIn);
  const share = Math.max(2, Math.floor(ALL / runs.length));
  return runs.flatMap((run) =>
    run.end - run.start <= share ? positionsIn(run) : sample(run, Math.min(share, SAMPLE)),
  );
}

/** The marks to clear: those of the rows that are back, and all of a run that was only sampled. */
export function toRestore(
  runs: readonly Stretch[],
  asked: readonly number[],
  back: readonly number[],
): number[] {
  return runs.flatMap((run) => {
    const isInRun = (position: number): boolean => position >= run.start && position < run.end;
    const found = back.filter(isInRun);
    const wasSampled = found.length > 0 && asked.filter(isInRun).length < run.end - run.start;
    return wasSampled ? positionsIn(run) : found;
  });
}
