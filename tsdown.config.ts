import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: {
    index: 'packages/core/src/index.ts',
  },
  platform: 'node',
  target: 'node20.19',
  fixedExtension: false,
  dts: true,
  logLevel: 'warn',
});
