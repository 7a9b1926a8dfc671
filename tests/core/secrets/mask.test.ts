import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { maskLines } from '../../../core/secrets/lines.js';
import { maskSecrets } from '../../../core/secrets/mask.js';
import { excerpt } from '../../../core/text.js';

/** The secret stands between « and ». */
const SECRETS = [
  'API_TOKEN=«abc» vitest run',
  '`API_TOKEN="«a b»" DB_PASS=\'«c d»\' make test` runs.',
  '"test": "API_TOKEN=\\"«a b»\\" vitest run",',
  'sh -c "PGPASSWORD=«p@ss&word» psql"; make',
  '//packages.example.com/:_authToken=«abc123»',
  'export SECRET_KEY_BASE=«abc123»; rake',
  'API_TOKEN ?= «abc»',
  '{"password":"«hunter two»","user":"ann"}',
  '  DB_PASS: «hunter two» # local',
  '<password>«hunter»</password>',
  'deploy --token «abc» --api-key=«def» --verbose',
  'deploy --token \\\n  «abc» now',
  'mvn -Dsonar.token=«abc» verify',
  'docker run -e POSTGRES_PASSWORD=«abc» -p 5432:5432 postgres',
  'npm config set _authToken «abc»',
  'curl -H "Authorization: Bearer «abc»" example.com',
  "curl -H 'X-Api-Key: «abc»' example.com",
  'curl -u ann:«hunter» example.com',
  'curl "https://example.com/?access_token=«abc»"',
  'docker login -u ann -p «hunter» example.com',
  'mysql -uroot -p«hunter» shop',
  'psql postgres://ann:«hun@ter»@db/shop',
  'run ${DB_PASSWORD:-«hunter»} now',
  `use «ghp_${'x'.repeat(36)}» here`,
  `use «${'aB3'.repeat(10)}»`,
  `use «${'0f'.repeat(16)}»`,
];
const HARMLESS = [
  'go test ${FLAGS} ./...',
  'NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}',
  'deploy --token "$TOKEN" --password-stdin example.com',
  'API_TOKEN=$(cat token) TOKEN_FILE=a.txt MAX_TOKENS=100 CACHE_KEY=v1 make',
  'API_TOKEN= vitest run',
  'jest --pass-with-no-tests src --no-auth api',
  'npm run test:auth:unit && npm run token:refresh',
  'Keep the token budget small. It needs a token: ask Ann.',
  'author: Ann',
  'prefix-key: v1-rust',
  `checksum="${'0f'.repeat(32)}"`,
  'access_token=os.getenv("TOKEN")',
  'id-token: write',
  'persist-credentials: false',
  'docker run -u 1000:1000 -p 80:80 web',
  'psql postgres://ann:${PASSWORD}@db/shop',
  `uses: actions/checkout@${'0f'.repeat(20)}`,
  `git checkout ${'0f'.repeat(20)}`,
  'git clone ssh://git@example.com/shop/till.git',
  'go test -run TestOAuth2AuthorizationCodeFlow',
];

test('masks the value and nothing else, once', () => {
  for (const sample of SECRETS) {
    const masked = sample.replace(/«.*?»/g, '***');
    assert.is(maskSecrets(sample.replace(/[«»]/g, '')), masked);
    assert.is(maskSecrets(masked), masked);
  }
});

test('leaves text that only names a secret', () => assert.equal(HARMLESS.map(maskSecrets), HARMLESS));

test('an excerpt shows no part of a secret, wherever it cuts', () => {
  const command = `psql postgres://ann:ZZZZZZZZ@db/shop ghp_${'Z'.repeat(36)} --password "Z Z Z" && make test`;
  for (let length = 2; length < command.length; length += 1) assert.not.match(excerpt(command, length), 'Z');
});

test('masks a value that stands below its name', () => {
  const lines = [
    ...['- name: API_TOKEN', '  value: «abc»', '- name: PORT', '  value: 80'],
    ...['password: |', '  «abc»', 'credentials:', '  username: ann', '  password: «abc»'],
    ...['-----BEGIN PRIVATE KEY-----', '«abc»', '-----END PRIVATE KEY-----', 'make test'],
  ];
  assert.equal(
    maskLines(lines.map((line) => line.replace(/[«»]/g, ''))),
    lines.map((line) => line.replace(/«.*?»/, '***')),
  );
});

test.run();
