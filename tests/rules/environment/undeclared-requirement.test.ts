import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/environment/undeclared-requirement.js';

const APP = { 'app.py': 'import os\nPAY_KEY = os.environ["PAY_KEY"]\nMAIL_KEY = os.environ["MAIL_KEY"]\n' };
const RAILS = { 'config/database.yml': 'development:\n  adapter: postgresql\n' };
const REGISTRY = {
  'package.json': JSON.stringify({ name: 'a', dependencies: { '@acme/ui': '1.0.0' } }),
  '.npmrc': `@acme:registry=https://npm.example.com\n//npm.example.com/:_authToken=\${ACME_TOKEN}\n`,
};
const PROXY = { 'package.json': JSON.stringify({ name: 'a', proxy: 'http://localhost:7100' }) };

const DEMANDS = {
  'src/server.ts': 'const key = process.env.PAY_KEY;\nif (!key) {\n  throw new Error("no key");\n}\n',
  'main.go': 'func main() {\n\tkey := os.Getenv("PAY_KEY")\n\tif key == "" {\n\t\tlog.Fatal("no key")\n\t}\n}\n',
  'src/main.rs': 'fn main() {\n    let key = std::env::var("PAY_KEY").expect("no key");\n}\n',
  'src/main/resources/application.properties': `pay.key=\${PAY_KEY}\npay.mode=\${PAY_MODE:test}\n`,
  'compose.dev.yml': `services:\n  app:\n    image: app:\${PAY_KEY:?}\n`,
};

new RuleTester({ test }).run('environment/undeclared-requirement', rule, {
  valid: [
    { name: 'named in guidance', files: { ...APP, 'README.md': 'Set `PAY_KEY` and `MAIL_KEY`.\n' } },
    { name: 'a default', files: { 'app.py': 'KEY = os.environ.get("PAY_KEY", "")\n' } },
    { name: 'a default set before', files: { 'app.py': 'os.environ.setdefault("KEY", "a")\nA = os.environ["KEY"]\n' } },
    { name: 'read in a branch', files: { 'app.py': 'if paid:\n    KEY = os.environ["PAY_KEY"]\n' } },
    { name: 'set by CI', files: { 'main.py': 'REF = os.environ["GITHUB_REF"]\n' } },
    { name: 'in an example', files: { 'examples/app.py': APP['app.py'] } },
    { name: 'a service in compose', files: { ...RAILS, 'compose.yml': 'services:\n  db:\n    image: postgres\n' } },
    {
      name: 'a choice of databases',
      files: { 'config/database.yml': 'a:\n  adapter: sqlite3\nb:\n  adapter: mysql2\n' },
    },
    { name: 'a documented token', files: { ...REGISTRY, 'README.md': 'Export `ACME_TOKEN`.\n' } },
    { name: 'a registry only to publish to', files: { ...REGISTRY, 'package.json': '{ "name": "@acme/ui" }' } },
    { name: 'a port that the repository serves', files: { ...PROXY, 'server/index.js': 'listen();\n' } },
  ],
  invalid: [
    {
      name: 'several variables are one finding',
      files: APP,
      findings: [{ messageId: 'variable', path: 'app.py', line: 2, includes: 'PAY_KEY and MAIL_KEY' }],
    },
    ...Object.entries(DEMANDS).map(([path, text]) => ({
      name: `a variable in ${path}`,
      files: { [path]: text },
      findings: [{ messageId: 'variable', path, includes: 'reads PAY_KEY with' }],
    })),
    { name: 'a database', files: RAILS, findings: [{ messageId: 'service', line: 2, includes: 'PostgreSQL' }] },
    { name: 'a registry', files: REGISTRY, findings: [{ messageId: 'registry', includes: 'npm.example.com' }] },
    { name: 'a port', files: PROXY, findings: [{ messageId: 'port', includes: '7100' }] },
  ],
});

test.run();
