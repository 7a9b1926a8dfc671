import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/context-map/dead-reference/rule.js';
import { MONOREPOS } from '../../support/monorepos.js';

const PACKAGES = {
  ...MONOREPOS.npm.files,
  'docs/a.md': 'A',
  'AGENTS.md': 'See [the guide](docs/gone.md).\n\nSee [the router](packages/web/src/router.js).\n',
  'packages/web/AGENTS.md': '\n\n\n\nSee [the store](src/store.js).\n',
};

const PROJECT = {
  '.gitignore': 'site/\nuploads/*\n',
  'package.json': JSON.stringify({ scripts: { test: 'node --test' }, dependencies: { 'pkg/errors': '1' } }),
  Makefile: 'check:\n\tnpm test\n',
  'docs/setup.md': '# Setup\n',
  'docs/Release Plan.md': '# Plan\n',
  'pkg/ferry/route.go': 'package ferry\n',
  'scripts/seed.sh': '#!/bin/sh\nnode seed.js\n',
  'src/boats/hull.ts': 'export {};\n',
  'src/fares.ts': 'export {};\n',
  'src/settings.json.example': '{}\n',
  'tools/lint/index.js': 'export {};\n',
  'web/package.json': JSON.stringify({ scripts: { dev: 'vite' } }),
  'web/src/page.ts': 'export {};\n',
};

const fence = (text, language = '') => `\`\`\`${language}\n${text}\n\`\`\``;
const withText = (text, more = {}) => ({
  ...PROJECT,
  '.tool/plans/index.txt': 'none\n',
  'AGENTS.md': `${text}\n`,
  ...more,
});
const skill = (text) => ({
  ...PROJECT,
  '.claude/skills/ship/SKILL.md': `---\nname: ship\ndescription: Ships.\n---\n${text}\n`,
});

const LOOK_ALIKES = {
  'placeholders and globs':
    'See `src/<name>.ts`, `src/{a,b}.ts`, `src/**/*.spec.ts`, `src/my_feature.ts`, `src/NAME.ts`.',
  'ignored and generated output':
    'Look in `site/index.html`, `uploads/`, `web/dist/app.js` and `src/generated/api.ts`.',
  'a list item that opens with a list': '- - See `src/fares.ts`.\n  - And `docs/setup.md`.',
  'personal files': 'Settings come from `web/.env` and `src/settings.json`.',
  packages: 'We depend on `pkg/errors`, `@acme/kit`, `lodash/fp` and `example.org/tools/x.go`. Ask @acme/team.',
  branches: 'Work on a branch, for docs `docs/tidy-intro` and for scripts `scripts/tidy-seed`.',
  'prefixes of branches':
    '## Branches\n\n| Prefix | For |\n|---|---|\n| `bug/` | Repairs |\n| `docs/` | Manual |\n| `tools/` | Tools |',
  'a repository on a host': 'The gateway is private: GitLab `acme/edge`, `src/gateway`.',
  'a place that was decided against': 'Hulls are in `src/boats/` rather than a top-level `src/hulls/`.',
  'the old side of a comparison': '| Old file | New file |\n|---|---|\n| `src/prices.ts` | `src/fares.ts` |',
  'protocol names': 'The server answers `tools/list` and `/src/health` with `text/html`.',
  'a path below a section': '## Web (`web/`)\n\nThe page is `src/page.ts`.',
  'last segments': 'See `boats/hull.ts`, `hull.ts` and `ferry/`.',
  'modules and symbols': 'See `src/fares`, `src/fares.js`, `src/fares.ts:12` and `pkg/ferry.Route`.',
  'a file to be made': 'Create `docs/plan.md` first. Keep `docs/plan.md` short.',
  'an optional file': 'Read `docs/notes.md` if it exists.',
  'a removed file': '`src/tickets.ts` was removed. Use `src/fares.ts`, not `src/prices.ts`.',
  'another repository': 'The schema is `docs/schema.md` in the billing repository.',
  'an example': 'Name tests after their module, e.g. `src/tickets.test.ts`.',
  'Chinese and Japanese': '先创建 `docs/plan.md`。\n\n`docs/memo.md` を作成してください。',
  comments: '<!--\n\nSee `src/tickets.ts`.\n\n-->\nHello.',
  'program text': fence("import './src/tickets.ts';", 'ts'),
  links: '[a](docs/setup.md#top) [b](docs/Release%20Plan.md) [c](/docs/setup.md) [d](../../issues) [e](url) [f](#top)',
  outputs: fence('mkdir -p src/tickets/\nnode scripts/seed.sh > docs/seeded.md\ngo build -o ferry .\n./ferry', 'sh'),
  'commands of a package': `Run \`npm run dev\`, \`make <target>\` or \`make check\`.\n\n${fence('cd web\nnpm run dev', 'sh')}`,
  'a command to avoid': 'Never run `npm run deploy`.',
  'a layout of something else': fence('plugin/\n├── manifest.json\n└── hooks/\n    └── start.js'),
  'files in an ignored folder': '- `site/`: pages\n  - `fares.ts`\n  - `hull.ts`\n  - `menu.json`',
  'a list of files to make': 'Create these files:\n\n- `src/tickets.ts`',
  'a kind of file':
    'Each plugin is in `plugin/`. Every job is defined in `job.py`. Snapshots are in `__snaps__/` folders.',
  'a path that starts with the checkout': 'The boats are in `ferry/src/boats/`.',
  'a path of the package under discussion': 'The web client starts in `src/page.ts`.',
  'local state': 'Work trees live in `.trees/`. The virtual environment is in `env/`.',
  'the source of something else': 'See `net/http/server.go` in the Go source.',
  'a prefix of routes': 'The admin routes are under `admin/`.',
  'two technologies': '## TypeScript/Node.js services',
  'names that a program supports':
    '- `src/fares.ts`: fares\n- `src/boats/`: boats\n\nFerry recognizes a timetable that is defined in `ferry.py`.',
  'optional settings of a tool': 'Add to `.tool/settings.json` what you trust. Plans: `.tool/plans/first.md`.',
  'an example of how to write a link': '- File references:\n  - Example: [Tickets](docs/tickets.md)',
  'a path in an old commit': 'Find a tag that still has `src/tickets.ts`.',
  'the plan behind finished work': 'The rewrite was finished based on `docs/rewrite.md`.',
  'links in the notation of Cursor': '[a](mdc:src/fares.ts) [b](mdc:path/to/file) [c](mdc:https:/example.org/a.md)',
  'a picture that a site serves': 'Wrap pictures in a frame:\n\n<img src="/pictures/deck.png" alt="Deck" />',
  'a file that is called deleted': 'Do not wait for the deleted `Tickets` job or `src/tickets.ts`.',
  'an alternative that failed': 'Fares are inline. A module instead, `src/tickets.ts`, breaks the loader.',
  'a repository named a sentence earlier':
    '- The site is in repo\n  `acme/site`. It has\n  no\n  version\n  number. Posts are in `src/posts/`.',
  'a suggested layout with one folder that exists': 'Suggested layout:\n\n- `boats/`: a\n- `trips/`: b\n- `crews/`: c',
  'a file in the past tense': '`src/tickets.ts` was too long, and is now three files.',
  'what a run leaves for the next': 'It keeps `docs/progress.json`, which the next run reads.',
  'a link in text to write elsewhere': 'Then add the step: "Take the prices from [tickets](tickets.md)"',
  'an illustration of a convention': 'Files follow the usual conventions: `SeatPlan` lives in `seat_plan.rb`.',
  "a folder of an agent's state": '- `.tool/plans/`: plans\n- `src/`: code\n- `.claude/sessions/`: past runs',
  'only a sentence speaks for it: a folder said to hold something': 'The `workers/` directory holds the jobs.',
  'only a sentence speaks for it: a file below a folder that is gone': 'The schema is defined in `db/schema.sql`.',
  'only a sentence speaks for it: a file by its name alone': 'The entry point is `server.py`.',
  'only a sentence speaks for it: a folder that is called one':
    'Each crew has a rota in the `tools/lint/rotas` directory.',
  'only a sentence speaks for it: settings that are said to be there':
    'The hooks are configured in `.tool/settings.json`.',
  'only a sentence speaks for it: a Japanese sentence': '設定は `config/app.yml` にあります。',
  'product names': '- `src/fares.ts`: fares\n- `src/boats/`: boats\n- Node.js runs them',
};

const DEAD = {
  'a file': ['Fares are in `src/tickets.ts`.', 1],
  'a file whose folder is gone too': ['Never edit `src/store/disk.ts`.', 1],
  'a folder': ['Helpers live in `src/helpers/`.', 1],
  'a package folder': ['Use the output helper in `pkg/output`.', 1],
  'a step of a recipe': ['## Adding a boat\n\nRegister it in `src/fleet.ts`.', 3],
  'an entry under a heading with a slot': ['## `src/<area>/`\n\nSee `src/fleet.ts`.', 3],
  'a bare path': ['Read these:\n\n- docs/tickets.md', 3],
  'a wrapped paragraph': ['A `long\nspan` and then\n`src/tickets.ts` here.', 3],
  'a link, once with its text': ['[`boats/`](boats/)', 1],
  'an import': ['Hello.\n\n@docs/tickets.md', 3],
  'a name in a map': ['- `src/`: code\n- `docs/`: manual\n- `workers/`: jobs', 3],
  'the new side of a comparison': ['| Before | After |\n|---|---|\n| `src/prices.ts` | `src/tickets.ts` |', 3],
  'a table cell': ['| Path | Job |\n|---|---|\n| `src/tickets.ts` | Writes tickets |', 3],
  'a tree entry, without its children': [
    fence('ferry/\n├── docs/\n└── src/\n    ├── fares.ts\n    └── crew/\n        └── rota.ts'),
    6,
  ],
  'a script': [fence('./scripts/reset.sh --all', 'sh'), 2],
  'an argument': [fence('node --test \\\n  src/tickets.test.ts', 'sh'), 3],
  'a heading': ['## `workers/`\n\nThey send mail.', 1],
  'a folder beside one that exists': ['- `src/`: code\n- `workers/`: jobs', 2],
  'a folder in brackets': ['- Crews (src/crews/)', 1],
  'a path that only ends like one of a package': ['The page is in `src/page.ts`.', 1],
  'a file to add to': ['Add new boats to `src/fleet.ts`.', 1],
  'a template to copy': [fence('cp .env.example .env', 'sh'), 2],
  'the script of an interpreter': ['Run `python jobs/nightly.py`.', 1],
  'a set-up script': ['Run `bin/setup`.', 1],
  'a link to a folder': ['[Boats](docs/boats)', 1],
  'a link in the notation of Cursor': ['Prices come from [tickets.ts](mdc:src/tickets.ts).', 1],
  'a link to an example': ['Example: [Tickets](docs/tickets.md)', 1],
  'a deep folder without a slash at its end': ['The forms are in `src/web/parts/forms`.', 1],
  'a picture beside the document': ['![Deck](docs/deck.png)', 1],
  'a name and its path on one line': [
    '| Script | Call |\n|---|---|\n| `reset.sh` | `sh scripts/reset.sh` |\n| `seed.sh` | |\n| `fares.ts` | |',
    3,
  ],
  'Chinese prose': ['票价逻辑在src/tickets.ts里。', 1],
};

new RuleTester({ test }).run('context-map/dead-reference', rule, {
  valid: [
    ...Object.entries(LOOK_ALIKES).map(([name, text]) => ({ name, files: withText(text) })),
    {
      name: 'a checkout beside this one',
      files: withText('Hello.', { 'web/AGENTS.md': 'Read `../handbook/pages/fares.md`.\n' }),
    },
    {
      name: 'the tree of a general skill, which matches by chance',
      files: skill(fence('shop/\n├── docs/\n├── scripts/\n├── src/\n└── apps/')),
    },
    {
      name: 'a subpath that a package exports',
      files: withText('Users take `web/src` and `web/forms`.', {
        'web/package.json': JSON.stringify({ name: 'web', exports: { './forms': './src/page.ts' } }),
      }),
    },
    {
      name: 'the worked example of a skill',
      files: skill(
        'See `src/fares.ts` and `src/boats/hull.ts`.\n\nSplit it when it grows. Parts live in `src/fares/parts/tax.ts`.',
      ),
    },
    { name: 'notes that were put away', files: { ...PROJECT, 'archive/plan/AGENTS.md': 'See `src/tickets.ts`.\n' } },
    { name: 'the README is for people', files: { ...PROJECT, 'README.md': 'See `src/tickets.ts`.\n' } },
    { name: 'a skill for any project', files: skill('Look at `src/app.ts` and run `npm run build`.') },
    {
      name: 'a form that a skill fills in',
      files: { ...skill('Ship.'), '.claude/skills/ship/template.md': '[Plan](plan.md)\n' },
    },
    {
      name: 'an agent file that is shipped to users',
      files: { ...PROJECT, 'kit/gitignore': 'dist\n', 'kit/AGENTS.md': 'See `src/tickets.ts`.\n' },
    },
    {
      name: 'a target of the package whose language heads the section',
      files: withText('## Go\n\nRun `make stubs`.', {
        'pkg/go.mod': 'module ferry\n',
        'pkg/Makefile': 'stubs:\n\tmockgen\n',
      }),
    },
    { name: 'a sibling package', scope: 'src', files: { ...PROJECT, 'web/AGENTS.md': 'See `src/tickets.ts`.\n' } },
    { name: 'a file of another agent', agent: 'codex', files: { ...PROJECT, 'CLAUDE.md': 'See `src/tickets.ts`.\n' } },
  ],
  invalid: [
    ...Object.entries(DEAD).map(([name, [text, line]]) => ({
      name,
      files: withText(text),
      findings: [{ messageId: 'missingPath', path: 'AGENTS.md', line }],
    })),
    {
      name: 'a link in the notation of Cursor, in a general skill',
      files: skill('[Tickets](mdc:docs/tickets.md)'),
      findings: [{ messageId: 'missingPath', line: 5 }],
    },
    {
      name: 'scripts and targets',
      files: withText(`Run \`npm run lint\`.\n\n${fence('$ make verify\n$ cd web && npm run test', 'console')}`),
      findings: [1, 4, 5].map((line) => ({ messageId: 'missingTask', line })),
    },
    {
      name: 'a script that only an unnamed package has',
      files: withText('Start it with `npm run dev`.'),
      findings: [{ messageId: 'missingTask', line: 1 }],
    },
    {
      name: 'a command that makes something',
      files: withText('After you add a table, run `make migrate`.'),
      findings: [{ messageId: 'missingTask', line: 1 }],
    },
    {
      name: 'a runner that has no file',
      files: { 'AGENTS.md': 'Run `make test`.\n', 'main.go': 'package main\n' },
      findings: [{ messageId: 'missingTask', line: 1 }],
    },
    {
      name: 'wrong letter case',
      files: withText('Read `docs/SETUP.md` and then `src/fares.ts`.'),
      findings: [{ messageId: 'wrongCase', includes: 'docs/setup.md' }],
    },
    {
      name: 'one finding for all the lines',
      files: withText('See `src/tickets.ts`.\n\nAgain, `src/tickets.ts` and `src/tickets.ts`.'),
      findings: [{ messageId: 'missingPath', line: 1 }],
    },
    {
      name: 'a package leaves to its sibling what leads there, and that one’s guidance',
      files: PACKAGES,
      scope: 'packages/api',
      findings: [{ messageId: 'missingPath', includes: 'docs/gone.md' }],
    },
    {
      name: 'a package has what leads into it, and its own guidance',
      files: PACKAGES,
      scope: 'packages/web',
      findings: ['docs/gone.md', 'packages/web/src/router.js', 'packages/web/src/store.js'].map((includes) => ({
        messageId: 'missingPath',
        includes,
      })),
    },
    {
      name: 'a nested file',
      files: { ...PROJECT, 'web/AGENTS.md': 'See `src/menu.ts`.\n' },
      findings: [{ messageId: 'missingPath', includes: 'web/src/menu.ts' }],
    },
    {
      name: 'a document of a skill',
      files: { ...skill('Read `references/steps.md`.'), '.claude/skills/ship/references/other.md': 'Hello.\n' },
      findings: [{ messageId: 'missingPath', line: 5 }],
    },
  ],
});

test.run();
