import { DataTypes, type FindOptions, literal, Op, Sequelize } from 'sequelize';
import { DataSource, EntitySchema, type EntitySchemaColumnOptions } from 'typeorm';
import { afterAll, beforeAll } from 'vitest';
import { fromSequelize } from '../../src/sequelize/index.ts';
import { fromTypeorm } from '../../src/typeorm.ts';
import { BIG_NUMBERS, type Engine } from '../conformance/engines.ts';
import { agreesWithOrm, optionsOf } from './compare.ts';
import { NAMES, placing, type Spec } from './spec.ts';

/** A limit on parents, sorted by their children, is the one case that the docs leave open. */
const limitsParents = ({ join, limit, order }: Spec): boolean =>
  Boolean(join?.table === 'parts' && limit && !JSON.stringify(order).includes('parts.id'));

export function compareSequelize(engine: Engine): void {
  const { BIGINT, INTEGER, STRING } = DataTypes;
  const pools: Sequelize[] = [];
  beforeAll(() => {
    for (const minifyAliases of [false, engine.name === 'postgres']) {
      const define = { timestamps: false, freezeTableName: true };
      const db = new Sequelize(engine.url, {
        logging: false,
        define,
        minifyAliases,
        dialectOptions: BIG_NUMBERS,
      });
      const text = { uid: STRING, code: STRING, state: STRING };
      const deals = db.define('deals', { ...text, big: BIGINT, total: INTEGER, priority: INTEGER });
      deals.belongsTo(db.define('customers', { tier: STRING }), {
        as: 'customers',
        foreignKey: 'customer_id',
      });
      deals.hasMany(db.define('parts', { qty: INTEGER }), { as: 'parts', foreignKey: 'deal_id' });
      pools.push(db);
    }
  });
  afterAll(() => Promise.all(pools.map((db) => db.close())));

  /** Fragments are written in the order of the SQL, as positional replacements must be. */
  function build(spec: Spec): FindOptions {
    const { join, having, style } = spec;
    const { write, values, named } = placing(
      (index) => ['?', `:${NAMES[index]}`, `$${index + 1}`, `$${NAMES[index]}`][style] as string,
    );
    const computed = spec.computed.map((it) => [literal(write(it.raw)), it.alias]);
    const include = join && {
      association: join.table,
      required: !join.optional,
      ...(!join.selected && { attributes: [] }),
      ...(join.on && { where: literal(write(join.on)) }),
    };
    const either = { [Op.or]: [{ state: 'open' }, { total: { [Op.gt]: 30 } }] };
    const conditions = spec.where.map((condition) => literal(`(${write(condition)})`));
    // Sequelize's subquery hides the joined tables from raw SQL, and the other way round.
    // It also limits by a column where it sorts by an alias of that name.
    const hasRaw =
      spec.where.length + spec.groupBy.length > 0 ||
      spec.order.some((it) => 'raw' in it || Object(it).alias === 'priority');
    return {
      attributes: spec.columns ? [...spec.columns, ...computed] : { include: computed },
      include,
      where: { [Op.and]: [...(spec.either ? [either] : []), ...conditions] },
      ...(spec.groupBy.length > 0 && { group: spec.groupBy.map((name) => `deals.${name}`) }),
      ...(having && { having: literal(write(having)) }),
      order: spec.order.map((term) => [
        'raw' in term ? literal(write(term.raw)) : 'alias' in term ? term.alias : term.column,
        term.desc ? 'DESC' : 'ASC',
      ]),
      limit: spec.limit,
      offset: spec.offset,
      ...((hasRaw || !limitsParents(spec)) && { subQuery: false }),
      [style < 2 ? 'replacements' : 'bind']: style % 2 ? named() : values,
    } as FindOptions;
  }

  agreesWithOrm('Sequelize', engine, (spec) => {
    const deals = (pools[Number(spec.distinct)] as Sequelize).model('deals');
    const plain = (rows: readonly { toJSON(): object }[]) => rows.map((row) => row.toJSON());
    return {
      source: () => fromSequelize(deals, build(spec), optionsOf(spec) as never),
      all: async () => plain(await deals.findAll(build(spec))),
    };
  });
}

export function compareTypeorm(engine: Engine): void {
  const int: EntitySchemaColumnOptions = { type: 'int' };
  const text: EntitySchemaColumnOptions = { type: 'varchar' };
  const entity = (name: string, columns: object, relations = {}) =>
    new EntitySchema({ name, columns: { id: { ...int, primary: true }, ...columns }, relations });
  const toOne = (target: string, name: string) => ({
    type: 'many-to-one',
    target,
    joinColumn: { name },
  });
  const entities = [
    entity('customers', { tier: text }),
    entity('parts', { qty: int }, { deal: toOne('deals', 'deal_id') }),
    entity(
      'deals',
      { big: { type: 'bigint' }, uid: text, code: text, state: text, total: int, priority: int },
      {
        customers: toOne('customers', 'customer_id'),
        parts: { type: 'one-to-many', target: 'parts', inverseSide: 'deal' },
      },
    ),
  ];
  let db: DataSource;
  beforeAll(async () => {
    const type = engine.name as 'postgres';
    db = await new DataSource({
      type,
      url: engine.url,
      entities,
      installExtensions: false,
    }).initialize();
  });
  afterAll(() => db.destroy());

  function build(spec: Spec) {
    const { join, having } = spec;
    const { write, named } = placing((index) => `:${NAMES[index]}`);
    const query = db.createQueryBuilder('deals', 'deals').distinct(spec.distinct);
    if (spec.columns) query.select(spec.columns.map((name) => `deals.${name}`));
    for (const it of spec.computed) query.addSelect(write(it.raw), it.alias);
    if (join) {
      const method =
        `${join.optional ? 'left' : 'inner'}Join${join.selected ? 'AndSelect' : ''}` as const;
      query[method](`deals.${join.table}`, join.table, join.on && write(join.on));
    }
    if (spec.either) query.where({ state: 'open' }).orWhere('deals.total > 30');
    for (const condition of spec.where) query.andWhere(write(condition));
    for (const name of spec.groupBy) query.addGroupBy(`deals.${name}`);
    if (having) query.having(write(having));
    for (const term of spec.order) {
      // TypeORM keeps the terms in an object, where a bare number would come first.
      const by =
        'raw' in term
          ? `(${write(term.raw)})`
          : 'alias' in term
            ? term.alias
            : `deals.${term.column}`;
      query.addOrderBy(by, term.desc ? 'DESC' : 'ASC');
    }
    // With `take` in a join, TypeORM can sort only by names.
    const takes = spec.style % 2 && (!join || spec.order.every((term) => !('raw' in term)));
    if (takes) query.take(spec.limit).skip(spec.offset);
    else query.limit(spec.limit).offset(spec.offset);
    return query.setParameters(named());
  }

  agreesWithOrm('TypeORM', engine, (spec) => ({
    source: () => fromTypeorm(build(spec), optionsOf(spec) as never),
    all: async () => build(spec).getMany(),
  }));
}
