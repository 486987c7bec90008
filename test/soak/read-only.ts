import mysql from 'mysql2/promise';
import pg from 'pg';

// A failover as an app meets it: its connections break, the new ones reach a read-only server, and
// then the address leads to a writable one. Those that were opened meanwhile stay read-only.

/** @param meanwhile How long new connections are read-only. */
export async function failOverPostgres(url: string, meanwhile: () => Promise<void>): Promise<void> {
  const admin = new pg.Client({ connectionString: url });
  await admin.connect();
  try {
    await admin.query('alter role current_user set default_transaction_read_only = on');
    await admin.query(`select pg_terminate_backend(pid) from pg_stat_activity
      where backend_type = 'client backend' and pid <> pg_backend_pid()`);
    await meanwhile();
    await admin.query('alter role current_user reset default_transaction_read_only');
  } finally {
    await admin.end();
  }
}

export async function failOverMariaDb(url: string, meanwhile: () => Promise<void>): Promise<void> {
  const admin = await mysql.createConnection(url);
  try {
    await admin.query('set global tx_read_only = 1');
    const [others] = await admin.query<mysql.RowDataPacket[]>(
      'select id from information_schema.processlist where db = database() and id <> connection_id()',
    );
    // One may have closed by itself.
    await Promise.allSettled(others.map(({ id }) => admin.query(`kill ${id}`)));
    await meanwhile();
    await admin.query('set global tx_read_only = 0');
  } finally {
    await admin.end();
  }
}
