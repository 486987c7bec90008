import type { Deadline } from '@dogear/core';

/**
 * A store has this many connections of its own at most. On the app's, it would wait for those that
 * its own requests hold, and meet whatever a tenant had set on them.
 */
export const MAX_CONNECTIONS = 4;

export const IDLE_CONNECTION_MS = 10_000;

/** How often an open connection looks whether the app has ended its pool, which sends no event. */
export const WATCH_EVERY_MS = 250;

/** A driver's pool. */
export interface DriverPool<Lent> {
  acquire(): Promise<Lent>;
  release(connection: Lent, destroy: boolean): void;
}

/** `use` may call `onAnswer` between its statements, which starts the deadline again. */
export type WithConnection<Lent> = <Result>(
  deadline: Deadline,
  use: (connection: Lent, onAnswer: () => void) => Promise<Result>,
) => Promise<Result>;

/** Lends out a pool's connections, and takes one back from a call that has passed its deadline. */
export function lend<Lent>(pool: DriverPool<Lent>): WithConnection<Lent> {
  let allAnswers = 0;

  return async (deadline, use) => {
    let isAbandoned = false;
    // Waiting in line behind calls that do get answers is no outage.
    deadline.progress = () => allAnswers;
    deadline.abandon = () => {
      isAbandoned = true;
    };
    const connection = await pool.acquire();
    let isReleased = false;
    const release = (destroy: boolean): void => {
      if (!isReleased) pool.release(connection, destroy);
      isReleased = true;
    };
    try {
      if (isAbandoned) throw new Error('Nobody is waiting for this any more.');
      let answers = 0;
      deadline.progress = () => -1 - answers;
      deadline.abandon = () => release(true);
      const result = await use(connection, () => {
        answers++;
        allAnswers++;
      });
      allAnswers++;
      return result;
    } catch (error) {
      // The fault may be the connection's own: after a failover it can lead to a read-only server.
      if (!isAbandoned) release(true);
      throw error;
    } finally {
      release(false);
    }
  };
}
