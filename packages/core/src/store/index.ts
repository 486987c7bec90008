// dogear/store: all that the author of a store needs.

export type { PackedIds } from '../ids/pack.ts';
export { checkFits, chooseVictims, type EvictionCandidate } from './budget.ts';
export { countMarks, cutIds, markBytes, setMark } from './bytes.ts';
export { type StoreContractOptions, storeContract } from './contract.ts';
export type * from './store.ts';
