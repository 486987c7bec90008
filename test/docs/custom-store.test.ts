import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { storeContract } from 'dogear/store';
import { afterEach, beforeEach, test, vi } from 'vitest';

const file = join(import.meta.dirname, '../.generated/map-store.ts');
mkdirSync(join(file, '..'), { recursive: true });
writeFileSync(file, /^```ts\n(.*?)^```/ms.exec(readFileSync('docs/custom-stores.md', 'utf8'))[1]);
const { mapStore } = await import(file);

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(() => void vi.useRealTimers());

storeContract({ test, createStore: mapStore, advance: (ms) => vi.setSystemTime(Date.now() + ms) });
