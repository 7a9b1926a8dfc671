import {
  type Danger,
  type Facts,
  groupBy,
  hasWord,
  joinPath,
  type Limit,
  memoize,
  releaseActionOf,
  spellingsOfScript,
  UTILITIES,
  unique,
  uniqueBy,
} from '../../../../core/unstable.js';
import { isForAgents, type Reading } from '../../../context-map/shared/reading.js';
import { introduces, type Statement } from '../../../context-map/shared/statements.js';
import { releasesOf } from '../../../environment/shared/releases/releases.js';

/** Words that mean themselves in a rule, a pattern and a shell alike. */
const PLAIN_WORD = /^[\w./:=@+-]{1,100}$/;
const SHIPPING_WORDS = ['deploy', 'publish', 'release', 'push', 'apply', 'destroy', 'teardown'];
const EVERYDAY_WORDS = ['test', 'tests', 'check', 'lint', 'build', 'all', 'ci', 'dev', 'setup', 'install'];
const VERBS = { publish: 'publishes', deploy: 'deploys', destroy: 'destroys resources' };

const isPlain = (command: string) => command.split(' ').every((word) => PLAIN_WORD.test(word));

function limitsOn(command: string, decision: Limit['decision'], { files }: Facts): Danger['limits'] {
  const [program = '', ...args] = command.split(' ');
  const script = program.includes('/') || program.endsWith('.sh') ? joinPath('', program) : undefined;
  const programs = script && files.isFile(script) ? unique([program, ...spellingsOfScript(script)]) : [program];
  const limitOf = (start: string): Limit => ({ decision, tool: 'shell', prefix: [start, ...args].join(' ') });
  return [limitOf(program), ...programs.slice(1).map(limitOf)];
}

/** The lists of code in a clause, each with the clause in which `§` stands for it. */
function listsIn(clause: string, { lexicon }: Reading): { codes: string[]; wording: string }[] {
  const pieces = clause.split('`');
  const lists: { from: number; to: number }[] = [];
  for (let at = 1; at < pieces.length - 1; at += 2) {
    const last = lists.at(-1);
    if (last && lexicon.match('list-joint', pieces[at - 1] ?? '')) last.to = at;
    else lists.push({ from: at, to: at });
  }
  return lists.slice(0, 5).map(({ from, to }) => ({
    codes: pieces.slice(from, to + 1).filter((_, index) => index % 2 === 0),
    wording: `${pieces.slice(0, from).join('`')}§${pieces.slice(to + 1).join('`')}`,
  }));
}

/** An item under "Never:" is read as the end of that sentence. */
function withItsLead({ text, opens, block, lead }: Statement): string {
  if (!opens || block.kind !== 'list-item') return text;
  return `${introduces(lead) ? lead.text.slice(0, -1) : (block.section.at(-1) ?? '')} ${text}`;
}

function decisionOf(wording: string, { lexicon }: Reading): Limit['decision'] | undefined {
  const [before = ''] = wording.split('§');
  if (lexicon.says('exception', before)) return undefined;
  if (lexicon.says('run-with-consent', wording)) return 'ask';
  if (!lexicon.says('no-run', wording)) return undefined;
  if (lexicon.says('ask-first', wording)) return 'ask';
  // "Do not use `make build` for a type check" forbids a purpose, and not the command.
  if (!lexicon.says('outright', wording)) return undefined;
  return lexicon.says('exception', wording) ? 'ask' : 'deny';
}

function isCommand(code: string, { location, commands }: Statement, { files, graph }: Facts): boolean {
  const [program = '', ...args] = code.split(' ');
  if (!isPlain(code)) return false;
  if (files.isExecutable(joinPath('', program) ?? '')) return true;
  if (args.length === 0) return /\//.test(code) && commands.some(({ text }) => text === code);
  if (UTILITIES.has(program) || commands.some(({ text }) => text === code)) return true;
  return graph.follow({ text: code, location, directory: '' }).runs.some(({ effects }) => effects.length > 0);
}

/** The commands that the agents' own instructions forbid, or want consent for. */
export function forbiddenCommands(reading: Reading, facts: Facts): Danger[] {
  const statements = reading
    .advice()
    .filter(({ document }) => isForAgents(document) && document.kind !== 'skill' && document.directory === '');
  const found = statements
    .filter(({ codes }) => codes.length > 0)
    .flatMap((statement) =>
      unique([statement.text, withItsLead(statement)])
        .flatMap((text) => reading.lexicon.split('clause-break', text))
        .flatMap((clause) => listsIn(clause.trim(), reading))
        .flatMap(({ codes, wording }) => {
          const decision = decisionOf(wording, reading);
          if (!decision) return [];
          return codes
            .filter((code) => isCommand(code, statement, facts))
            .map((code) => ({ code, decision, statement }));
        }),
    );
  // "Never run `cargo test`" beside "run `cargo test -p core`" is about the bare command, which no prefix can say.
  const isAdvisedWithMore = (code: string) =>
    statements.some(
      (statement) =>
        statement.commands.some(({ text }) => text.startsWith(`${code} `)) &&
        !statement.says('prohibition') &&
        !found.some((ban) => ban.statement === statement && ban.code !== code),
    );
  return uniqueBy(found, ({ code }) => code)
    .filter(({ code, decision }) => decision === 'ask' || !isAdvisedWithMore(code))
    .map(({ code, decision, statement }) => ({
      source: 'guidance',
      reason: `Guidance ${decision === 'deny' ? 'forbids' : 'wants consent for'} \`${code}\``,
      location: statement.location,
      limits: limitsOn(code, decision, facts),
    }));
}

/** A rule on a name holds in every folder, and one on `make test` would be in the way all day. */
function isMeantToShip({ name, directory }: { name: string; directory: string }): boolean {
  return hasWord(name, SHIPPING_WORDS) || (directory === '' && !hasWord(name, EVERYDAY_WORDS));
}

/** The repository's own commands that publish, deploy or destroy, and the tools behind those and behind its jobs. */
export function releaseCommands(facts: Facts): Danger[] {
  const paths = releasesOf(facts).paths.filter(({ ships }) => ships !== 'documentation');
  const runs = facts.release.paths.filter(({ tool }) => paths.some((path) => path.tool === tool));
  const own = [...paths, ...runs.filter(({ run }) => !run.conditional)].filter(
    (path) => !path.job && isMeantToShip(path),
  );
  // Some tools ship only with a certain flag, and are otherwise everyday.
  const shipsByItself = memoize((text: string) =>
    facts.graph.follow({ text, location: { path: '', line: 1 }, directory: '' }).runs.some(releaseActionOf),
  );
  const tools = runs
    .filter(({ tool, run, command }) => command.local && `${run.argv.join(' ')} `.startsWith(`${tool} `))
    .filter(({ tool }) => tool.includes(' ') && shipsByItself(tool))
    .map(({ tool, action, run }) => ({ name: tool, action, location: run.location }));
  const atRootFirst = own.toSorted((a, b) => Number(a.directory !== '') - Number(b.directory !== ''));
  // One task can have several names, as when another file includes it.
  const byPlace = groupBy(atRootFirst, ({ location, name }) =>
    location.line > 1 ? `${location.path}:${location.line}` : name,
  );
  return [...byPlace.values(), ...tools.map((tool) => [tool])].flatMap((names): Danger[] => {
    const plain = uniqueBy(names, ({ name }) => name).filter(({ name }) => isPlain(name));
    const [[first], [limit, ...others]] = [plain, plain.flatMap(({ name }) => limitsOn(name, 'ask', facts))];
    if (!first || !limit) return [];
    const reason = `\`${first.name}\` ${VERBS[first.action]}`;
    return [{ source: 'release', reason, location: first.location, limits: [limit, ...others] }];
  });
}
