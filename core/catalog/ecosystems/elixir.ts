import { captures, type EcosystemReader, manifestsNamed } from './support.js';

export const elixir: EcosystemReader = {
  ecosystem: 'elixir',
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
};
