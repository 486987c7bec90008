import { hash } from 'node:crypto';
import { kindOf } from '../check.ts';
import { ConfigError } from '../errors.ts';
import type { Logger } from '../events.ts';
import type { Settings } from '../options.ts';
import type { SourceInput } from '../source.ts';

/** Whose list it is. */
export type Owner = string | number | readonly (string | number)[];

/** One search, as the middleware or `createPaginator` describes it. */
export interface SearchRequest<Row> {
  settings: Settings;
  source: SourceInput<Row>;
  /** Names the list in events. */
  label: string;
  logger: Logger | undefined;
  /** Text that differs whenever the list, its filters or its order do. */
  terms: string;
  /** Anything that survives JSON. */
  owner: unknown;
  stamp?: Stamp | undefined;
}

/** A note beside a snapshot, for what can differ between two requests with the same terms. */
export interface Stamp {
  /** At most 24 ASCII characters. */
  write(): string;
  /** False if the note is another search's. Throws if the request cannot be served rightly. */
  matches(note: string): boolean;
}

/** One owner's search, which a snapshot is bound to. */
export interface Search<Row> extends Omit<SearchRequest<Row>, 'terms'> {
  /** A digest of the terms. */
  digest: string;
  /** A digest of the terms and the owner. */
  binding: string;
}

export function checkOwner(owner: unknown): Owner {
  const parts: unknown[] = Array.isArray(owner) && owner.length > 0 ? owner : [owner];
  for (const part of parts) {
    if (Number.isFinite(part) || (typeof part === 'string' && part !== '')) continue;
    throw new ConfigError(
      `The owner must be a string, a number or a tuple of them, but got ${kindOf(part)}. Sign the visitor in before the list runs, or return a constant for a public list.`,
    );
  }
  return owner as Owner;
}

/** Ties a search to its owner, by their digests. */
export function bindSearch<Row>(request: SearchRequest<Row>): Search<Row> {
  const { settings, source, label, logger, terms, owner, stamp } = request;
  const digest = hash('sha256', terms, 'base64url');
  const binding = hash('sha256', digest + JSON.stringify(owner), 'base64url');
  return { settings, source, label, logger, owner, stamp, digest, binding };
}
