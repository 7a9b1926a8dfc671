/** A server that a program may need beside it. */
export interface Service {
  name: string;
  /** Matches its images, its URL schemes and its name in running text. */
  pattern: RegExp;
}

export const SERVICES: readonly Service[] = [
  { name: 'PostgreSQL', pattern: /postgres|postgis|pgvector|timescale|\bpsql\b|supabase|\bneon\b/i },
  { name: 'MySQL', pattern: /mysql|mariadb|percona|planetscale/i },
  { name: 'SQL Server', pattern: /mssql|sql ?server/i },
  { name: 'MongoDB', pattern: /mongo/i },
  { name: 'Redis', pattern: /\bredis|valkey/i },
  { name: 'Memcached', pattern: /memcached/i },
  { name: 'RabbitMQ', pattern: /rabbitmq|amqp/i },
  { name: 'Kafka', pattern: /kafka|redpanda|zookeeper/i },
  { name: 'Elasticsearch', pattern: /elasticsearch|opensearch/i },
  { name: 'ClickHouse', pattern: /clickhouse/i },
  { name: 'object storage', pattern: /minio|localstack|azurite/i },
  { name: 'a mail catcher', pattern: /mailhog|mailpit|mailcatcher|maildev/i },
  { name: 'a database console', pattern: /adminer|pgadmin/i },
];

export const serviceNamedIn = (text: string): Service | undefined => SERVICES.find(({ pattern }) => pattern.test(text));

/** The address of a server on this machine. The first group is its scheme. */
export const LOCAL_SERVER =
  /\b(postgres|postgresql|mysql|mongodb|redis|amqp):\/\/(?:[^\s/@]{1,80}@)?(?:localhost|127\.0\.0\.1)\b/;

const POSTGRES_CLIENT = /^(?:pg|asyncpg|psycopg.{0,10}|Npgsql.{0,40})$|\/(?:pgx|pq)\b/;

/** The server that a dependency is a client of. */
export const serviceBehind = (dependency: string): Service | undefined =>
  serviceNamedIn(POSTGRES_CLIENT.test(dependency) ? 'postgres' : dependency);
