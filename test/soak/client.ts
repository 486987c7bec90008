import { setTimeout as sleep } from 'node:timers/promises';
import { READER_HEADER } from './site.ts';
import type { App, Stage } from './stage.ts';
import { notePeak, type Tally } from './tally.ts';

const RETRY_MS = 100;

/** A page as a client can see it. */
export interface Shown {
  ids: number[];
  cursor: string | null;
  rebuilt: boolean;
  /** A browser was told that its place was lost. */
  restarted: boolean;
  /** The link had nothing left beyond it, so a browser was told so and shown the nearest page. */
  outOfRange: boolean;
  links: Record<'next' | 'prev' | 'last', string | null>;
}

/** An answer that Dogear must never give. It ends the walk and fails the soak. */
export class Fault extends Error {}

function fromJson(body: string): Shown {
  const { items, meta, links } = JSON.parse(body);
  const ids = items.map((row: { id: number }) => row.id);
  return {
    ids,
    cursor: meta.cursor_id,
    rebuilt: meta.rebuilt,
    restarted: false,
    outOfRange: false,
    links,
  };
}

function fromHtml(body: string): Shown {
  const find = (pattern: string): string | null => new RegExp(pattern).exec(body)?.[1] ?? null;
  const link = (label: string): string | null =>
    find(`href="([^"]+)"[^>]*>${label}</a>`)?.replaceAll('&amp;', '&') ?? null;
  return {
    ids: Array.from(body.matchAll(/data-id="(\d+)"/g), (match) => Number(match[1])),
    cursor: find('data-cursor="(.+?)"'),
    rebuilt: find('data-rebuilt="(.+?)"') === 'true',
    restarted: find('data-restarted="(.+?)"') === 'true',
    outOfRange: find('data-out-of-range="(.+?)"') === 'true',
    links: { next: link('Next'), prev: link('Previous'), last: link('Last') },
  };
}

/** One visitor, whose every request goes to the other process than the last. */
export class Client {
  retries = 0;
  readonly isBrowser: boolean;
  readonly #stage: Stage;
  readonly #tally: Tally;
  readonly #headers: Record<string, string>;
  readonly #parse: (body: string) => Shown;
  #sent: number;

  constructor(stage: Stage, tally: Tally, number: number, isBrowser: boolean) {
    this.isBrowser = isBrowser;
    this.#stage = stage;
    this.#tally = tally;
    this.#sent = number;
    this.#parse = isBrowser ? fromHtml : fromJson;
    const accept = isBrowser ? 'text/html' : 'application/json';
    this.#headers = { accept, [READER_HEADER]: `reader ${number}` };
  }

  /** Asks for the same link again after a 503 or a connection error. */
  async get(link: string): Promise<Shown | 'expired'> {
    for (; ; this.retries++) {
      this.#stage.signal.throwIfAborted();
      const started = performance.now();
      const answer = await this.#send(link).catch(() => undefined);
      if (answer?.status === 200) return this.#parse(answer.body);
      if (answer?.status === 410) return 'expired';
      if (!answer) {
        this.#tally.connection++;
      } else if (answer.status === 503) {
        this.#tally.unavailable++;
        notePeak(this.#tally, 'slowest503Ms', performance.now() - started);
        await sleep(RETRY_MS);
      } else {
        throw new Fault(`status ${answer.status}: ${answer.body.slice(0, 200)}`);
      }
    }
  }

  async #send(link: string): Promise<{ status: number; body: string }> {
    const { apps } = this.#stage;
    const { origin } = apps[this.#sent++ % apps.length] as App;
    const response = await fetch(origin + link, { headers: this.#headers, redirect: 'manual' });
    return { status: response.status, body: await response.text() };
  }
}
