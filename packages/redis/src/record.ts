import type { Slice, SnapshotContent } from '@dogear/core';

// A snapshot is one Redis string, big-endian:
//
//   offset  size
//    0      1     format version
//    1      1     complete
//    2      2     width of an id, or 0
//    4      4     number of ids
//    8      8     cost in bytes, as charged to the budget (a double)
//   16      4     number of dropped ids               (kept by the scripts)
//   20      8     deadline in ms on Redis's clock     (kept by the scripts)
//   28      8     ttlMs                               (kept by the scripts)
//   36            the binding, then the info, each after one byte of length
//                 the marks: one bit an id, set when it is dropped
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
  { info, list }: SnapshotContent,
  complete: boolean,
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

function textAt(bytes: Buffer, at: number): [text: string, end: number] {
  const end = at + 1 + bytes.readUInt8(at);
  return [bytes.toString('latin1', at + 1, end), end];
}

export function readRecord(value: Buffer): SnapshotContent {
  const [, infoAt] = textAt(value, FIXED_BYTES);
  const [info, marksAt] = textAt(value, infoAt);
  const count = value.readUInt32BE(4);
  const bytes = value.subarray(marksAt + Math.ceil(count / 8));
  return { info, list: { count, width: value.readUInt16BE(2), bytes } };
}

/** Reads the read script's reply. A run is its start, its length, any offsets, and its ids. */
export function readSlice(reply: Buffer): Slice {
  const width = reply.readUInt16BE(1);
  const [info, runsAt] = textAt(reply, 11);
  const entries: Slice['entries'] = [];
  for (let at = runsAt; at < reply.length; ) {
    const start = reply.readUInt32BE(at);
    const length = reply.readUInt32BE(at + 4);
    const offsetsAt = at + 8;
    const offset = (index: number): number => reply.readUInt32BE(offsetsAt + index * 4);
    at = offsetsAt + (width ? 0 : (length + 1) * 4);
    for (let index = 0; index < length; index++) {
      const end = at + (width || offset(index + 1) - offset(index));
      entries.push({ position: start + index, bytes: reply.subarray(at, end) });
      at = end;
    }
  }
  return {
    info,
    complete: reply[0] === 1,
    live: reply.readUInt32BE(3),
    rank: reply.readUInt32BE(7),
    entries,
  };
}
