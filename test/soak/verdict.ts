import type { Plan } from './plan.ts';
import type { Outcome, Outcomes } from './soak.ts';
import { total } from './tally.ts';

const LOSSES = {
  skipped: 'rows skipped',
  repeated: 'rows repeated',
  stray: 'rows shown that were not in the search',
  connection: 'connection errors',
  lostActive: 'places lost by active readers',
  lostNew: 'places lost before a second page',
} as const;

function faultsOf({ phase, tally, budget }: Outcome): string[] {
  const excused: string[] = phase.isControl ? ['skipped', 'repeated', 'stray'] : phase.mayCost;
  const faults = [...tally.faults];
  for (const loss of Object.keys(LOSSES) as (keyof typeof LOSSES)[]) {
    if (tally[loss] > 0 && !excused.includes(loss)) faults.push(`${tally[loss]} ${LOSSES[loss]}`);
  }
  if (tally.keyBytes > budget) faults.push(`${tally.keyBytes} bytes of keys exceed the budget`);
  if (phase.isControl && (tally.skipped === 0 || tally.repeated === 0)) {
    faults.push('the checker did not see both skipped and repeated rows');
  }
  if (phase.isLagging && tally.recovered === 0) faults.push('no row came back from the standby');
  return faults.map((fault) => `${phase.name}: ${fault}`);
}

/** Why the soak failed. Empty if it passed. */
export function failures({ phases, control }: Outcomes, { target }: Plan): string[] {
  const { whole } = total(phases.map((outcome) => outcome.tally));
  const shortfall = whole < target ? [`only ${whole} whole walks, of a target of ${target}`] : [];
  return [...[...phases, control].flatMap(faultsOf), ...shortfall];
}
