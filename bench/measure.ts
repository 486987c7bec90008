export interface Task {
  run(): Promise<unknown>;
  /** Runs after each `run`, off the clock. */
  tidy?(): Promise<unknown>;
}

export interface Timing {
  medianMs: number;
  p99Ms: number;
  samples: number;
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}

export const median = (values: number[]): number => percentile(values, 0.5);

export const progress = (text: string): void =>
  console.error(`[${String(Math.round(performance.now() / 1000)).padStart(3)} s] ${text}`);

async function time(task: Task): Promise<number> {
  const started = performance.now();
  await task.run();
  const elapsed = performance.now() - started;
  await task.tidy?.();
  return elapsed;
}

const QUICK_MS = 5;
const QUICK_PASSES = 40;
const MIN_ROUNDS = 3;

/**
 * Times tasks in turn, so that drift in the machine falls on all alike. A round runs each slow task
 * once and all quick ones many times, in an order that rotates. A warm-up is not counted.
 */
export async function interleave<Name extends string>(
  tasks: Record<Name, Task>,
  seconds: number,
): Promise<Record<Name, Timing>> {
  const all = (Object.entries(tasks) as [Name, Task][]).map(([name, task]) => ({
    name,
    task,
    samples: [] as number[],
  }));
  const [quick, slow]: [typeof all, typeof all] = [[], []];
  for (const entry of all) {
    const first = await time(entry.task);
    const isQuick =
      first < 10 * QUICK_MS &&
      Math.min(first, await time(entry.task), await time(entry.task)) < QUICK_MS;
    (isQuick ? quick : slow).push(entry);
  }
  for (let pass = 0; pass < QUICK_PASSES; pass++) for (const { task } of quick) await time(task);

  async function pass(entries: typeof all, turn: number): Promise<void> {
    const start = turn % entries.length;
    const order = [...entries.slice(start), ...entries.slice(0, start)];
    for (const { task, samples } of turn % 4 < 2 ? order : order.reverse())
      samples.push(await time(task));
  }
  const deadline = performance.now() + seconds * 1000;
  for (let round = 0; round < MIN_ROUNDS || performance.now() < deadline; round++) {
    await pass(slow, round);
    for (let turn = 0; turn < QUICK_PASSES; turn++) await pass(quick, turn);
  }
  const timings = all.map(({ name, samples }) => [
    name,
    { medianMs: median(samples), p99Ms: percentile(samples, 0.99), samples: samples.length },
  ]);
  return Object.fromEntries(timings);
}

/** The longest time that the event loop was held while `work` ran. */
export async function longestStall(work: () => Promise<unknown>): Promise<number> {
  let [last, longest] = [performance.now(), 0];
  function tick(): void {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }
  const timer = setInterval(tick, 1);
  await work();
  clearInterval(timer);
  tick();
  return longest;
}
