import { useEngine } from './conformance/tables.ts';
import { testDrizzleDialect } from './orms/drizzle-dialects.ts';
import { testKnex } from './orms/knex.ts';
import { testKysely } from './orms/kysely.ts';

const engine = useEngine('sqlite');
testKysely(engine);
testKnex(engine);
testDrizzleDialect(engine);
