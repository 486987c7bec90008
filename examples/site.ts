// What the example apps share besides their data: the store, templates, assets and address.
import { readFileSync } from 'node:fs';
import type { IncomingHttpHeaders } from 'node:http';
import type { AddressInfo, Server } from 'node:net';
import { fileURLToPath } from 'node:url';
import { memoryStore } from 'dogear';
import { redisStore } from 'dogear/redis';
import { Eta } from 'eta';
import { Redis } from 'ioredis';

const { REDIS_URL, DATABASE_URL, PORT = '3000' } = process.env;

/** Options for all lists. The demo has no sign-in, so its lists are public and its forms open. */
export const options = {
  store: REDIS_URL ? redisStore(new Redis(REDIS_URL)) : memoryStore(),
  owner: () => 'public',
  ignoreParams: ['notice'],
  maxIds: 200_000,
  itemName: { en: { one: 'city', other: 'cities' } },
  locale: (request: { headers: IncomingHttpHeaders }) => request.headers['accept-language'],
};

const read = (specifier: string): string =>
  readFileSync(new URL(import.meta.resolve(specifier)), 'utf8');

export const views = fileURLToPath(new URL('views', import.meta.url));
export const eta = new Eta({ views, cache: true });
eta.loadTemplate('@pager', read('dogear/pager.eta'));

export const assets = [
  { path: '/dogear.css', type: 'text/css', body: read('dogear/style.css') },
  { path: '/site.css', type: 'text/css', body: read('./public/site.css') },
  { path: '/htmx.js', type: 'text/javascript', body: read('htmx.org/dist/htmx.min.js') },
];

export const securityHeaders = { 'content-security-policy': "default-src 'self'; img-src data:" };

export const address = { host: '127.0.0.1', port: Number(PORT) };

export function announce(server: Server, path: string): void {
  const { port } = server.address() as AddressInfo;
  const parts = `${DATABASE_URL ? 'PostgreSQL' : 'SQLite'} and the ${REDIS_URL ? 'Redis' : 'memory'} store`;
  console.log(`\nDogear demo, on ${parts}: http://${address.host}:${port}${path}\n`);
}
