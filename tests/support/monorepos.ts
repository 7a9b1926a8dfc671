/** A workflow for proposed changes with one job. `extra` goes under the trigger, such as a path filter. */
export const workflow = (commands, extra = '') =>
  `on:\n  pull_request:\n${extra}jobs:\n  check:\n    runs-on: ubuntu-latest\n    steps:\n${commands.map((command) => `      - run: ${command}\n`).join('')}`;

const both = (filesOf) => ({ ...filesOf('api'), ...filesOf('web') });

const javascript = both((name) => ({
  [`packages/${name}/package.json`]: JSON.stringify({ name: `@shop/${name}`, scripts: { test: 'vitest run' } }),
  [`packages/${name}/src/index.js`]: 'export const one = 1;\n',
  [`packages/${name}/src/index.test.js`]:
    "import { test, expect } from 'vitest';\ntest('one', () => expect(one).toBe(1));\n",
}));

const java = both((name) => ({
  [`packages/${name}/src/main/java/One.java`]: 'class One {}\n',
  [`packages/${name}/src/test/java/OneTest.java`]:
    'class OneTest {\n  @Test\n  void one() { assertEquals(1, one()); }\n}\n',
}));

const ROOT_PACKAGE = JSON.stringify({
  name: 'shop',
  private: true,
  workspaces: ['packages/*'],
  devDependencies: { vitest: '^3.0.0' },
});

/** Each has `packages/api` and `packages/web`, a command that tests both, and some that test `web` alone. */
export const MONOREPOS = {
  npm: {
    files: {
      ...javascript,
      'package.json': ROOT_PACKAGE,
      'package-lock.json': '{"lockfileVersion":3,"packages":{"node_modules/vitest":{"version":"3.0.0"}}}',
    },
    all: 'npm test --workspaces',
    web: ['npm test -w @shop/web', 'npx vitest run packages/web', 'npm exec -w @shop/web vitest'],
  },
  pnpm: {
    files: {
      ...javascript,
      'package.json': '{"name":"shop"}',
      'pnpm-workspace.yaml': 'packages: [packages/*]\n',
      'pnpm-lock.yaml': 'lockfileVersion: 9\n',
    },
    all: 'pnpm -r test',
    web: ['pnpm --filter web test', 'pnpm --filter "!@shop/api" test', 'pnpm -F @shop/web exec vitest'],
  },
  yarn: {
    files: { ...javascript, 'package.json': ROOT_PACKAGE, 'yarn.lock': '# yarn lockfile v1\n' },
    all: 'yarn workspaces foreach -A run test',
    web: ['yarn workspace @shop/web test', 'yarn jest "packages/web/**/*.test.js"'],
  },
  cargo: {
    files: {
      'Cargo.toml': '[workspace]\nmembers = ["packages/*"]\n',
      'Cargo.lock': 'version = 4\n',
      ...both((name) => ({
        [`packages/${name}/Cargo.toml`]: `[package]\nname = "shop-${name}"\n`,
        [`packages/${name}/src/lib.rs`]: '#[test]\nfn one() { assert_eq!(one(), 1); }\n',
      })),
    },
    all: 'cargo test --workspace',
    web: [
      'cargo test -p shop-web',
      'cargo test --workspace --exclude shop-api',
      'cargo test --manifest-path packages/web/Cargo.toml',
    ],
  },
  go: {
    files: {
      'go.work': 'go 1.23\n\nuse (\n\t./packages/api\n\t./packages/web\n)\n',
      ...both((name) => ({
        [`packages/${name}/go.mod`]: `module example.com/${name}\n\ngo 1.23\n`,
        [`packages/${name}/one.go`]: `package ${name}\n`,
        [`packages/${name}/one_test.go`]: 'func TestOne(t *testing.T) {\n\tif one() != 1 { t.Fatal("no") }\n}\n',
      })),
    },
    all: 'go test ./packages/api/... ./packages/web/...',
    web: ['go test -race ./packages/web/...', 'cd packages/web && go test ./...'],
  },
  uv: {
    files: {
      'pyproject.toml': '[project]\nname = "shop"\n[tool.uv.workspace]\nmembers = ["packages/*"]\n',
      'uv.lock': 'version = 1\n',
      ...both((name) => ({
        [`packages/${name}/pyproject.toml`]: `[project]\nname = "shop-${name}"\n`,
        [`packages/${name}/one.py`]: 'ONE = 1\n',
        [`packages/${name}/tests/test_one.py`]: 'def test_one():\n    assert one() == 1\n',
      })),
    },
    all: 'uv run pytest',
    web: [
      'uv run pytest packages/web/',
      'pytest -v packages/web/tests/test_one.py::test_one',
      'uv run --package shop-web pytest',
    ],
  },
  maven: {
    files: {
      ...java,
      'pom.xml':
        '<project><artifactId>shop</artifactId><modules><module>packages/api</module><module>packages/web</module></modules></project>',
      ...both((name) => ({ [`packages/${name}/pom.xml`]: `<project><artifactId>shop-${name}</artifactId></project>` })),
    },
    all: 'mvn -B verify',
    web: ['mvn -pl packages/web test', 'mvn verify -pl :shop-web', "mvn -pl '!packages/api' test"],
  },
  gradle: {
    files: {
      ...java,
      'settings.gradle': "rootProject.name = 'shop'\ninclude 'packages:api', 'packages:web'\n",
      ...both((name) => ({ [`packages/${name}/build.gradle`]: "plugins { id 'java' }\n" })),
    },
    all: 'gradle test',
    web: ['gradle clean :packages:web:test', 'gradle -p packages/web test'],
  },
};
