import { vi } from 'vitest';
import { useEngine } from '../conformance/tables.ts';
import { compareTypeorm } from '../differential/mappers.ts';
import { testTypeorm } from '../orms/typeorm.ts';

vi.mock('typeorm', () => import('typeorm-0.3'));

const engine = useEngine('postgres');
testTypeorm(engine);
compareTypeorm(engine);
