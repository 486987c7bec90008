import { pipeline, type Readable } from 'node:stream';
import { stringify } from 'csv-stringify';

/**
 * Streams rows as CSV. If a batch fails the stream is destroyed, which cuts the download off, and
 * if the client leaves no further batch is loaded.
 */
export function toCsv(batches: AsyncIterable<object[]>): Readable {
  async function* rows(): AsyncGenerator<object> {
    for await (const batch of batches) yield* batch;
  }
  const columns = ['id', 'name', 'country', 'population', 'status'];
  const csv = stringify({ columns, header: true, bom: true, escape_formulas: true });
  // An error reaches whoever reads `csv`, so the callback has nothing to do.
  return pipeline(rows, csv, () => {});
}
