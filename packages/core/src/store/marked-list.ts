import { bytesAt } from '../ids/pack.ts';
import type { Slice, SnapshotContent, Window } from './store.ts';

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** A snapshot in this process: its ids, and a bitmap of the dropped positions. */
export class MarkedList {
  content: SnapshotContent;
  complete: boolean;
  #marks: Int32Array;
  #dropped = 0;

  constructor({ info, list }: SnapshotContent, complete: boolean) {
    this.content = { info, list };
    this.complete = complete;
    this.#marks = new Int32Array(Math.ceil(list.count / 32));
  }

  read({ anchor, before, after }: Window): Slice {
    const { info, list } = this.content;
    const live = list.count - this.#dropped;
    const rank =
      'rank' in anchor
        ? Math.min(anchor.rank, live)
        : this.#rankOf(Math.min(anchor.position, list.count));
    const first = Math.max(0, rank - before);
    const wanted = Math.min(live, rank + after) - first;
    const entries: Slice['entries'] = [];
    for (let position = this.#positionOf(first); entries.length < wanted; position++) {
      if (!this.#isDropped(position)) entries.push({ position, bytes: bytesAt(list, position) });
    }
    return { info, complete: this.complete, live, rank, entries };
  }

  drop(positions: readonly number[]): void {
    for (const position of positions) {
      if (position >= this.content.list.count || this.#isDropped(position)) continue;
      this.#marks[position >>> 5] = this.#word(position) | (1 << position);
      this.#dropped++;
    }
  }

  finish(content: SnapshotContent): void {
    const marks = new Int32Array(Math.ceil(content.list.count / 32));
    marks.set(this.#marks);
    this.#marks = marks;
    this.content = content;
    this.complete = true;
  }

  #word(position: number): number {
    return this.#marks[position >>> 5] ?? 0;
  }

  /** Shift counts wrap at 32, which picks the position's bit within its word. */
  #isDropped(position: number): boolean {
    return (this.#word(position) & (1 << position)) !== 0;
  }

  #rankOf(position: number): number {
    if (this.#dropped === 0) return position;
    let dropped = countBits(this.#word(position) & ~(-1 << position));
    for (let at = 0; at + 32 <= position; at += 32) dropped += countBits(this.#word(at));
    return position - dropped;
  }

  /** A position with exactly `rank` live ids before it. */
  #positionOf(rank: number): number {
    if (this.#dropped === 0) return rank;
    let position = 0;
    let left = rank;
    for (; left >= 32; position += 32) left -= 32 - countBits(this.#word(position));
    for (; left > 0; position++) if (!this.#isDropped(position)) left--;
    return position;
  }
}
