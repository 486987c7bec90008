import { randomInt } from 'node:crypto';

/** What the paginator notes beside a snapshot's ids. Stored as JSON, in at most 255 characters. */
export interface Info {
  codec: string;
  takenAt: number;
  truncated: boolean;
  /** The search's fingerprint. */
  stamp?: string | undefined;
  /** What the source's `count()` gave when the snapshot was taken. */
  total?: number | undefined;
  /** In place of `total`, for a count that stopped early: more rows than this matched. */
  atLeast?: number | undefined;
  /** The source's newest row when the snapshot was taken. Undefined if it could not tell. */
  newest?: string | undefined;
  /** How many ids the latest query asked for, while there are more to come. */
  asked?: number | undefined;
  /** How many ids the snapshot had before it first grew. */
  head?: number;
  /**
   * Random for each growth. A failover can undo one, and the next may append other ids, so a
   * position past the head means something only together with an edition.
   */
  edition?: number;
  /** The editions of the growths before that, four characters each. */
  earlier?: string;
}

/** What a snapshot keeps when it grows. */
export type Notes = Omit<Info, 'codec' | 'truncated' | 'asked'>;

const MAX_LENGTH = 255;

/** The oldest editions give way if it is too long. */
export function writeInfo(info: Info): string {
  const text = JSON.stringify(info);
  const excess = Math.ceil((text.length - MAX_LENGTH) / 4) * 4;
  return excess > 0 ? JSON.stringify({ ...info, earlier: info.earlier?.slice(excess) }) : text;
}

const asText = (edition: number): string =>
  Buffer.of(edition >> 16, edition >> 8, edition).toString('base64url');

export function hasEdition({ edition, earlier = '' }: Info, wanted: number): boolean {
  return !wanted || wanted === edition || Boolean(earlier.match(/.{4}/g)?.includes(asText(wanted)));
}

/** The notes of a snapshot of `count` ids, once it has grown. */
export function grownNotes(info: Info, count: number): Notes {
  const { takenAt, stamp, total, atLeast, newest, head = count, edition, earlier = '' } = info;
  return {
    takenAt,
    stamp,
    total,
    atLeast,
    newest,
    head,
    edition: randomInt(1, 2 ** 24),
    earlier: edition ? earlier + asText(edition) : earlier,
  };
}
