import type { Slice, SnapshotContent } from '@dogear/core';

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

/** The key, its expiry and its two ledger entries, rounded up. */
const OVERHEAD_BYTES = 1024;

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
 * Reads the read script's reply: complete (1 byte), width (2), count, marked and marked before
 * (4 each), the info and the marks after their lengths (1 and 4), and then for each stretch its
 * count and its size (4 each) and its bytes.
 */
export function readSlice(reply: Buffer): Slice {
  const width = reply.readUInt16BE(1);
  const infoEnd = 16 + reply.readUInt8(15);
  const marksEnd = infoEnd + 4 + reply.readUInt32BE(infoEnd);
  const ids: Slice['ids'] = [];
  for (let at = marksEnd; at < reply.length; ) {
    const end = at + 8 + reply.readUInt32BE(at + 4);
    ids.push({ count: reply.readUInt32BE(at), width, bytes: reply.subarray(at + 8, end) });
    at = end;
  }
  return {
    info: reply.toString('latin1', 16, infoEnd),
    complete: reply[0] === 1,
    count: reply.readUInt32BE(3),
    marked: reply.readUInt32BE(7),
    markedBefore: reply.readUInt32BE(11),
    marks: reply.subarray(infoEnd + 4, marksEnd),
    ids,
  };
}
