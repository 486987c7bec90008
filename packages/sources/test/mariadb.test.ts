import { useEngine } from './conformance/tables.ts';
import { testDrizzleDialect } from './orms/drizzle-dialects.ts';
import { testKnex } from './orms/knex.ts';
import { testKysely } from './orms/kysely.ts';
import { testSequelize } from './orms/sequelize.ts';
import { testTypeorm } from './orms/typeorm.ts';

const engine = useEngine('mariadb');
testKysely(engine);
testKnex(engine);
testDrizzleDialect(engine);
testSequelize(engine);
testTypeorm(engine);
