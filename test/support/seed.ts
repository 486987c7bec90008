/** Gives every property test one seed, and says which. */
export default function setup(project) {
  const seed = Number(process.env.SEED ?? 20_261_231);
  if (!Number.isInteger(seed)) throw new Error('SEED must be a whole number.');
  project.provide('seed', seed);
  console.log(`Property tests use SEED=${seed}.`);
}
