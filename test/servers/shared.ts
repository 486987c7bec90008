import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type {} from 'vitest';
import type { TestProject } from 'vitest/node';
import { type Database, startMariaDb, startPostgres } from './databases.ts';
import { HOST } from './process.ts';

declare module 'vitest' {
  interface ProvidedContext {
    /** Answers `/postgres` and `/mariadb` with the URL of that server. */
    sharedServers: string;
  }
}

const starters: Record<string, () => Promise<Database>> = {
  '/postgres': startPostgres,
  '/mariadb': startMariaDb,
};

/**
 * Vitest's global set-up. Each database server starts when a test file first asks for it, and runs
 * until the last file has ended. The files ask over HTTP, since they run in other processes.
 */
export default async function setup(project: TestProject) {
  const servers = new Map<string, Promise<Database>>();
  const listener = createServer(({ url = '' }, response) => {
    const start = starters[url];
    if (!start) return void response.writeHead(404).end();
    const server = servers.get(url) ?? start();
    servers.set(url, server);
    server.then(
      (database) => response.end(database.url),
      (error) => response.writeHead(500).end(String(error)),
    );
  }).listen(0, HOST);
  await once(listener, 'listening');
  project.provide('sharedServers', `http://${HOST}:${(listener.address() as AddressInfo).port}`);

  return async () => {
    listener.close().closeAllConnections();
    await Promise.allSettled([...servers.values()].map(async (server) => (await server).stop()));
  };
}
