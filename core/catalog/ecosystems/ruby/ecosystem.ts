import { childPath, directoryOf } from '../../../paths.js';
import type { Files } from '../../../syntax/files.js';
import { captures, holdsEntries, hostAfter, readsMatching, variablePattern } from '../support.js';
import type { Ecosystem, Project } from '../types.js';
import { imports } from './imports.js';

const GEM = /^[ \t]{0,16}(?:gem|\w+\.add_\w*dependency)[ (]{1,3}["']([\w.-]+)/gm;
const DECLARATION = /^[ \t]{0,16}(?:gem|gemspec|source|ruby|eval_gemfile)\b|Gem::Specification/m;

const LOCKED_GEM = /^ {4}\S+ \(\d/m;

const subscripts = readsMatching(variablePattern(String.raw`\bENV\[["']NAME["']\]`));
const fetches = readsMatching(variablePattern(String.raw`\bENV\.fetch\(["']NAME["']\)`));

/** A gem that supports several versions of Ruby keeps a lockfile for each. */
const lockedGemfile = ({ directory }: Project, files: Files): string | undefined =>
  files
    .under(childPath(directory, 'gemfiles'))
    .find((path) => path.endsWith('.lock') && holdsEntries(path, LOCKED_GEM, files));

export const ruby: Ecosystem = {
  id: 'ruby',
  extensions: ['.rb'],
  manifests: (files) => [
    ...files.named('Gemfile', 'gems.rb'),
    ...files.all.filter((path) => path.endsWith('.gemspec')),
  ],
  read(path, files) {
    if (!DECLARATION.test(files.text(path) ?? '')) return undefined;
    const directory = directoryOf(path);
    const has = (name: string) => files.exists(childPath(directory, name));
    const gemspec = files.children(directory).find((name) => name.endsWith('.gemspec'));
    const sources = gemspec ? [path, childPath(directory, gemspec)] : [path];
    const testCommands = [
      [has('.rspec') || has('spec'), 'bundle exec rspec'],
      [has('bin/rails'), 'bin/rails test'],
      [has('Rakefile') && has('test'), 'bundle exec rake test'],
    ] as const;
    return {
      name: gemspec?.slice(0, -'.gemspec'.length),
      tool: 'bundle',
      dependencies: captures(sources.map((source) => files.text(source)).join('\n'), GEM),
      commands: {
        install: 'bundle install',
        build: gemspec && `gem build ${gemspec}`,
        test: testCommands.find(([applies]) => applies)?.[1],
      },
    };
  },
  projectMarkers: ['Gemfile'],
  siteGenerators: ['jekyll', 'github-pages'],
  runtimes: {
    known: [{ name: 'Ruby', tools: ['ruby'], files: ['.ruby-version'], images: ['ruby'] }],
    fields: [['Gemfile', 'Ruby', 'range', /^ruby[ (]["']([^"'\n]+)/m]],
    fieldsByEnding: [['.gemspec', 'Ruby', 'range', /required_ruby_version ?= ?[^"'\n]{0,30}["']([^"'\n]+)/]],
    filesOf: ({ directory }, files) => files.children(directory).map((name) => childPath(directory, name)),
  },
  registries: [{ files: ['Gemfile'], pattern: hostAfter('^source[ (]') }],
  databaseSettings: [{ files: ['database.yml'], pattern: /\badapter: (\S+)/g }],
  variables: {
    demands: readsMatching(variablePattern(String.raw`^[\w.:]+ = ENV\.fetch\(["']NAME["']\)$`)),
    reads: (text) => [...subscripts(text), ...fetches(text).map((read) => ({ ...read, throws: true }))],
    sets: (name, text) => new RegExp(String.raw`${name}["']\] (?:\|\|)?= `).test(text),
    alwaysLoaded: /^config\/initializers\//,
  },
  exactVersions: lockedGemfile,
  lockfiles: [
    ['Gemfile.lock', LOCKED_GEM],
    ['gems.locked', LOCKED_GEM],
  ],
  imports,
  advice: {
    runtime: '`.ruby-version`',
    pinning: 'Gemfile.lock',
    linter: 'RuboCop',
    scanner: '`bundle audit`',
    formatter: '`rubocop -a`',
  },
};
