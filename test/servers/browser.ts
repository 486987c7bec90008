import { type Browser, chromium } from 'playwright-core';
import { pathOf } from './programs.ts';

/** The system's Chromium, headless, with its own traffic to the internet turned off. */
export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: pathOf('chromium'),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      '--no-first-run',
    ],
  });
}
