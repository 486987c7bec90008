import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { FULL } from './plan.ts';
import { report } from './report.ts';
import { soak } from './soak.ts';
import { failures } from './verdict.ts';

// All servers keep their data under one folder, so that even one that is cut short while it starts
// leaves nothing. PostgreSQL may run as another user.
const scratch = mkdtempSync(join(tmpdir(), 'dogear-soak-'));
chmodSync(scratch, 0o711);
process.env.TMPDIR = scratch;
process.once('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

const controller = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  process.on(signal, () => controller.abort(new Error(`Stopped by ${signal}.`)));
}
// Exiting kills any server that has not stopped by then.
controller.signal.onabort = () => setTimeout(() => process.exit(1), 10_000).unref();

try {
  const outcomes = await soak(FULL, controller, ({ name }) => console.error(`Running: ${name}`));
  const failed = failures(outcomes, FULL);
  console.log(`\nNode ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);
  console.log(`${report(outcomes)}\n`);
  console.log(failed.length > 0 ? ['FAILED', ...failed].join('\n- ') : 'Passed.');
  process.exit(failed.length > 0 ? 1 : 0);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
