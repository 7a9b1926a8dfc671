import type { Files } from '../../../syntax/files.js';
import { freeOperandsOf, hasFlag } from '../arguments.js';
import { does, doesWith, formatter, linter, list } from '../rows.js';
import { activeLines, clippyChecks, findUpwards } from '../settings.js';
import type { Effect, Invocation, ToolRow, ToolVerdict } from '../types.js';

const DENIES_WARNINGS = /(?:-D|--deny)["', =]{0,4}warnings/;
const FRONTS = list('hack, auditable, xwin, minimal-versions');
const SUBCOMMANDS = list('test, t, nextest, run, insta, miri, llvm-cov, tarpaulin, careful');

function strictness(call: Invocation, files: Files, variable: 'RUSTFLAGS' | 'RUSTDOCFLAGS'): Effect[] {
  const configured = findUpwards(call, files, ['.cargo/config.toml', '.cargo/config'])
    .flatMap((path) => activeLines(files, path))
    .filter((line) => line.trimStart().startsWith(variable.toLowerCase()));
  return [call.argv.join(' '), call.env[variable] ?? '', ...configured].some((flags) => DENIES_WARNINGS.test(flags))
    ? ['strict-compile']
    : [];
}

function judgeTests(call: Invocation, files: Files): ToolVerdict {
  const updates: Effect[] = hasFlag(call, '--accept', '--review') ? ['snapshot-update'] : [];
  const names = freeOperandsOf(call).filter((word) => !SUBCOMMANDS.includes(word) && !/^[+$]/.test(word));
  return {
    effects: ['test', ...updates, ...strictness(call, files, 'RUSTFLAGS')],
    layer: hasFlag(call, '--lib') && !hasFlag(call, '--test', '--tests') ? 'unit' : undefined,
    focused: names.length > 0 || hasFlag(call, '--test', '-E', '--exact'),
  };
}

function judgeDeny(call: Invocation): ToolVerdict {
  const onlyOthers = hasFlag(call, 'licenses', 'license', 'bans', 'sources') && !hasFlag(call, 'advisories', 'all');
  return { effects: [onlyOthers ? 'lint' : 'dependency-audit'] };
}

function callBehindFront({ argv }: Invocation): string[] {
  return ['cargo', ...argv.slice(argv.findIndex((word) => FRONTS.includes(word)) + 1)];
}

export const RUST: readonly ToolRow[] = [
  does([], FRONTS.map((name) => `cargo ${name}`).join(','), { standsFor: callBehindFront }),
  does([], 'cargo llvm-cov report, cargo llvm-cov clean, cargo llvm-cov show-env'),
  does(
    'test',
    `cargo test, cargo t, cargo nextest run, cargo insta test, cargo miri test, cargo llvm-cov, cargo tarpaulin,
    cargo careful test, wasm-pack test`,
    { refine: judgeTests },
  ),
  does('test', 'cargo fuzz run, cargo afl fuzz, cargo hfuzz run, cargo bolero test, cargo kani', { layer: 'fuzz' }),
  does('snapshot-update', 'cargo insta accept, cargo insta review, cargo insta approve'),
  ...formatter('cargo fmt, rustfmt, cargo sort, taplo fmt, taplo format, tombi format'),
  linter('cargo clippy, cargo-clippy', '--fix', clippyChecks),
  linter(
    'cargo machete, cargo-machete, cargo udeps, cargo shear, cargo-shear, cargo msrv verify, taplo lint, taplo check',
  ),
  does('fix', 'cargo fix'),
  does('custom-check', 'cargo dylint'),
  does('api-check', 'cargo semver-checks, cargo-semver-checks, cargo public-api diff, cargo check-external-types'),
  does('dependency-audit', 'cargo deny check, cargo-deny check', { refine: judgeDeny }),
  does('dependency-audit', 'cargo audit, cargo-audit, cargo vet'),
  does('build', 'cargo build, cargo b, cargo check, cargo c, cargo zigbuild, cargo rustc, rustc', {
    refine: (call, files) => ({ effects: ['build', ...strictness(call, files, 'RUSTFLAGS')] }),
  }),
  does([], 'cargo doc', { refine: (call, files) => ({ effects: strictness(call, files, 'RUSTDOCFLAGS') }) }),
  doesWith('--path', 'build', 'cargo install'),
  does('build', 'cargo package, wasm-pack build, trunk build, dist build, cargo dist build'),
  does('install', 'cargo fetch'),
  does('run', 'cargo run, cargo r, cargo watch, trunk serve'),
  does('clean', 'cargo clean'),
  does('generate', 'bindgen, cbindgen'),
  doesWith('--execute, -x', 'publish', 'cargo release'),
  does('dry-run', 'cargo release'),
  does('publish', 'cargo publish, cargo workspaces publish, cargo ws publish, release-plz release, wasm-pack publish'),
  does('destroy', 'cargo yank'),
];
