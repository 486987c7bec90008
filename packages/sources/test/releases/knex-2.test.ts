import { vi } from 'vitest';
import { useEngine } from '../conformance/tables.ts';
import { compareKnex } from '../differential/builders.ts';
import { testKnex } from '../orms/knex.ts';

vi.mock('knex', () => import('knex-2'));

const engine = useEngine('postgres');
testKnex(engine);
compareKnex(engine);
