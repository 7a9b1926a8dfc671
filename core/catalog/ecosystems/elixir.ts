import { captures, manifestsNamed, variablePattern } from './support.js';
import type { Ecosystem } from './types.js';

export const elixir: Ecosystem = {
  id: 'elixir',
  extensions: ['.ex', '.erl'],
  manifests: manifestsNamed('mix.exs'),
  read(path, files) {
    const text = files.text(path);
    if (!text?.includes('defmodule')) return undefined;
    return {
      name: /\bapp: :(\w+)/.exec(text)?.[1],
      tool: 'mix',
      dependencies: captures(text, /\{:(\w+), ?(?:"|\w+:)/g),
      commands: { install: 'mix deps.get', build: 'mix compile', test: 'mix test' },
    };
  },
  projectMarkers: ['mix.exs'],
  runtimes: {
    known: [{ name: 'Elixir', tools: ['elixir'], files: ['.exenv-version'], images: ['elixir'] }],
    fields: [['mix.exs', 'Elixir', 'range', /\belixir: "([^"\n]+)/]],
  },
  databaseSettings: [{ files: ['repo.ex'], pattern: /\bEcto\.Adapters\.(\w+)/g }],
  variables: {
    settings: [{ files: ['dev.exs'], pattern: variablePattern(String.raw`\bSystem\.fetch_env!\("NAME"\)`) }],
  },
  lockfiles: [['mix.lock', /\{:(?:hex|git)/]],
  advice: {
    runtime: 'an `elixir` requirement in mix.exs',
    pinning: 'mix.lock',
    linter: '`mix credo`',
    scanner: '`mix deps.audit`',
    formatter: '`mix format`',
    clean: 'mix clean',
  },
};
