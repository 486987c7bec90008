import { type } from 'arktype';
import type { Source } from 'dogear';
import type { Query } from 'dogear/fetch';
import * as v from 'valibot';
import { z } from 'zod';

export type Order = { id: number; title: string };

/** What each of the options below makes of a query. Its input has text for `year`. */
export type Filters = { state: 'open' | 'closed'; year: number };

export const zod = z.object({
  state: z.enum(['open', 'closed']).default('open'),
  year: z.string().transform(Number),
});

export const valibot = v.object({
  state: v.optional(v.picklist(['open', 'closed']), 'open'),
  year: v.pipe(v.string(), v.transform(Number)),
});

export const arktype = type({ state: "'open' | 'closed' = 'open'", year: 'string.integer.parse' });

export declare function parse(query: Query): Filters;

/** Takes exactly `Filters`, and so not `any`. */
export declare function sourceFor<Given extends Filters>(
  filters: 0 extends 1 & Given ? never : Given,
): Source<Order, number>;
