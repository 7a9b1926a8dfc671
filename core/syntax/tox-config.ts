// tox's INI and TOML configurations, read into one shape.
import type { Location } from '../model/evidence.js';
import type { DataNode } from './data/data-node.js';
import { quoteWords } from './shell/source.js';

export interface Line {
  text: string;
  location: Location;
}

export interface ToxSection {
  location: Location;
  settings: Map<string, Line[]>;
}

/** By their INI names: `tox`, `testenv` and `testenv:NAME`. */
export type ToxConfig = Map<string, ToxSection>;

const MOST_NAMES = 200;

/** `py{311,312}-lint, docs` names three environments. */
export function expandNames(text: string): string[] {
  const names = text.split(/[,\s](?![^{}]{0,200}\})/).filter(Boolean);
  for (let index = 0; index < names.length && names.length < MOST_NAMES; ) {
    const name = names[index] ?? '';
    const group = /\{([^{}]*)\}/.exec(name);
    const options = group?.[1]?.split(',').map((option) => name.replace(group[0], () => option.trim()));
    if (options) names.splice(index, 1, ...options);
    else index++;
  }
  return names;
}

export function readIni(text: string, path: string): ToxConfig {
  const config: ToxConfig = new Map();
  let settings = new Map<string, Line[]>();
  let lines: Line[] = [];
  for (const [index, written] of text.split(/\r?\n/).entries()) {
    const location = { path, line: index + 1 };
    const line = written.trim();
    const last = lines.at(-1);
    if (line === '' || /^[#;]/.test(line)) continue;
    if (written.startsWith('[')) {
      settings = new Map();
      const header = line.slice(1, line.indexOf(']')).replace('tox:tox', 'tox');
      for (const name of expandNames(header)) config.set(name, { location, settings });
    } else if (last?.text.endsWith('\\')) last.text = `${last.text.slice(0, -1)} ${line}`;
    else if (/^\s/.test(written)) lines.push({ text: line, location });
    else {
      const [key = '', ...value] = line.split('=');
      lines = [{ text: value.join('=').trim(), location }].filter((first) => first.text !== '');
      settings.set(key.trim().replaceAll('_', ''), lines);
    }
  }
  return config;
}

function tomlWords(command: DataNode): string {
  const words = command.items().map((word) => {
    if (word.get('replace').string() === 'posargs') return `{posargs:${quoteWords(word.get('default').strings())}}`;
    const text = word.string() ?? '${value}';
    return text.includes('{') ? text : quoteWords([text]);
  });
  return words.join(' ');
}

function tomlSection(node: DataNode): ToxSection {
  const settings = node
    .entries()
    .map(([key, value]): [string, Line[]] => [
      key.replaceAll('_', ''),
      value.items().map((item) => ({ text: item.string() ?? tomlWords(item), location: item.location })),
    ]);
  return { location: node.location, settings: new Map(settings) };
}

export function readToml(root: DataNode): ToxConfig {
  const legacy = root.get('legacy_tox_ini').string();
  if (legacy !== undefined) return readIni('\n'.repeat(root.get('legacy_tox_ini').location.line) + legacy, root.path);
  if (!root.exists) return new Map();
  const environments = root.get('env').entries();
  return new Map([
    ['tox', tomlSection(root)],
    ['testenv', tomlSection(root.get('env_run_base'))],
    ...environments.map(([name, node]): [string, ToxSection] => [`testenv:${name}`, tomlSection(node)]),
  ]);
}
