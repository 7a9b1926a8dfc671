import { WHOLE_TOOLS } from '../tools/built-in.js';

/** Libraries that start a real server for a test and remove it afterwards. */
export const SERVICE_PROVISIONERS = [
  /testcontainers|dockertest|gnomock|Aspire\.Hosting\.Testing/i,
  /embedded[-_.]?postgres|pgtestdb|pg[-_]embed|(?:mongodb|redis)-memory-server/i,
  /testing\.postgresql/i,
  ...WHOLE_TOOLS.flatMap(({ tests }) => tests?.provisioners ?? []),
];

/** What a test's own code does to a service that it made, and what else the file must then hold. */
export const SERVICE_LIFECYCLES: readonly { what: string; sign: RegExp; also?: RegExp }[] = [
  // A name that is filled in is one that the test chose.
  { what: 'a database', sign: /\bDROP (?:DATABASE|SCHEMA) (?:IF EXISTS )?[\\"'` ]{0,4}(?:[{$%+]|#\{)/i },
  { what: 'a database', sign: /\bcreate_database\(/, also: /\bdrop_database\(/ },
  { what: 'a database', sign: /#\[sqlx::test/ },
  {
    what: 'a container',
    sign: /["'`]docker["'`][\s\S]{0,80}["'`]run\b|[(]["'`]docker (?:run|compose up)|\.containers\.run\(/,
    also: /["'` ](?:rm|stop|kill|down)["'` ]|\.(?:remove|stop)\(/,
  },
];

export const USES_MOCKS = /\b(?:vi|jest)\.mock\(|\bmock\.patch|\bMagicMock\b|sqlmock/;

export const TEST_SUPPORT_NAME =
  /conftest|fixture|setup|helper|container|support|harness|postgres|mysql|database|(?:^|[._])(?:db|pg)[._]/i;
