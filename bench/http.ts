import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import autocannon from 'autocannon';
import { HOST, run } from '../test/servers/process.ts';
import { median } from './measure.ts';
import type { Ratio } from './targets.ts';

const PAGE = 100;

async function requestsPerSecond(url: string): Promise<number> {
  const result = await autocannon({ url, connections: 10, duration: 1 });
  assert.equal(result.non2xx + result.errors, 0);
  return result['2xx'] / result.duration;
}

/** Follows a real Next link, with its cursor and seam. */
export async function measureHttp(
  framework: string,
  postgresUrl: string,
  redisUrl: string,
): Promise<Ratio[]> {
  const app = fileURLToPath(new URL('app.ts', import.meta.url));
  const server = await run(
    process.execPath,
    ['--import', 'tsx', app, framework, postgresUrl, redisUrl, String(PAGE)],
    /port (\d+)\./,
  );
  try {
    const origin = `http://${HOST}:${server.ready[1]}`;
    const text = async (url: string): Promise<string> => (await fetch(url)).text();
    const next = /rel="next" href="([^"]+)"/.exec(
      await text(`${origin}/dogear?page=${PAGE - 1}`),
    )?.[1];
    const urls = [origin + next?.replaceAll('&amp;', '&'), `${origin}/fixed`, `${origin}/ping`];
    const [ours, fixed] = (await Promise.all(urls.map(text))).map((html) =>
      html.match(/<tr>.*/g)?.sort(),
    );
    assert.deepEqual([ours, ours?.length], [fixed, 20]);

    const rates = urls.map((): number[] => []);
    for (let round = 0; round < 7; round++) {
      for (const [index, url] of urls.entries()) rates[index]?.push(await requestsPerSecond(url));
    }
    // The first two rounds are the warm-up.
    const [a = 0, b = 0, ping = 0] = rates.map((list) => median(list.slice(2)));
    return [
      {
        measure: `Requests a second with nav(), against fixed ids, ${framework}`,
        a,
        b,
        unit: '/s',
        atLeast: 0.65,
      },
      {
        measure: 'For scale: fixed ids after one Redis PING, against none',
        a: ping,
        b,
        unit: '/s',
      },
    ];
  } finally {
    await server.stop();
  }
}
