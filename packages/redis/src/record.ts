import { padMarks, type Reading, type Slice, type SnapshotContent } from '@dogear/core';

// A snapshot is one Redis string, big-endian:
//
//   offset  size
//    0      1     format version
//    1      1     complete
//    2      2     width of an id, or 0
//    4      4     number of ids
//    8      8     cost in bytes, as charged to the budget (a double)
//   16      4     number of marks set                 (kept by the scripts)
//   20      8     deadline in ms on Redis's clock     (kept by the scripts)
//   28      8     ttlMs                               (kept by the scripts)
//   36            the binding, then the info, each after one byte of length
//                 the marks: one bit an id
//                 the packed ids
const VERSION = 1;
const FIXED_BYTES = 36;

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
  start.writeUInt8(VERSION, 0);
  start.writeUInt8(Number(complete), 1);
  start.writeUInt16BE(list.width, 2);
  start.writeUInt32BE(list.count, 4);
  start.writeDoubleBE(cost, 8);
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
