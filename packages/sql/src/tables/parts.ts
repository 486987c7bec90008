// A list's ids and marks, to and from the form that they have in the tables.

import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { cutIds, type PackedIds, type Stretch, within } from '@dogear/core';
import { IDS_PER_PART } from './schema.ts';

/** With one more part, this is within the smallest packet limit that MySQL has had by default. */
const BYTES_PER_INSERT = 512 * 1024;
const PARTS_PER_INSERT = 128;

/** The list's numbered parts, in groups that each fit one statement. */
export function* partsToInsert(list: PackedIds): Generator<[part: number, ids: Buffer][]> {
  let group: [number, Buffer][] = [];
  let size = 0;
  for (let start = 0; start < list.count; start += IDS_PER_PART) {
    const end = start + IDS_PER_PART;
    const { bytes } = cutIds(list, { start, end });
    group.push([start / IDS_PER_PART, bytes]);
    size += bytes.length;
    if (end >= list.count || size >= BYTES_PER_INSERT || group.length === PARTS_PER_INSERT) {
      yield group;
      [group, size] = [[], 0];
    }
  }
}

export const partAt = (position: number): number => Math.floor(position / IDS_PER_PART);

/** The numbers of the parts that hold a stretch. */
export function partsOf(count: number, stretch: Stretch): number[] {
  const { start, end } = within(count, stretch);
  const parts: number[] = [];
  for (let at = start; at < end; at = (partAt(at) + 1) * IDS_PER_PART) parts.push(partAt(at));
  return parts;
}

/** A stretch of the list, out of parts that cover it. */
export function joinParts(
  parts: Map<number, Buffer>,
  { count, width }: Omit<PackedIds, 'bytes'>,
  stretch: Stretch,
): PackedIds {
  const { start, end } = within(count, stretch);
  const offsets: Buffer[] = [];
  const ids: Buffer[] = [];
  for (const part of partsOf(count, stretch)) {
    const bytes = parts.get(part) as Buffer;
    const first = part * IDS_PER_PART;
    const length = Math.min(IDS_PER_PART, count - first);
    const [from, to] = [Math.max(0, start - first), Math.min(length, end - first)];
    if (width) {
      ids.push(bytes.subarray(from * width, to * width));
      continue;
    }
    // A part's first offset is the last one of the part before.
    offsets.push(bytes.subarray((offsets.length > 0 ? from + 1 : from) * 4, to * 4 + 4));
    const shift = (length + 1) * 4 - bytes.readUInt32BE(0);
    ids.push(
      bytes.subarray(bytes.readUInt32BE(from * 4) + shift, bytes.readUInt32BE(to * 4) + shift),
    );
  }
  return { count: end - start, width, bytes: Buffer.concat([...offsets, ...ids]) };
}

/** Leaves off the zeros at the end, since most readers' marks are all near the start. */
export const packMarks = (marks: Buffer): Buffer =>
  deflateRawSync(marks.subarray(0, marks.findLastIndex((byte) => byte > 0) + 1), { level: 1 });

export const unpackMarks = (packed: Buffer): Buffer =>
  packed.length > 0 ? inflateRawSync(packed) : packed;

/** Drivers give bytes as a Buffer, a Uint8Array or an ArrayBuffer. */
export const bufferOf = (bytes: unknown): Buffer =>
  Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes as Uint8Array);
