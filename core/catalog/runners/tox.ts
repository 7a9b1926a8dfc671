import { unique } from '../../collections.js';
import { baseName, directoryOf, joinPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { parseArguments } from '../../syntax/shell/arguments.js';
import { absolute } from '../../syntax/shell/root.js';
import { quoteWords } from '../../syntax/shell/source.js';
import { expandNames, type Line, readIni, readToml, type ToxConfig } from '../../syntax/tox-config.js';
import { wordsOf } from '../../text.js';
import { type Definition, defineRunner, type TaskFile } from './define.js';
import type { Script } from './types.js';

/** Environments that tox knows without any configuration. */
const INTERPRETER = /^(?:py|pypy|cpython)?[\d.]*t?$/;
const FACTOR_CONDITION = /^([\w!{},.-]+): +(.*)$/s;
const REFERENCE = /^\{\[([^\]]+)\](\w+)\}$/;
const SUBSTITUTION = /(?<!\$)\{([^{}]{0,300})\}/g;
const OTHER_COMMANDS = new Set(wordsOf('list l config c devenv d depends de quickstart q exec e'));
const MOST_LINES = 200;

function applies(condition: string, name: string): boolean {
  const factors = name.split('-');
  const holds = (factor: string) => factors.includes(factor.replace('!', '')) !== factor.startsWith('!');
  return expandNames(condition).some((option) => option.split('-').every(holds));
}

function substitute(text: string, root: string, args: readonly string[]): string {
  const replace = (_: string, body: string) => {
    const [key = '', ...rest] = body.split(':');
    if (key === 'posargs') return args.length > 0 ? quoteWords(args) : rest.join(':');
    if (key === 'env') return rest.length > 1 ? rest.slice(1).join(':') : `$${rest[0]}`;
    if (key === '/') return '/';
    if (/^(?:toxinidir|tox_root)$/.test(key)) return absolute(root);
    return /^env_?python$/.test(key) ? 'python' : '$value';
  };
  return text.replace(SUBSTITUTION, replace).replace(SUBSTITUTION, replace);
}

function environment(name: string, config: ToxConfig, path: string): Definition {
  const own = config.get(`testenv:${name}`);
  const root = directoryOf(path);
  const referred = (line: Line): Line[] => {
    const [, section, key = ''] = REFERENCE.exec(line.text) ?? [];
    return section === undefined ? [line] : (config.get(section)?.settings.get(key.replaceAll('_', '')) ?? []);
  };
  const setting = (key: string): Line[] =>
    (own?.settings.get(key) ?? config.get('testenv')?.settings.get(key) ?? [])
      .slice(0, MOST_LINES)
      .flatMap(referred)
      .flatMap((line) => {
        const [, condition, text = ''] = FACTOR_CONDITION.exec(line.text) ?? [];
        if (condition === undefined) return line;
        return applies(condition, name) ? { ...line, text } : [];
      });
  const steps = (args: readonly string[]): Script[] => {
    const folder = setting('changedir')[0]?.text.replace(/^\{tox\w+\}\/?/, '') ?? '.';
    const directory = (folder.includes('{') ? undefined : joinPath(root, folder)) ?? root;
    const ignored = setting('ignoreoutcome').find((line) => /^true$/i.test(line.text));
    return ['commandspre', 'commands', 'commandspost'].flatMap(setting).map(({ text, location }) => {
      const dashed = text.startsWith('-') ? { reason: 'a leading `-`', location } : undefined;
      const mask = ignored ? { reason: 'ignore_outcome', location: ignored.location } : dashed;
      return { text: substitute(text.replace(/^[-!] ?/, ''), root, args), location, directory, mask };
    });
  };
  const location = (own ?? config.get('testenv') ?? config.get('tox'))?.location ?? { path, line: 1 };
  return { name, location, description: setting('description')[0]?.text, steps };
}

function readConfig(files: Files, path: string): ToxConfig {
  if (!path.endsWith('.toml')) return readIni(files.text(path) ?? '', path);
  return readToml(baseName(path) === 'tox.toml' ? files.toml(path) : files.toml(path).get('tool', 'tox'));
}

function read(files: Files, path: string): TaskFile | undefined {
  const config = readConfig(files, path);
  const sections = [...config.keys()];
  if (!sections.some((name) => name === 'tox' || name.startsWith('testenv'))) return undefined;
  const listed = (config.get('tox')?.settings.get('envlist') ?? []).flatMap((line) => expandNames(line.text));
  const named = sections.flatMap((name) => (name.startsWith('testenv:') ? name.slice('testenv:'.length) : []));
  const defaults = listed.length > 0 ? listed : ['py'];
  const names = unique([...defaults, ...named]).filter((name) => !name.startsWith('.'));
  const definitions = names.map((name) => environment(name, config, path));
  const base = [...(config.get('testenv')?.settings.values() ?? [])].flat();
  const conditions = base.flatMap((line) => FACTOR_CONDITION.exec(line.text)?.[1]?.split(/[^\w.]/) ?? []);
  const factors = new Set([...names.flatMap((name) => name.split('-')), ...conditions]);
  const select = (name: string): Definition[] => {
    if (name === 'ALL') return definitions;
    // A name that CI fills in is most often one of the usual environments.
    if (name.includes('$')) return definitions.filter((definition) => defaults.includes(definition.name));
    const isValid = name.split('-').every((factor) => factors.has(factor) || INTERPRETER.test(factor));
    return isValid ? [environment(name, config, path)] : [];
  };
  return { definitions, defaults, select, complete: true };
}

export const tox = defineRunner({
  id: 'tox',
  programs: ['tox'],
  files: ['tox.ini', 'setup.cfg', 'pyproject.toml', 'tox.toml'],
  prefix: 'tox -e',
  read,
  request(args, { env }) {
    const { operands, passed, values, has } = parseArguments(
      args,
      wordsOf('-e -c --conf -m -f -x --installpkg --workdir'),
    );
    if (OTHER_COMMANDS.has(operands[0] ?? '') || has(...wordsOf('-l -a --version --help --notest'))) return undefined;
    const names = has('-e') ? values('-e') : wordsOf(env.TOXENV ?? '');
    const asked = names.flatMap((name) => (name.includes('$') ? [name] : expandNames(name))).map((name) => [name]);
    return { asked: has('-m', '-f') ? [['ALL']] : asked, passed, file: values('-c', '--conf')[0] };
  },
});
