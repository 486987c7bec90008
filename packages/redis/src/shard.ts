import { randomUUID } from 'node:crypto';
import { createCircuitBreaker, createWriter, LARGE_BYTES, type WriteResult } from '@dogear/core';
import type { Argument, RedisDriver, Script } from './client.ts';
import { LEDGER_KEYS } from './ledger-lua.ts';
import type { SnapshotRecord } from './record.ts';
import { BATCH, type ScriptName } from './scripts.ts';
import { readSurvey, type Surveyed } from './survey.ts';

export interface ShardOptions {
  driver: RedisDriver;
  scripts: Record<ScriptName, Script>;
  /** What its keys start with. */
  start: string;
  timeoutMs: number;
  /** The most that its budget may be. */
  most: number;
  /** How many shards share its server's memory, or 0 if the budget does not follow the server. */
  sharing(): number;
}

/** The snapshots of one ledger. A script reaches one slot, so Cluster has several. */
export interface Shard {
  run(script: ScriptName, key: string, args: Argument[]): Promise<unknown>;
  write(
    script: ScriptName,
    key: string,
    record: SnapshotRecord,
    args: string[],
  ): Promise<WriteResult>;
}

/** How long a large record waits for the script that puts it in place. */
const STAGED_MS = 60_000;

/** How long the budget stays lower after Redis has said that it is full. */
const LOWERED_MS = 60_000;

/** ioredis quotes the last of the replies that sent it back and forth. */
const MIGRATING = /TRYAGAIN|ReplyError: (MOVED|ASK)/;

const REMEDIES: [RegExp, string][] = [
  [MIGRATING, 'A slot is being migrated. If that is stuck, run "redis-cli --cluster fix".'],
  [/^MOVED/, "This server is one of a Cluster: give redisStore the library's cluster client."],
  [
    /NOPERM|ACL failure|user executing the script/,
    'The store needs +@read +@write +@scripting on the keys under its prefix.',
  ],
];

/** Redis starts its errors with a word in capitals. */
const isReply = ({ message }: Error): boolean =>
  /^[A-Z]{3,} /.test(message) || MIGRATING.test(message);

export function createShard(options: ShardOptions): Shard {
  const { driver, scripts, timeoutMs, most, sharing } = options;
  let { start } = options;
  let ledger = LEDGER_KEYS.map((name) => start + name);
  let lowered = { bytes: Infinity, until: 0 };
  const cap = (): number => (performance.now() < lowered.until ? lowered.bytes : Infinity);

  const breaker = createCircuitBreaker({
    server: 'Redis',
    timeoutMs,
    isReady: driver.isReady,
    isReply,
    probe: () => scripts.probe([`${start}probe`], []),
  });

  /** @param more The rest of KEYS, without their start. */
  function run(name: ScriptName, key: string, args: Argument[], more?: string[]): Promise<unknown> {
    const keys = [`${start}s:${key}`, ...ledger];
    for (const other of more ?? []) keys.push(start + other);
    const wasTagged = start !== options.start;
    return breaker(() => scripts[name](keys, args)).catch((error: Error) => {
      // A plain client on an endpoint that is a Cluster behind the scenes.
      if (error.message.startsWith('CROSSSLOT') && !wasTagged) {
        start = `${options.start}{all}:`;
        ledger = LEDGER_KEYS.map((name) => start + name);
        return run(name, key, args, more);
      }
      // While a slot is on two servers, only a command with one key gets through.
      if (name === 'read' && MIGRATING.test(error.message)) {
        return breaker(() => scripts.read(keys.slice(0, 1), args));
      }
      const remedy = REMEDIES.find(([symptom]) => symptom.test(error.message))?.[1];
      throw remedy ? new Error(`${error.message} ${remedy}`) : error;
    });
  }

  async function survey(key: string) {
    // A cluster client knows its masters only once it is connected.
    await breaker(async () => {});
    return readSurvey(String(await run('survey', key, [`${most}`, `${sharing()}`])), key);
  }

  const writer = createWriter<Surveyed>({
    batch: BATCH,
    slack: 64 * 1024,
    async survey({ key, bytes }) {
      const found = await survey(key);
      return { ...found, budget: Math.min(found.budget, Math.max(cap(), bytes)) };
    },
    async evict(victims) {
      const [lines, keys] = [victims.map(({ line }) => line), victims.map(({ key }) => `s:${key}`)];
      return Number(await run('evict', (victims[0] as Surveyed).key, lines, keys));
    },
  });

  function write(name: ScriptName, key: string, { value, cost }: SnapshotRecord, args: string[]) {
    async function attempt(limit?: number): Promise<boolean> {
      const budget = limit ? [`${limit}`, '0'] : [`${Math.min(most, cap())}`, `${sharing()}`];
      if (cost <= LARGE_BYTES) {
        return Number(await run(name, key, [...budget, value, `${cost}`, ...args])) === 1;
      }
      const staged = `staged:${randomUUID()}`;
      await breaker(() => driver.set(start + staged, STAGED_MS, value));
      return Number(await run(name, key, [...budget, '', `${cost}`, ...args], [staged])) === 1;
    }

    // The budget did not foresee a full Redis, so half of our snapshots go.
    async function halveBudget(error: Error): Promise<false> {
      if (!/\bOOM\b/.test(error.message)) throw error;
      const { usedBytes } = await survey(key);
      if (usedBytes <= 0) throw error;
      lowered = { bytes: Math.floor(usedBytes / 2) + cost, until: performance.now() + LOWERED_MS };
      return false;
    }

    return writer({ key, bytes: cost }, (limit) => attempt(limit).catch(halveBudget));
  }

  return { run, write };
}
