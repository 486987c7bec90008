import { fileURLToPath } from 'node:url';
import { defaultExclude, defineConfig } from 'vitest/config';
import tsconfig from './tsconfig.json' with { type: 'json' };

const alias = Object.entries(tsconfig.compilerOptions.paths).map(([find, [path]]) => ({
  find,
  replacement: fileURLToPath(new URL(path, import.meta.url)),
}));

/** These run once for each store that their project provides. */
const onEachStore = ['packages/core/src/{paging,actions,api}/*.test.ts', 'test/http/model.test.ts'];
/** These need no store at all. */
const inProcess = [
  'packages/core/src/{,ids/,snapshot/,store/}*.test.ts',
  'packages/{http,express,fastify,fetch}/src/**/*.test.ts',
  'packages/views/src/**/!(browser).test.ts',
];

export default defineConfig({
  // Vite would load graphql's ES build beside the CommonJS one that Node gives everyone else.
  resolve: { alias: [...alias, { find: /^graphql$/, replacement: 'graphql/index.js' }] },
  test: {
    testTimeout: 60_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    globalSetup: 'test/support/seed.ts',
    projects: [
      {
        extends: true,
        test: {
          name: 'quick',
          include: [...onEachStore, ...inProcess],
          provide: { stores: ['memory'] },
          isolate: false,
        },
      },
      {
        extends: true,
        test: {
          name: 'servers',
          exclude: [...defaultExclude, ...inProcess],
          provide: { stores: ['Redis', 'PostgreSQL', 'MariaDB', 'SQLite'] },
        },
      },
    ],
  },
});
