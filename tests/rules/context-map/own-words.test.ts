import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import boundaryMap from '../../../rules/context-map/boundary-map/rule.js';
import riskRoute from '../../../rules/context-map/risk-route/rule.js';
import taskEntrypoint from '../../../rules/context-map/task-entrypoint/rule.js';
import repairPath from '../../../rules/quality-gates/repair-path/rule.js';
import { shop } from '../../support/shop.js';

const tester = new RuleTester({ test });
const cases = (level, table) =>
  Object.entries<Record<string, string>>(table).map(([name, files]) => ({ name, files, level }));

const START = ['# Shop', 'Shop is a service that takes orders.', 'Run `make test`.', 'Never edit `api/schema.py`.'];
const listing = (first, second) => shop(...START, `- ${first}\n- ${second}`);
const ROUTES = listing('Rounding: `docs/money.md`', 'Storage: `docs/tables.md`');
const SKILL = '---\nname: tidy\ndescription: Tidies code.\n---\n\nRun `ruff format .` at the end.\n';
const INSTALLED = { '.claude/skills/tidy/SKILL.md': SKILL, 'skills-lock.json': '{ "skills": { "tidy": {} } }' };

tester.run('an entrypoint', taskEntrypoint, {
  levels: [
    ...cases(4, {
      'with a topic before each document': ROUTES,
      'with a topic after each link': listing(
        '[Money](docs/money.md) – rounding',
        '[Tables](docs/tables.md) – storage',
      ),
      'with topics in German': listing('Rundung: docs/money.md', 'Speicherung: docs/tables.md'),
      'with topics in Korean': listing('반올림: `docs/money.md`', '저장소: `docs/tables.md`'),
    }),
    ...cases(3, {
      'with an inventory': listing('Prose: `docs/money.md`, `docs/tables.md`, `NOTES.md`', 'Code: `api/`'),
      'with bare links': listing('[Money](docs/money.md)', '[Tables](docs/tables.md)'),
      'with one word for every link': listing('Siehe: `docs/money.md`', 'Siehe: `docs/tables.md`'),
      'with a route to filler': { ...ROUTES, 'docs/money.md': '# Money\n\nTODO\n' },
      "with a route to a third party's skill": {
        ...listing('Rounding: `docs/money.md`', 'Style: `.claude/skills/tidy/SKILL.md`'),
        ...INSTALLED,
      },
    }),
    ...cases(2, {
      'that a tool wrote': shop('<!-- BEGIN:nextjs-agent-rules -->', ...START, '<!-- END:nextjs-agent-rules -->'),
    }),
    {
      name: "that goes on after a tool's part",
      files: shop('<laravel-boost-guidelines>', 'Be brief.', '</laravel-boost-guidelines>', ...START),
      level: 3,
    },
  ],
});

const map = (describe) => shop(['api', 'store', 'web'].map((name) => `- \`${name}/\`: ${describe(name)}`).join('\n'));

tester.run('a map', boundaryMap, {
  levels: [
    ...cases(2, {
      'with the same words for every folder': map(() => 'holds important code'),
      "with each folder's name in the same words": map((name) => `the ${name} module`),
    }),
    {
      name: 'with words of its own for each',
      files: map((name) => ({ api: 'endpoints', store: 'tables', web: 'pages' })[name]),
      level: 3,
    },
  ],
});

tester.run('warnings', riskRoute, {
  levels: [
    {
      name: 'about files that are not here',
      files: shop('Never edit `api/gone.py`.', 'Do not modify `legacy/`.'),
      level: 2,
    },
    {
      name: 'about tasks that are not here',
      files: shop('Never run `make wipe`.', 'Do not run `make ship`.'),
      level: 2,
    },
    {
      name: 'about files that must not appear',
      files: shop('Never create `api/utils.py`.', 'Do not commit `dumps/`.'),
      level: 3,
    },
  ],
});

tester.run('a fix command', repairPath, {
  levels: [
    { name: 'that is spelled out', files: shop('Run `black api` at the end.'), level: 4 },
    { name: 'that is a list of classes', files: shop('Rows use `flex items-center gap-2 md:w-1/2`.'), level: 2 },
    { name: 'that is a sentence', files: shop('```\nblack and isort keep it tidy\n```'), level: 2 },
    { name: "in a third party's skill", files: { ...shop('Be brief.'), ...INSTALLED }, level: 2 },
  ],
});

test.run();
