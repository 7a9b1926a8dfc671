import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import MarkdownIt from 'markdown-it';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createProgram } from '../cli/program.js';
import { PROJECT_ROOT } from './support/cli.js';

const markdown = new MarkdownIt({ html: true });
const pagesIn = (folder) =>
  readdirSync(join(PROJECT_ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.md'))
    .map((path) => join(folder, path));
const PAGES = ['README.md', 'AGENTS.md', 'CHANGELOG.md', 'examples/organisation/README.md']
  .concat(pagesIn('docs'), pagesIn('.agents'))
  .map((path) => join(PROJECT_ROOT, path));

const blocksOf = (page) => markdown.parse(readFileSync(page, 'utf8'), {});
const tokensOf = (page) => blocksOf(page).flatMap((token) => token.children ?? [token]);
const faultsOf = (check) =>
  PAGES.flatMap((page) => check(page).map((fault) => `${relative(PROJECT_ROOT, page)}: ${fault}`));

/** As GitHub names them. */
function anchorsOf(page) {
  const blocks = blocksOf(page);
  const headings = blocks.filter((_, index) => blocks[index - 1]?.type === 'heading_open');
  return headings.map(({ content }) =>
    content
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

function resolves(link, page) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return existsSync(target) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

/** The words after `fluency-lint` in each command that the page shows as code. */
function callsOf(page) {
  const code = tokensOf(page).filter(({ type }) => type === 'fence' || type === 'code_inline');
  const lines = code.flatMap(({ content }) => content.replaceAll('\\\n', ' ').split('\n'));
  return lines
    .flatMap((line) => [...line.matchAll(/fluency-lint ([^#|;"`]*(?:"[^"]*" [^#|;"`]*)*)/g)])
    .map(([, rest]) => rest.split(/\s+/));
}

function unknownFlags(words, command) {
  const subcommand = command.commands.find((each) => each.name() === words[0]);
  if (subcommand) return unknownFlags(words.slice(1), subcommand);
  const known = ['--help', ...command.options.flatMap(({ short, long }) => [short, long])];
  return words
    .filter((word) => /^--?\w/.test(word) && !known.includes(word))
    .map((flag) => `${command.name()} ${flag}`);
}

test('every relative link of the manual leads to a file and its heading', () => {
  const linksOf = (page) => tokensOf(page).flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? []);
  assert.ok(linksOf(PAGES[0]).includes('docs/scan.md'));
  const broken = faultsOf((page) => linksOf(page).filter((link) => !/^https?:/.test(link) && !resolves(link, page)));
  assert.equal(broken, []);
});

test('every flag that the manual gives to a command exists', () => {
  const program = createProgram();
  assert.ok(PAGES.flatMap(callsOf).some((words) => words.includes('--max-drop')));
  assert.equal(unknownFlags(['mx', 'record', '--hook', '--fix'], program), ['record --fix']);
  const unknown = faultsOf((page) => callsOf(page).flatMap((words) => unknownFlags(words, program)));
  assert.equal(unknown, []);
});

test.run();
