import { describe, vi } from 'vitest';
import { useEngine } from '../conformance/tables.ts';
import { compareDrizzle } from '../differential/drizzle.ts';
import { testDrizzle } from '../orms/drizzle.ts';

vi.mock('drizzle-orm', () => import('drizzle-orm-1'));
vi.mock('drizzle-orm/pg-core', () => import('drizzle-orm-1/pg-core'));
vi.mock('drizzle-orm/mysql-core', () => import('drizzle-orm-1/mysql-core'));
vi.mock('drizzle-orm/sqlite-core', () => import('drizzle-orm-1/sqlite-core'));
vi.mock('drizzle-orm/node-postgres', () => import('drizzle-orm-1/node-postgres'));
vi.mock('drizzle-orm/mysql2', () => import('drizzle-orm-1/mysql2'));
vi.mock('drizzle-orm/sqlite-proxy', () => import('drizzle-orm-1/sqlite-proxy'));

const engine = useEngine('postgres');
testDrizzle(engine);
compareDrizzle(engine);
describe('SQLite', () => compareDrizzle(useEngine('sqlite')));
describe('MariaDB', () => compareDrizzle(useEngine('mariadb')));
