import type { Search } from '../snapshot/search.ts';

/** All that opens a snapshot, with no request and no owner. */
export interface Handle {
  cursorId: string;
  binding: string;
  /** Whether the reader had the whole snapshot before them. */
  complete: boolean;
}

export function writeHandle<Row>(
  { binding }: Search<Row>,
  cursorId: string,
  complete: boolean,
): string {
  return `${cursorId}.${binding}.${Number(complete)}`;
}

/** A malformed handle names no snapshot. */
export function readHandle(text: string): Handle {
  const [, cursorId = '', binding = '', complete] =
    /^([\w-]+)\.([\w-]{43})\.([01])$/.exec(text) ?? [];
  return { cursorId, binding, complete: complete === '1' };
}
