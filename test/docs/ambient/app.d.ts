// The free names in the examples of the README and docs/.
import type { Source, Store } from 'dogear';
import type { ExpressList, Paginate } from 'dogear/express';
import type { Express } from 'express';
import type { FastifyInstance } from 'fastify';
import type { Redis } from 'ioredis';
import type { Pool } from 'pg';
import '@fastify/view';

type Row = { id: number; total: number };

declare global {
  const app: Express;
  const fastify: FastifyInstance;
  const redis: Redis;
  const pool: Pool;
  const store: Store;
  const paginate: Paginate;
  const orders: ExpressList<Row, { state: string }>;
  const source: Source<Row, number>;
  function sourceFor(filters: object): Source<Row, number>;
  function tenantIdOf(req: object): number;
  function userIdOf(req: object): number;
  function findOrderIds(filters: object, limit: number): Promise<number[]>;
  function findOrders(filters: object, ids: number[]): Promise<Row[]>;
  function findOrder(id: string): Promise<Row>;
  function enqueue(job: object): Promise<void>;
  function saveOrder(form: unknown): Promise<void>;
  function closeOrders(rows: Row[]): Promise<void>;
}
