import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createCircuitBreaker, Outage } from './circuit-breaker.ts';
import { createWriter } from './writer.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const never = () => new Promise(() => {});
const breakerWith = (probe = never, timeoutMs = 2000) =>
  createCircuitBreaker({
    server: 'It',
    timeoutMs,
    isReady: () => true,
    isReply: () => false,
    probe,
  });

function watched(promise) {
  const outcome = { is: 'waiting' };
  promise.then(
    (value) => Object.assign(outcome, { is: value }),
    (error) => Object.assign(outcome, { is: error }),
  );
  return outcome;
}

test('gives up after the deadline, then quickly and with one probe, and leaves no timer', async () => {
  const [probe, send] = [vi.fn(never), vi.fn(never)];
  const breaker = breakerWith(probe);
  const first = watched(breaker(send));
  await vi.advanceTimersByTimeAsync(1999);
  expect(first.is).toBe('waiting');
  await vi.advanceTimersByTimeAsync(51);
  expect(first.is).toBeInstanceOf(Outage);

  const later = [1, 2, 3].map(() => watched(breaker(send)));
  await vi.advanceTimersByTimeAsync(150);
  expect(later.map(({ is }) => is instanceof Outage)).toEqual([true, true, true]);
  expect([send.mock.calls.length, probe.mock.calls.length]).toEqual([1, 1]);
  await vi.advanceTimersByTimeAsync(2000);
  expect(vi.getTimerCount()).toBe(0);
});

test('a stall of the event loop, however long, is not held against the server', async () => {
  vi.useRealTimers();
  const tick = () => new Promise((resolve) => setImmediate(resolve));
  const reply = breakerWith(
    never,
    20,
  )(async () => {
    await tick();
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
    // A large write needs several more ticks to leave.
    for (let count = 0; count < 10; count++) await tick();
    return 'done';
  });
  expect(await reply).toBe('done');
});

test('an outage fails every write that is queued, and not the next one', async () => {
  const survey = vi.fn().mockRejectedValueOnce(new Outage('down'));
  const write = createWriter({ survey, evict: never, batch: 1, slack: 0 });
  const large = () => write({ key: 'a', bytes: 1e6 }, async () => true);
  const results = await Promise.allSettled([large(), large(), large()]);
  expect(results.map(({ reason }) => reason.message)).toEqual(['down', 'down', 'down']);
  expect(survey).toHaveBeenCalledOnce();
  survey.mockResolvedValue({ budget: 1e7, ceiling: 1e7, usedBytes: 0 });
  expect(await large()).toEqual({ evicted: 0 });
});

test('a write that is always refused, though there seems to be room, soon gives up', async () => {
  const survey = async () => ({ budget: 1e7, ceiling: 1e7, usedBytes: 0 });
  const attempt = vi.fn(async () => false);
  const write = createWriter({ survey, evict: never, batch: 1, slack: 0 });
  await expect(write({ key: 'a', bytes: 1 }, attempt)).rejects.toThrow(/no room/);
  expect(attempt.mock.calls.length).toBeLessThan(100);
});
