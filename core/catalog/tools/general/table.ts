// Shell, documents, schemas and databases: tools that belong to no one ecosystem.

import { hasFlag, operandsOf } from '../arguments.js';
import { isBuildOutput } from '../build-output.js';
import { does, doesWith, formatter, generator, idle, linter, testRunner } from '../rows.js';
import type { ToolEntry, ToolRow } from '../types.js';
import { buf } from './buf.js';
import { checkJsonschema } from './check-jsonschema.js';
import { markdownlint } from './markdownlint.js';
import { shellcheck } from './shellcheck.js';
import { shfmt } from './shfmt.js';
import { sqlfluff } from './sqlfluff.js';
import { typos } from './typos.js';
import { yamllint } from './yamllint.js';

/** Comparing commits tells what changed, not whether the work tree is current. */
const namesCommit = (word: string): boolean => /[\w}]\.\.|^origin\/|^HEAD[~^]/.test(word);

const SHELL: readonly ToolRow[] = [
  does('lint', 'bashate, checkbashisms, checkmake, luacheck, selene, statix check, deadnix, hlint'),
  ...formatter('stylua, nixfmt, alejandra, nixpkgs-fmt, treefmt, nix fmt', '--check, --fail-on-change, --ci'),
  testRunner('bats, shellspec, shunit2, prove, busted, cabal test, stack test, forge test', { filters: '--filter' }),
  testRunner('dune test, dune runtest, tcltest, nimble test, crystal spec, dub test'),
  does('build', 'nix build, nix-build, cabal build, stack build'),
  does('install', 'brew bundle, mise install, asdf install, devbox install, git submodule update'),
  does('doctor', 'mise doctor'),
  does('clean', 'git clean'),
  does([], 'rm', { refine: (call) => (operandsOf(call).some(isBuildOutput) ? { effects: ['clean'] } : undefined) }),
  doesWith('--exit-code, --quiet', 'drift-check', 'git diff, git diff-index, git diff-files', {
    refine: (call) => (hasFlag(call, '-C') || operandsOf(call).some(namesCommit) ? { effects: [] } : undefined),
  }),
  doesWith('--check', 'format-check', 'git diff'),
];

const DOCUMENTS: readonly ToolRow[] = [
  linter('rumdl check, textlint, mdl, pymarkdown', '--fix, -f'),
  linter('codespell, misspell', '-w, --write-changes'),
  does(
    'lint',
    `cspell, vale, alex, doc8, rstcheck, sphinx-lint, jsonlint, editorconfig-checker, eclint check, reuse lint,
    lychee, markdown-link-check, ajv validate, dotenv-linter, actionlint, action-validator,
    license-eye header check, go-licenses check, licensed status, trunk check, mega-linter-runner,
    circleci config validate`,
  ),
  doesWith('-check, --check', 'lint', 'addlicense'),
  does('fix', 'addlicense, license-eye header fix, trunk fmt'),
  ...formatter('mdformat, yamlfmt, yamlfix, rumdl fmt', '--check, -lint, --lint'),
  // It only talks to an agent, and never fails.
  idle('fluency-lint hook'),
  does('generate', 'doctoc, helm-docs'),
  ...generator('terraform-docs', '--output-check'),
  does('build', 'sphinx-build, mkdocs build, mdbook build, docfx, doxygen, typedoc'),
  does('run', 'mkdocs serve, mdbook serve, hugo server, sphinx-autobuild'),
  does('deploy', 'mkdocs gh-deploy, mike deploy, gh-pages, docusaurus deploy'),
  does('custom-check', 'ast-grep scan, sg scan, conftest test, danger ci, grit check, pygrep'),
];

/** The hooks of pre-commit's own collection. */
const HOOKS: readonly ToolRow[] = [
  does(
    'fix',
    'trailing-whitespace, trailing-whitespace-fixer, end-of-file-fixer, mixed-line-ending, fix-byte-order-marker',
  ),
  does(
    'lint',
    `check-yaml, check-json, check-toml, check-xml, check-ast, check-merge-conflict, check-case-conflict,
    check-added-large-files, debug-statements`,
  ),
];

const SCHEMAS: readonly ToolRow[] = [
  does('api-check', 'openapi-diff, optic diff, protolock status'),
  does('api-check', 'oasdiff', {
    refine: (call) => ({ advisory: !hasFlag(call, '--fail-on', '-o', '--fail-on-diff') }),
  }),
  linter('protolint, spectral lint, redocly lint, vacuum lint, swagger-cli validate'),
  does(
    'generate',
    `protoc, flatc, thrift, openapi-generator generate, openapi-generator-cli generate, antlr4,
    swagger-codegen generate, swagger generate, tree-sitter generate, quicktype`,
  ),
];

const DATABASES: readonly ToolRow[] = [
  doesWith('--check', 'drift-check', 'sqlx prepare, cargo sqlx prepare'),
  does('generate', 'prisma generate, drizzle-kit generate, sqlx prepare, cargo sqlx prepare'),
  ...formatter('prisma format'),
  does('lint', 'prisma validate'),
  does(
    'migration-check',
    `squawk, atlas migrate lint, atlas migrate validate, prisma migrate diff, prisma migrate status, drizzle-kit check,
    flyway validate, liquibase validate, supabase db lint, supabase db diff, goose validate`,
  ),
  does(
    'reset',
    `prisma migrate reset, prisma db seed, supabase db reset, supabase stop, knex seed:run, sequelize db:seed:all,
    sequelize-cli db:seed:all, typeorm schema:drop, sqlx database reset, diesel database reset, flyway clean,
    dbmate drop, goose reset, dropdb, redis-cli flushall, redis-cli FLUSHALL`,
  ),
  does(
    'migrate',
    `prisma migrate deploy, prisma migrate dev, prisma db push, drizzle-kit migrate, drizzle-kit push,
    knex migrate:latest, sequelize db:migrate, sequelize-cli db:migrate, typeorm migration:run, mikro-orm migration:up,
    node-pg-migrate up, flyway migrate, liquibase update, atlas migrate apply, dbmate up, dbmate migrate,
    sqlx migrate run, cargo sqlx migrate run, diesel migration run, supabase db push, supabase migration up,
    wrangler d1 migrations apply, sqitch deploy`,
  ),
  doesWith('up', 'migrate', 'migrate, goose, sql-migrate'),
];

export const GENERAL: readonly ToolEntry[] = [
  shellcheck,
  markdownlint,
  yamllint,
  shfmt,
  sqlfluff,
  buf,
  checkJsonschema,
  typos,

  ...SHELL,
  ...DOCUMENTS,
  ...HOOKS,
  ...SCHEMAS,
  ...DATABASES,
];
