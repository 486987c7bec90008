import type { Fingerprint } from '@dogear/core';
import { canonicalTarget, type Pair } from '../query/pairs.ts';

/** What a search is made of besides its query. */
export interface SearchScope {
  name: string | undefined;
  path: string;
  /** `search(request)` and a connection's arguments, as text. */
  extra: string[];
}

/** The search that a request asks for. */
export interface QuerySearch<Request> {
  scope: SearchScope;
  /** The pairs that it is made of. */
  pairs: readonly Pair[];
  /** What the `filters` option made of them. */
  filters?: unknown;
  /** The search as text. Its digest is stored in cursors. */
  terms: string;
  /** Whether links leave a pair out. */
  isStray(pair: Pair): boolean;
  /** Whether another list may use a key without restarting this one. */
  leavesOut(key: string): boolean;
  /** What the source gets. */
  request: Request;
  fingerprint?: Fingerprint;
}

export const termsOf = ({ name, path, extra }: SearchScope, pairs: readonly Pair[]): string =>
  JSON.stringify([name, canonicalTarget(path, pairs), extra]);
