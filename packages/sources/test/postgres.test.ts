import { useEngine } from './conformance/tables.ts';
import { compareKnex, compareKysely } from './differential/builders.ts';
import { compareDrizzle } from './differential/drizzle.ts';
import { compareSequelize, compareTypeorm } from './differential/mappers.ts';
import { testDrizzle } from './orms/drizzle.ts';
import { testKnex } from './orms/knex.ts';
import { testKysely } from './orms/kysely.ts';
import { testRecipes } from './orms/recipes.ts';
import { testSequelize } from './orms/sequelize.ts';
import { testTypeorm } from './orms/typeorm.ts';
import { testCount } from './pitfalls/count.ts';
import { testKeyTypes } from './pitfalls/keys.ts';
import { testNewerRows } from './pitfalls/newer.ts';
import { testOrderAndRows } from './pitfalls/order.ts';
import { testPackedIds } from './pitfalls/packed-ids.ts';
import { testRouting } from './pitfalls/routing.ts';
import { testSequelizeValues } from './pitfalls/sequelize.ts';

const engine = useEngine('postgres');
testKysely(engine);
testKnex(engine);
testDrizzle(engine);
testSequelize(engine);
testTypeorm(engine);
testRecipes(engine);

compareKysely(engine);
compareKnex(engine);
compareDrizzle(engine);
compareSequelize(engine);
compareTypeorm(engine);

testCount(engine);
testKeyTypes(engine);
testNewerRows(engine);
testOrderAndRows(engine);
testSequelizeValues(engine);
testRouting(engine);
testPackedIds(engine);
