import {
  type ChainLink,
  canShipWith,
  defineAnalysis,
  type Facts,
  type Location,
  lineMatching,
  stepAt,
  unique,
  uniqueBy,
  WHOLE,
} from '../../../core/unstable.js';
import { everydayCommands } from '../shared/everyday-commands.js';
import { releasesOf } from '../shared/releases/releases.js';
import type { ReleasePath } from '../shared/releases/types.js';

/** A credential that both a release and development use. */
interface SharedCredential {
  /** The variable, the secret or the file that holds it. */
  name: string;
  /** The command, job or template that uses it for development. */
  user: string;
  location: Location;
  release: ReleasePath;
}

const VARIABLE = /\$\{?(?:secrets_)?([A-Z][A-Z\d_]*)/g;
const PRODUCTION_FILE = /[\w./-]{0,80}\.env\.prod(?:uction)?(?![\w.])/g;
const TEMPLATES = ['.env.example', '.env.sample', '.env.template'];

const LOADS_SETTINGS = /^(?:source|\.) \S+/gm;

/** The commands on the way to a tool, and the settings that its script always loads. */
function textOf(chain: readonly ChainLink[], { files }: Facts): string {
  const script = chain.at(-1)?.path ?? '';
  const loaded = script.endsWith('.sh') ? (files.text(script)?.match(LOADS_SETTINGS) ?? []) : [];
  return [...chain.map(({ text }) => text), ...loaded].join('\n');
}

function credentialsIn(text: string): string[] {
  const names = [...text.matchAll(VARIABLE)].map(([, name = '']) => name.replace(/_$/, ''));
  const files = text.includes('.env.prod') ? (text.match(PRODUCTION_FILE) ?? []) : [];
  return unique([...names.filter(canShipWith), ...files]);
}

function credentialsOf({ job, chain, location }: ReleasePath, facts: Facts): string[] {
  const step = stepAt(job, location);
  const work = step && ('text' in step.run ? step.run.text : step.run.argv.join(' '));
  return credentialsIn([textOf(chain, facts), work, ...Object.values(step?.run.env ?? {})].join('\n'));
}

type Use = Omit<SharedCredential, 'release'> & { inCi?: boolean };

function developmentUses(facts: Facts, names: readonly string[]): Use[] {
  const { files, commands } = facts;
  // `start` is also how production itself is started.
  const local = everydayCommands(facts).filter(({ task }) => task?.name !== 'start');
  const byCommands = local.flatMap(({ text, location, runs }) =>
    credentialsIn(runs.map(({ chain }) => textOf(chain, facts)).join('\n')).map((name) => ({
      name,
      user: `\`${text}\``,
      location,
    })),
  );
  const byTests = commands.runs('test').flatMap(({ preMerge, command: { job, location } }) => {
    const step = stepAt(job, location);
    const given = preMerge ? credentialsIn(Object.values(step?.run.env ?? {}).join('\n')) : [];
    return given.map((name) => ({ name, user: `The pre-merge job "${job?.name}"`, location, inCi: true }));
  });
  const byTemplates = TEMPLATES.flatMap((path) =>
    names.flatMap((name) => {
      const line = lineMatching(`\n${files.peek(path) ?? ''}`, `\n${name}=`);
      return line ? [{ name, user: 'The development template', location: { path, line } }] : [];
    }),
  );
  return [...byCommands, ...byTests, ...byTemplates];
}

const inRepository = defineAnalysis('shared-credentials', (facts): SharedCredential[] => {
  const held = releasesOf(facts)
    .paths.filter(({ ships }) => ships === 'product')
    .flatMap((release) => credentialsOf(release, facts).map((name) => ({ name, release })));
  if (held.length === 0) return [];
  const uses = developmentUses(facts, unique(held.map(({ name }) => name)));
  const shared = uses.flatMap(({ inCi, ...use }) => {
    // An environment has secrets of its own, so the same name need not be the same value.
    const match = held.find(
      ({ name, release }) => name === use.name && !release.job?.environment && (!inCi || release.job),
    );
    return match ? [{ ...use, release: match.release }] : [];
  });
  return uniqueBy(shared, ({ name }) => name);
});

export const sharedCredentialsOf = (facts: Facts): SharedCredential[] =>
  inRepository(facts.through(WHOLE)).filter(({ release }) => releasesOf(facts).paths.includes(release));
