import { onTestFinished } from 'vitest';
import { createPaginator } from '../../packages/core/src/index.ts';
import { createTable } from '../support/table.ts';
import { until } from './process.ts';

export const UNAVAILABLE = { name: 'StoreUnavailableError', status: 503 };

/** A server that stops when the calling test ends. */
export async function started(start, ...settings) {
  const server = await start(...settings);
  onTestFinished(() => server.stop());
  return server;
}

/** Asks until the store answers. Under a short deadline, a busy machine is an outage too. */
export const eventually = (request) =>
  until('the store to answer', () =>
    request().then(
      (page) => !page.degraded && page,
      (error) => (error.status === 503 ? false : Promise.reject(error)),
    ),
  );

/** A strict list of 100 rows. */
export function listOn(store, options = {}) {
  const table = createTable(100);
  const paginator = createPaginator({ store, onExpired: 'strict', ...options });
  const get = (request = {}) => paginator.page(table.source(), { search: 'a', ...request });
  const next = ({ cursorId, nextPage, nextSeam }) =>
    get({ cursorId, page: nextPage, seam: nextSeam });
  return { table, get, next };
}

/** Keeps the event loop from turning. */
export const block = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
