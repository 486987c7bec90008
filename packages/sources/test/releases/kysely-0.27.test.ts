import { vi } from 'vitest';
import { useEngine } from '../conformance/tables.ts';
import { compareKysely } from '../differential/builders.ts';
import { testKysely } from '../orms/kysely.ts';

vi.mock('kysely', () => import('kysely-0.27'));

const engine = useEngine('postgres');
testKysely(engine);
compareKysely(engine);
