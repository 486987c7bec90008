import { readFileSync } from 'node:fs';

/** `dogear/selection.js` as the build joins it, so that its tests need no build. */
export const script = ['ticks', 'htmx']
  .map((name) => readFileSync(new URL(`../script/${name}.js`, import.meta.url), 'utf8'))
  .join('\n');
