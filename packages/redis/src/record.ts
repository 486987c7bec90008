import { padMarks, type Reading, type Slice, type SnapshotContent } from '@dogear/core';

// A snapshot is one Redis string, big-endian: these fields, then the binding and the info, each after
// one byte of length, then the marks, one bit an id, and then the packed ids.
const FIELDS = {
  version: 'B',
  complete: 'B',
  /** Of an id, or 0. */
  width: 'H',
  count: 'I4',
  /** In bytes, as charged to the budget. */
  cost: 'd',
  // The scripts keep the rest: the number of marks set, and two times in ms on Redis's clock.
  marked: 'I4',
  deadline: 'd',
  ttl: 'd',
} as const;

/** The sizes of those types, which are named as in Lua's `struct`. */
const BYTES = { B: 1, H: 2, I4: 4, d: 8 };

type RecordField = keyof typeof FIELDS;

/** The offsets of a first byte and a last, and how `struct` reads what they span. */
type Extent = Record<'at' | 'last' | 'bytes', number> & { format: string };

export function fields(from: RecordField, to: RecordField = from): Extent {
  const [names, types] = [Object.keys(FIELDS), Object.values(FIELDS)];
  const [start, end] = [names.indexOf(from), names.indexOf(to) + 1];
  const offset = (index: number) => types.slice(0, index).reduce((at, type) => at + BYTES[type], 0);
  const [at, next] = [offset(start), offset(end)];
  return { at, last: next - 1, bytes: next - at, format: types.slice(start, end).join('') };
}

export const VERSION = 1;
const FIXED_BYTES = fields('version', 'ttl').bytes;

/** With the longest binding and info. */
export const MAX_HEADER_BYTES: number = FIXED_BYTES + 1 + 64 + 1 + 255;

/** The key, its expiry and its five ledger entries, rounded up. */
const OVERHEAD_BYTES = 1280;

/** Redis's allocator rounds up to a quarter step between powers of two. */
function allocated(bytes: number): number {
  const step = Math.max(16, 2 ** (Math.floor(Math.log2(bytes)) - 2));
  return Math.ceil(bytes / step) * step;
}

export interface SnapshotRecord {
  value: Buffer;
  cost: number;
  marksAt: number;
}

export function writeRecord(
  binding: string,
  { info, complete, list }: SnapshotContent,
): SnapshotRecord {
  const marksAt = FIXED_BYTES + 2 + binding.length + info.length;
  const start = Buffer.alloc(marksAt + Math.ceil(list.count / 8));
  // Redis adds up to 10 bytes to a string.
  const cost = allocated(start.length + list.bytes.length + 10) + OVERHEAD_BYTES;
  start.writeUInt8(VERSION, fields('version').at);
  start.writeUInt8(Number(complete), fields('complete').at);
  start.writeUInt16BE(list.width, fields('width').at);
  start.writeUInt32BE(list.count, fields('count').at);
  start.writeDoubleBE(cost, fields('cost').at);
  const texts = [binding, info].map((text) => String.fromCharCode(text.length) + text);
  start.write(texts.join(''), FIXED_BYTES, 'latin1');
  return { value: Buffer.concat([start, list.bytes]), cost, marksAt };
}

/**
 * Reads the read script's reply. Its first part has complete (1 byte), width (2), count, marked and
 * marked before (4 each), and the info. Then come the marks, empty if the list has none set, and
 * the ids of each stretch, after their offsets if they have no one width.
 */
export function readSlice(reading: Reading, reply: Buffer[]): Slice {
  const [head, marks] = reply as [Buffer, Buffer];
  const width = head.readUInt16BE(1);
  const count = head.readUInt32BE(3);
  const marked = head.readUInt32BE(7);
  const ids: Slice['ids'] = [];
  for (let at = 2; at < reply.length; at += width ? 1 : 2) {
    const part = reply[at] as Buffer;
    const bytes = width ? part : Buffer.concat(reply.slice(at, at + 2));
    ids.push({ count: width ? part.length / width : part.length / 4 - 1, width, bytes });
  }
  return {
    info: head.toString('latin1', 15),
    complete: head[0] === 1,
    count,
    marked,
    markedBefore: head.readUInt32BE(11),
    marks: padMarks(marks, reading, count, marked),
    ids,
  };
}
