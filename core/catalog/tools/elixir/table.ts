import { does, doesWith, formatter, testRunner } from '../rows.js';
import type { ToolEntry } from '../types.js';
import { credo } from './credo.js';
import { mixFormat } from './mix-format.js';

export const ELIXIR: readonly ToolEntry[] = [
  credo,
  mixFormat,

  testRunner('mix test, mix coveralls, mix coveralls.html, mix coveralls.json, mix coveralls.github', {
    filters: '--failed',
  }),
  testRunner('rebar3 eunit, rebar3 ct, gleam test'),
  ...formatter('gleam format, rebar3 fmt', '--check-formatted, --check'),
  does('lint', 'rebar3 xref, rebar3 lint'),
  doesWith('--check-unused', 'lint', 'mix deps.unlock'),
  does('type-check', 'mix dialyzer, rebar3 dialyzer, dialyzer, gleam check'),
  doesWith('--fail-above', 'architecture-check', 'mix xref'),
  does('sast', 'mix sobelow'),
  does('dependency-audit', 'mix deps.audit, mix hex.audit'),
  doesWith('--warnings-as-errors', ['build', 'strict-compile'], 'mix compile, elixirc, gleam build'),
  does('build', 'mix compile, mix release, mix escript.build, mix hex.build, rebar3 compile, gleam build'),
  does('install', 'mix deps.get, rebar3 get-deps, gleam deps download'),
  does('run', 'mix phx.server, mix run, gleam run'),
  doesWith('-S', 'run', 'iex'),
  does('clean', 'mix clean, mix deps.clean, rebar3 clean'),
  doesWith('--check-up-to-date, --check', 'drift-check', 'mix gettext.extract, mix ash.codegen'),
  does('generate', 'mix gettext.extract, mix ash.codegen'),
  does('migration-check', 'mix excellent_migrations.check_safety'),
  does('migrate', 'mix ecto.migrate'),
  does('reset', 'mix ecto.reset, mix ecto.drop, mix ecto.setup'),
  does('publish', 'mix hex.publish, rebar3 hex publish, gleam publish'),
];
