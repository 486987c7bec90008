/** How long a request waits for a sign of life from a Redis that is known to be down. */
const RECHECK_MS = 100;

function within<Value>(ms: number, promise: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    // After a long synchronous task the timer fires before the socket is read, so wait one more turn.
    const giveUp = (): void => reject(new Error('Redis did not answer in time.'));
    const timer = setTimeout(() => setImmediate(giveUp), ms);
    promise.then(resolve, reject).then(() => clearTimeout(timer));
  });
}

export type Gate = <Reply>(send: () => Promise<Reply>) => Promise<Reply>;

/**
 * Gives each command a deadline of its own, since ioredis may wait for minutes or for ever. It
 * also queues whatever it cannot send, so while Redis is not answering, the gate holds snapshots
 * back and lets one small probe through at a time.
 */
export function createGate(
  timeoutMs: number,
  isReady: () => boolean,
  sendProbe: () => Promise<unknown>,
): Gate {
  let isDown = false;
  let probing: Promise<void> | undefined;

  function probe(): Promise<void> {
    const onAnswer = (): void => {
      isDown = false;
    };
    probing ??= within(timeoutMs, sendProbe().then(onAnswer)).finally(() => {
      probing = undefined;
    });
    return probing;
  }

  return async (send) => {
    const deadline = performance.now() + timeoutMs;
    try {
      if (isDown) await within(Math.min(RECHECK_MS, timeoutMs), probe());
      else if (!isReady()) await probe();
      return await within(Math.max(1, Math.round(deadline - performance.now())), send());
    } catch (error) {
      // Anything but a reply, since the client's own timeout may come before ours.
      if ((error as Error).name !== 'ReplyError') isDown = true;
      // An ioredis error carries the command's arguments, and those hold ids.
      throw new Error(error instanceof Error ? error.message : String(error));
    }
  };
}
