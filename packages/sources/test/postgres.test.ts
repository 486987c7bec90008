import { useEngine } from './conformance/tables.ts';
import { testDrizzle } from './orms/drizzle.ts';
import { testKnex } from './orms/knex.ts';
import { testKysely } from './orms/kysely.ts';
import { testRecipes } from './orms/recipes.ts';
import { testSequelize } from './orms/sequelize.ts';
import { testTypeorm } from './orms/typeorm.ts';

const engine = useEngine('postgres');
testKysely(engine);
testKnex(engine);
testDrizzle(engine);
testSequelize(engine);
testTypeorm(engine);
testRecipes(engine);
