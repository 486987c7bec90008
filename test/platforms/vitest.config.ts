import { defineConfig } from 'vitest/config';

/** The tests that install platforms and other versions of Node and npm: `npm run test:platforms`. */
export default defineConfig({
  test: {
    include: ['test/platforms/*.test.ts'],
    testTimeout: 600_000,
    hookTimeout: 600_000,
    maxWorkers: 2,
    expect: { poll: { timeout: 60_000 } },
    env: { NEXT_TELEMETRY_DISABLED: '1', ASTRO_TELEMETRY_DISABLED: '1' },
  },
});
