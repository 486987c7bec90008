import { crc32 } from 'node:zlib';
import { hashId } from '../ids/id.ts';
import type { Entry, SnapshotState } from '../snapshot/snapshot.ts';

const DIRECTIONS = ['forward', 'backward', 'around'] as const;

/** Points at one row of a snapshot. */
export interface Seam {
  /** The page starts with the row, ends with it, or is the numbered page that holds it. */
  direction: (typeof DIRECTIONS)[number];
  position: number;
  /** The hash of the row's id, to find it again in a rebuilt snapshot. */
  hash: number;
  /** Which growth of the snapshot the position is in, or zero. */
  edition: number;
  /** Whether the snapshot was complete, so that the reader saw its total. */
  complete: boolean;
}

export function seamAt(
  { info, complete }: SnapshotState,
  { position, id }: Entry,
  direction: Seam['direction'],
): Seam {
  const { head = Infinity, edition = 0 } = info;
  return {
    direction,
    position,
    hash: hashId(id),
    edition: position < head ? 0 : edition,
    complete,
  };
}

// Version, completeness and direction (1 byte), position (3), hash (4), edition (3), checksum (4).
const VERSION = 0xd0;
const INCOMPLETE = 0x04;
const SEAM = /^[\w-]{20}$/;

/** Covers the cursor and the page, which is how a seam names them. */
const checksum = (bytes: Buffer, cursorId: string | null, page: number | 'last'): number =>
  crc32(bytes.subarray(0, 11), crc32(`${cursorId ?? ''} ${page}`));

export function writeSeam(seam: Seam, cursorId: string | null, page: number): string {
  const bytes = Buffer.allocUnsafe(15);
  bytes.writeUInt8(VERSION + (seam.complete ? 0 : INCOMPLETE) + DIRECTIONS.indexOf(seam.direction));
  bytes.writeUIntBE(seam.position, 1, 3);
  bytes.writeUInt32BE(seam.hash, 4);
  bytes.writeUIntBE(seam.edition, 8, 3);
  bytes.writeUInt32BE(checksum(bytes, cursorId, page), 11);
  return bytes.toString('base64url');
}

/** Undefined for a seam that is malformed, or was made for another cursor or page. */
export function readSeam(text: string, cursorId: string, page: number | 'last'): Seam | undefined {
  if (!SEAM.test(text)) return undefined;
  const bytes = Buffer.from(text, 'base64url');
  const flags = bytes.readUInt8();
  const direction = DIRECTIONS[(flags & ~INCOMPLETE) - VERSION];
  if (!direction || bytes.readUInt32BE(11) !== checksum(bytes, cursorId, page)) return undefined;
  return {
    direction,
    position: bytes.readUIntBE(1, 3),
    hash: bytes.readUInt32BE(4),
    edition: bytes.readUIntBE(8, 3),
    complete: (flags & INCOMPLETE) === 0,
  };
}
