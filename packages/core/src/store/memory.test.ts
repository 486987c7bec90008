import { afterEach, beforeEach, test, vi } from 'vitest';
import { storeContract } from './contract.ts';
import { memoryStore } from './memory.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(() => void vi.useRealTimers());

storeContract({
  test,
  createStore: memoryStore,
  budget: true,
  advance: (ms) => vi.setSystemTime(Date.now() + ms),
});
