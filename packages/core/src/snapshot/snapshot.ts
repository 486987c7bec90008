import { setImmediate as breathe } from 'node:timers/promises';
import { DogearError, StoreUnavailableError } from '../errors.ts';
import { emit } from '../events.ts';
import { hashId, type Id } from '../ids/id.ts';
import { bytesAt, IDS_PER_TURN, unpack } from '../ids/pack.ts';
import { MAX_BATCH } from '../options.ts';
import type { Seam } from '../paging/seam.ts';
import { openSource, type Source } from '../source.ts';
import { MarkedList } from '../store/marked-list.ts';
import type { SnapshotRef, Store, Window, WriteResult } from '../store/store.ts';
import { isCursor, newCursor } from './cursor.ts';
import { type Built, buildHead, buildRest, buildWhole, type Info, readInfo } from './freeze.ts';
import type { Visit } from './search.ts';

/** The store does not have the snapshot. Callers turn this into their expiry policy. */
export class SnapshotGone extends Error {}

export interface Entry {
  position: number;
  id: Id;
}

/** A window's ids on each side of its anchor, in list order. */
export interface View {
  live: number;
  rank: number;
  before: Entry[];
  after: Entry[];
}

export interface TakeOptions {
  /** Freeze only this many ids for now. */
  headSize?: number | undefined;
  /** Whether the snapshot must be stored, may go unstored if the store fails, or is not stored. */
  storing: 'required' | 'optional' | 'none';
}

/** One request's handle on a snapshot. `info` and `complete` are as of the latest read. */
export class Snapshot<Row> {
  readonly visit: Visit<Row>;
  /** Null for a snapshot that is not stored, and ends with the request. */
  cursorId: string | null;
  info!: Info;
  complete = true;
  #edition = 0;
  #source: Source<Row> | undefined;
  /** Nobody else knows a new snapshot's cursor, so the request that took it reads its own copy. */
  #copy: MarkedList | undefined;

  private constructor(visit: Visit<Row>, cursorId: string | null) {
    this.visit = visit;
    this.cursorId = cursorId;
  }

  /** Whether the snapshot exists shows at the first read. */
  static open<Row>(
    visit: Visit<Row>,
    cursorId: string,
    ...seams: (Seam | undefined)[]
  ): Snapshot<Row> {
    const editions = new Set(seams.map((seam) => seam?.edition).filter(Boolean));
    if (!isCursor(cursorId) || editions.size > 1) throw new SnapshotGone();
    const snapshot = new Snapshot(visit, cursorId);
    snapshot.#edition = [...editions][0] ?? 0;
    return snapshot;
  }

  static async take<Row>(visit: Visit<Row>, options: TakeOptions): Promise<Snapshot<Row>> {
    const started = performance.now();
    const takenAt = Date.now();
    const source = await openSource(visit.source, takenAt);
    const built = options.headSize
      ? await buildHead(source, takenAt, options.headSize)
      : await buildWhole(visit, source, takenAt);
    const snapshot = new Snapshot(
      visit,
      options.storing === 'none' ? null : newCursor(visit.search),
    );
    snapshot.#source = source;
    snapshot.#copy = new MarkedList(built, built.complete);
    snapshot.info = readInfo(built.info);
    const { info, list, complete } = built;
    const { ttlMs, maxAgeMs } = visit.settings;
    try {
      await snapshot.#write('create', built, started, (store, ref) =>
        store.create(ref, { info, list, complete, ttlMs, maxAgeMs }),
      );
    } catch (error) {
      if (options.storing === 'required' || !(error instanceof StoreUnavailableError)) throw error;
      snapshot.cursorId = null;
    }
    return snapshot;
  }

  async source(): Promise<Source<Row>> {
    this.#source ??= await openSource(this.visit.source, this.info.takenAt);
    return this.#source;
  }

  async read(window: Window): Promise<View> {
    const slice =
      this.#copy?.read(window) ??
      (await this.#ask('read', (store, ref) => store.read(ref, window)));
    if (!slice) throw new SnapshotGone();
    this.info = readInfo(slice.info);
    this.complete = slice.complete;
    const { codec, edition = 0 } = this.info;
    if (this.#edition && this.#edition !== edition) throw new SnapshotGone();
    this.#edition = edition;
    const after = slice.entries.map(({ position, bytes }) => ({
      position,
      id: unpack(codec, bytes),
    }));
    const before = after.splice(0, Math.min(window.before, slice.rank));
    return { live: slice.live, rank: slice.rank, before, after };
  }

  async drop(positions: readonly number[]): Promise<void> {
    this.#copy?.drop(positions);
    for (let start = 0; this.cursorId && start < positions.length; start += MAX_BATCH) {
      const batch = positions.slice(start, start + MAX_BATCH);
      if (!(await this.#ask('drop', (store, ref) => store.drop(ref, batch))))
        throw new SnapshotGone();
    }
  }

  /**
   * Appends the rest of the result to a lazy snapshot, unless another request gets there first.
   * Gives the number of live ids.
   */
  async finish(): Promise<number> {
    const started = performance.now();
    const head = this.#copy?.content ?? (await this.#ask('head', (store, ref) => store.head(ref)));
    if (head) {
      const built = await buildRest(this.visit, await this.source(), head);
      const content = { info: built.info, list: built.list };
      await this.#write('finish', built, started, (store, ref) => store.finish(ref, content));
      this.#copy?.finish(content);
    }
    const live = await this.touch();
    if (!this.complete) throw new SnapshotGone();
    return live;
  }

  /** Prolongs the snapshot, and gives the number of its live ids. */
  async touch(): Promise<number> {
    return (await this.read({ anchor: { rank: 0 }, before: 0, after: 0 })).live;
  }

  seamAt({ position, id }: Entry, direction: Seam['direction']): Seam {
    const { head = Infinity, edition = 0 } = this.info;
    return {
      direction,
      position,
      hash: hashId(id),
      edition: position < head ? 0 : edition,
      unfinished: !this.complete,
    };
  }

  /** Where a snapshot just taken holds an older seam's row. Looks outward from where it was. */
  async positionOf(seam: Seam): Promise<number | undefined> {
    const { list } = (this.#copy as MarkedList).content;
    const start = Math.min(seam.position, list.count - 1);
    for (let distance = 0; distance < list.count; distance++) {
      if ((distance + 1) % (IDS_PER_TURN / 4) === 0) await breathe();
      for (const position of [start - distance, start + distance]) {
        if (position < 0 || position >= list.count) continue;
        if (hashId(unpack(this.info.codec, bytesAt(list, position))) === seam.hash) return position;
      }
    }
    return undefined;
  }

  async #write(
    operation: string,
    { list, complete, queryMs }: Built,
    started: number,
    call: (store: Store, ref: SnapshotRef) => Promise<WriteResult>,
  ): Promise<void> {
    if (!this.cursorId) return;
    const { evicted } = await this.#ask(operation, call);
    if (evicted > 0) emit(this.visit, 'evicted', { snapshots: evicted });
    const durationMs = performance.now() - started;
    const size = { ids: list.count, bytes: list.bytes.length };
    emit(this.visit, 'snapshot-built', { ...size, complete, queryMs, durationMs });
  }

  async #ask<Result>(
    operation: string,
    call: (store: Store, ref: SnapshotRef) => Promise<Result>,
  ): Promise<Result> {
    const { settings, binding } = this.visit;
    const started = performance.now();
    try {
      return await call(settings.store, { key: this.cursorId as string, binding });
    } catch (error) {
      if (error instanceof DogearError && !(error instanceof StoreUnavailableError)) throw error;
      const reason = error instanceof Error ? error.message : String(error);
      emit(this.visit, 'store-error', {
        operation,
        reason,
        durationMs: performance.now() - started,
      });
      throw new StoreUnavailableError(error);
    }
  }
}
