// Loaded into a platform's server, so that a test can change its rows and move its clock.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

const { now } = Date;
let aheadMs = 0;
Date.now = () => now() + aheadMs;

createServer(async (request, response) => {
  const { paid, hours = 0 } = await json(request);
  const invoices = globalThis.tables.get(1);
  aheadMs += hours * 3_600_000;
  if (paid) for (const invoice of invoices) invoice.paid = paid.includes(invoice.id);
  response.end(JSON.stringify(invoices.filter((it) => it.paid).map(({ id }) => id)));
}).listen(process.env.CONTROL_PORT, process.env.HOST);
