import { execFile } from 'node:child_process';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll } from 'vitest';
import type { PrismaClient } from '../.generated/postgres/client.ts';
import type { Engine } from '../conformance/engines.ts';

const ROOT = join(import.meta.dirname, '../..');

async function generate(name: string, isSqlite: boolean, release: 6 | 7): Promise<string> {
  const folder = join(ROOT, 'test/.generated', name);
  let schema = await readFile(join(import.meta.dirname, 'schema.prisma'), 'utf8');
  schema = schema.replace('"../.generated"', JSON.stringify(name));
  if (isSqlite) schema = schema.replace('"postgresql"', '"sqlite"').replace(/ @db\.\S+/g, '');
  if (release === 6) {
    schema = schema
      .replace('"postgresql"', '$&\n  url = "postgres://unused"')
      .replace('"prisma-client"', '$&\n  engineType = "client"');
  }
  await mkdir(join(folder, '..'), { recursive: true });
  await writeFile(`${folder}.prisma`, schema);
  const program = join(
    ROOT,
    'node_modules',
    release === 6 ? 'prisma-6' : 'prisma',
    'build/index.js',
  );
  // Generating needs no engine. Naming any program keeps Prisma from downloading one.
  const engines = {
    PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
    PRISMA_QUERY_ENGINE_LIBRARY: process.execPath,
  };
  await promisify(execFile)(process.execPath, [program, 'generate', `--schema=${folder}.prisma`], {
    cwd: ROOT,
    env: { ...process.env, ...engines, CHECKPOINT_DISABLE: '1' },
  });
  for (const file of release === 6 ? await readdir(folder, { recursive: true }) : []) {
    if (!file.endsWith('.ts')) continue;
    const code = await readFile(join(folder, file), 'utf8');
    await writeFile(join(folder, file), code.replaceAll('@prisma/client/', 'prisma-client-6/'));
  }
  return join(folder, 'client.ts');
}

/** Generates a client for the engine, and connects it before the tests run. */
export function usePrisma(engine: Engine, release: 6 | 7 = 7): () => PrismaClient {
  let db: PrismaClient;
  beforeAll(async () => {
    const isSqlite = engine.name === 'sqlite';
    const client = await import(
      await generate(release === 6 ? 'six' : engine.name, isSqlite, release)
    );
    const { PrismaPg } = await (release === 6
      ? import('prisma-adapter-pg-6')
      : import('@prisma/adapter-pg'));
    const adapter = isSqlite
      ? new (await import('@prisma/adapter-libsql')).PrismaLibSql({ url: `file:${engine.url}` })
      : new PrismaPg({ connectionString: engine.url });
    db = new client.PrismaClient({ adapter });
  });
  afterAll(() => db?.$disconnect());
  return () => db;
}
