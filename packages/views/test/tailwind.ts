import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Scanner } from '@tailwindcss/oxide';
import { compile } from 'tailwindcss';
import { build } from 'tsdown';
import { example } from './docs.ts';

/** Builds the documented stylesheet in an app that has only the bundled views installed. */
export async function buildTailwind() {
  const app = mkdtempSync(join(tmpdir(), 'dogear-tailwind-'));
  const entry = (name) => fileURLToPath(new URL(`../src/${name}.ts`, import.meta.url));
  try {
    await build({
      config: false,
      // With two entries the themes land in a chunk with a hashed name, as they do when published.
      entry: { views: entry('index'), express: entry('internal') },
      outDir: join(app, 'node_modules/dogear/dist'),
      dts: false,
      logLevel: 'error',
    });
    mkdirSync(join(app, 'styles'));
    const compiler = await compile(example('css', '@source'), {
      base: join(app, 'styles'),
      async loadStylesheet(id, base) {
        const path = createRequire(import.meta.url).resolve(`${id}/index.css`);
        return { path, base, content: readFileSync(path, 'utf8') };
      },
    });
    return compiler.build(new Scanner({ sources: compiler.sources }).scan());
  } finally {
    rmSync(app, { recursive: true });
  }
}
