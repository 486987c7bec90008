import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: {
    index: 'packages/core/src/index.ts',
    store: 'packages/core/src/store/index.ts',
    redis: 'packages/redis/src/index.ts',
    postgres: 'packages/postgres/src/index.ts',
    express: 'packages/express/src/index.ts',
    fastify: 'packages/fastify/src/index.ts',
    fetch: 'packages/fetch/src/index.ts',
    views: 'packages/views/src/index.ts',
    eta: 'packages/views/src/eta.ts',
    kysely: 'packages/sources/src/kysely.ts',
    knex: 'packages/sources/src/knex.ts',
    drizzle: 'packages/sources/src/drizzle/index.ts',
    prisma: 'packages/sources/src/prisma.ts',
    sequelize: 'packages/sources/src/sequelize/index.ts',
    typeorm: 'packages/sources/src/typeorm.ts',
  },
  platform: 'node',
  target: 'node20.19',
  fixedExtension: false,
  dts: true,
});
