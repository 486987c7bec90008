import { once, setMaxListeners } from 'node:events';
import { until } from '../servers/process.ts';
import { watchMemory } from './memory.ts';
import { CONTROL, PHASES, type Phase, type Scene } from './phases.ts';
import type { Plan } from './plan.ts';
import { read } from './readers.ts';
import { type Stage, withStage } from './stage.ts';
import { emptyTally, type Tally } from './tally.ts';

export interface Outcome {
  phase: Phase;
  tally: Tally;
  /** That of the phase's store, in bytes. */
  budget: number;
  seconds: number;
}

export interface Outcomes {
  phases: Outcome[];
  control: Outcome;
}

const AWAITED = { whole: 'whole walks', connection: 'connection errors', unavailable: '503s' };

async function runPhase(stage: Stage, plan: Plan, phase: Phase): Promise<Outcome> {
  const { store = 'large' } = phase;
  const started = performance.now();
  const tally = emptyTally();
  const writes = (): number => stage.writers.log.flat().length;
  const writesBefore = writes();
  let isOver = false;

  const waitFor: Scene['waitFor'] = async (count, more) => {
    const goal = tally[count] + more;
    await until(`${more} more ${AWAITED[count]}`, () => {
      stage.signal.throwIfAborted();
      return tally[count] >= goal;
    });
  };

  async function direct(): Promise<void> {
    await waitFor('whole', plan.walksAround);
    await phase.disturb?.({ ...stage, plan, tally, waitFor });
    await waitFor('whole', plan.walksAround);
  }

  const stopWatching = watchMemory(stage, store, tally);
  // As a fault, so that a phase that never recovers still gives its figures.
  const directing = direct()
    .catch((error: Error) => tally.faults.add(error.message))
    .finally(() => {
      isOver = true;
    });
  const reading = read(stage, phase, tally, () => !isOver);
  // A request that hangs cannot see the signal, and ends only when its app is stopped.
  await Promise.race([reading, once(stage.signal, 'abort')]).finally(stopWatching);
  await directing;
  stage.signal.throwIfAborted();
  tally.writes = writes() - writesBefore;
  const seconds = (performance.now() - started) / 1000;
  return { phase, tally, budget: plan.budgets[store], seconds };
}

/** Runs the OFFSET control, then every phase. Rejects if it is aborted or an app dies. */
export function soak(
  plan: Plan,
  controller = new AbortController(),
  onPhase: (phase: Phase) => void = () => {},
): Promise<Outcomes> {
  const timeUp = (): void => controller.abort(new Error('The soak reached its time limit.'));
  // Each phase leaves a listener.
  setMaxListeners(0, controller.signal);
  const timer = setTimeout(timeUp, plan.limitMs);
  return withStage(plan.budgets, controller, async (stage) => {
    const outcomes: Outcome[] = [];
    for (const phase of [CONTROL, ...PHASES]) {
      onPhase(phase);
      outcomes.push(await runPhase(stage, plan, phase));
    }
    const [control, ...phases] = outcomes;
    return { control: control as Outcome, phases };
  }).finally(() => clearTimeout(timer));
}
