import type { Source } from 'dogear';
import type { Key, Row } from '../tables.ts';

/** One search as an app's query layer writes it. `buckets` chooses how many rows match. */
export interface Client {
  name: string;
  /** Made anew for each request, as a source factory does. */
  source(buckets: number): Source<Row>;
  /** A page by LIMIT and OFFSET. */
  offset(buckets: number, skip: number): PromiseLike<Row[]>;
  count(buckets: number): PromiseLike<unknown>;
  byKey(buckets: number, ids: Key[]): PromiseLike<Row[]>;
  close(): unknown;
}
