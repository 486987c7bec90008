import { onTestFinished } from 'vitest';

/** Keeps Node from printing the warnings of the calling test, which can still listen for them. */
export function muteWarnings() {
  const printers = process.listeners('warning');
  process.removeAllListeners('warning');
  onTestFinished(() => {
    for (const printer of printers) process.on('warning', printer);
  });
}
