import { afterEach, expect, test, vi } from 'vitest';
import { createCircuitBreaker, Outage } from '../../core/src/store/circuit-breaker.ts';
import { lend } from './connections.ts';

afterEach(() => void vi.useRealTimers());

function onOneConnection() {
  vi.useFakeTimers();
  let free = Promise.resolve();
  const release = vi.fn((giveBack) => giveBack());
  const acquire = () =>
    new Promise((lent) => {
      free = free.then(() => new Promise(lent));
    });
  const withConnection = lend({ acquire, release });
  const breaker = createCircuitBreaker({
    server: 'It',
    timeoutMs: 2000,
    isReady: () => true,
    isReply: () => false,
    probe: vi.fn(),
  });
  return { release, call: (use) => breaker((deadline) => withConnection(deadline, use)) };
}

const takes = (ms) => new Promise((resolve) => setTimeout(resolve, ms, 'done'));

test('waiting behind calls that get answers is no outage, however long they are', async () => {
  const { call } = onOneConnection();
  async function manyStatements(_, onAnswer) {
    for (let count = 0; count < 5; count++) onAnswer(await takes(1000));
    return 'done';
  }
  const calls = Promise.all([
    call(manyStatements),
    ...[1, 2, 3].map(() => call(() => takes(1000))),
  ]);
  await vi.advanceTimersByTimeAsync(8000);
  expect(await calls).toEqual(['done', 'done', 'done', 'done']);
});

test('a call that hangs loses its connection, and one that has given up sends nothing', async () => {
  const { call, release } = onOneConnection();
  const late = vi.fn();
  const calls = Promise.allSettled([call(() => takes(1e6)), call(late)]);
  await vi.advanceTimersByTimeAsync(2200);
  expect((await calls).map(({ reason }) => reason instanceof Outage)).toEqual([true, true]);
  expect(release.mock.calls.map(([, destroy]) => destroy)).toEqual([true, false]);
  expect(late).not.toHaveBeenCalled();
});
