import type { Settings } from '../options.ts';
import { tooMany } from '../snapshot/freeze.ts';
import type { Run } from './walk.ts';

/**
 * Whether a forward run ends at the default `maxIds`. Nobody chose that cap, so a program must not
 * take it for the end of the result: it gets an onward link, and this throws when it follows that.
 */
export function checkCutOff<Row>({ state, rows, after }: Run<Row>, settings: Settings): boolean {
  if (!state.info.truncated || settings.ownMaxIds || after > 0) return false;
  if (rows.length === 0) throw tooMany(Math.min(state.count, settings.maxIds));
  return true;
}
