import type { RequestFacts } from '../request.ts';
import { withoutDoubles } from './added.ts';
import { asTyped } from './form-fields.ts';
import { lastValue, type Pair, readTarget } from './pairs.ts';

const queryIn = (url: string): string => url.slice(url.indexOf('?') + 1 || url.length);

/** A request's query, as the visitor sent it and as a rewrite left it. */
export class RequestQuery {
  readonly path: string;
  /** Exactly what the framework's parser was given, unless it was rewritten. */
  readonly raw: readonly Pair[];
  readonly sent: readonly Pair[];
  /** The very same array as `sent` if there was no rewrite. */
  readonly routed: readonly Pair[];

  constructor({ url, routedUrl = url }: Pick<RequestFacts<unknown>, 'url' | 'routedUrl'>) {
    const { path, pairs } = readTarget(url);
    this.path = path;
    this.raw = pairs;
    this.sent = asTyped(pairs);
    this.routed =
      queryIn(routedUrl) === queryIn(url)
        ? this.sent
        : withoutDoubles(asTyped(readTarget(routedUrl).pairs), this.sent);
  }

  /** The last value of a paging key. The visitor's own wins, since our links put it there. */
  value(key: string | undefined): string | undefined {
    return lastValue(this.sent, key) ?? lastValue(this.routed, key);
  }
}
