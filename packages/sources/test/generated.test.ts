import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { beforeAll, expect, it } from 'vitest';
import { useEngine } from './conformance/tables.ts';
import { testPrisma } from './orms/prisma.ts';

// Everything that needs the generated Prisma client is in this file, so that it is generated once.

function run(program: string, ...args: string[]): { status: number | null; output: string } {
  const path = createRequire(import.meta.url).resolve(program);
  const { status, stdout, stderr } = spawnSync(process.execPath, [path, ...args], {
    cwd: import.meta.dirname,
    encoding: 'utf8',
    // Generating needs no schema engine. Naming any program keeps Prisma from downloading one.
    env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' },
  });
  return { status, output: stdout + stderr };
}

beforeAll(() => {
  const { status, output } = run(
    'prisma/build/index.js',
    'generate',
    '--schema=orms/schema.prisma',
  );
  expect(status, output).toBe(0);
});

testPrisma(useEngine('postgres'));

it('infers row types and checks keys, as types.ts expects', { timeout: 180_000 }, () => {
  expect(run('typescript/bin/tsc', '-p', '.')).toEqual({ status: 0, output: '' });
});
