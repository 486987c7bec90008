import { run } from '../servers/process.ts';

/** Starts an example as `npm run demo` does, on a free port. */
export async function startExample(name, env = {}) {
  const { REDIS_URL, DATABASE_URL, ...inherited } = process.env;
  const args = ['--import', 'tsx', `examples/${name}.ts`];
  const options = { env: { ...inherited, PORT: '0', ...env } };
  const { ready, stop } = await run(
    process.execPath,
    args,
    /on (.*): (http:\/\/127\.0\.0\.1:\d+)/,
    options,
  );
  return { runsOn: ready[1], origin: ready[2], stop };
}
