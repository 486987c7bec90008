const LIFE_MS = 30 * 60_000;

/** Puts a sampled record back into Redis, with a deadline that has not passed. */
export async function restore(client, key, record) {
  const value = Buffer.from(record, 'base64');
  value.writeDoubleBE(Date.now() + LIFE_MS, 20);
  await client.set(key, value, 'PX', LIFE_MS);
  return value;
}
