import { setImmediate } from 'node:timers/promises';

/**
 * A store whose calls take a moment, as a server's do. A read overtakes a write, so that a write
 * which nobody waits for shows.
 */
export function withDelays(store) {
  const delayed = { ...store, read: (...args) => setImmediate().then(() => store.read(...args)) };
  for (const write of ['create', 'append', 'mark', 'delete']) {
    delayed[write] = async (...args) => {
      await setImmediate();
      await setImmediate();
      return store[write](...args);
    };
  }
  return delayed;
}
