import { does, doesWith, formatter, linter, list } from '../rows.js';
import type { Invocation, Tool } from '../types.js';
import { defaultMembers } from './default-members.js';
import { selectionsOfCargo } from './selections.js';
import { judgeTests, strictness } from './shared.js';

const FRONTS = list('hack, auditable, xwin, minimal-versions');

function callBehindFront({ argv }: Invocation): string[] {
  return ['cargo', ...argv.slice(argv.findIndex((word) => FRONTS.includes(word)) + 1)];
}

export const cargo: Tool = {
  title: 'Cargo',
  ecosystem: 'rust',
  defaultTargets: defaultMembers,
  rows: [
    does([], FRONTS.map((name) => `cargo ${name}`).join(','), { standsFor: callBehindFront }),
    does([], 'cargo llvm-cov report, cargo llvm-cov clean, cargo llvm-cov show-env'),
    does(
      'test',
      `cargo test, cargo t, cargo nextest run, cargo insta test, cargo miri test, cargo llvm-cov, cargo tarpaulin,
    cargo careful test`,
      { refine: judgeTests },
    ),
    does('test', 'cargo fuzz run, cargo afl fuzz, cargo hfuzz run, cargo bolero test, cargo kani', { layer: 'fuzz' }),
    does('snapshot-update', 'cargo insta accept, cargo insta review, cargo insta approve'),
    ...formatter('cargo sort'),
    linter('cargo machete, cargo-machete, cargo udeps, cargo shear, cargo-shear, cargo msrv verify'),
    does('fix', 'cargo fix'),
    does('custom-check', 'cargo dylint'),
    does('api-check', 'cargo semver-checks, cargo-semver-checks, cargo public-api diff, cargo check-external-types'),
    does('dependency-audit', 'cargo audit, cargo-audit, cargo vet'),
    does('build', 'cargo build, cargo b, cargo check, cargo c, cargo zigbuild, cargo rustc', {
      refine: (call, files) => ({ effects: ['build', ...strictness(call, files, 'RUSTFLAGS')] }),
    }),
    does([], 'cargo doc', { refine: (call, files) => ({ effects: strictness(call, files, 'RUSTDOCFLAGS') }) }),
    doesWith('--path', 'build', 'cargo install'),
    does('build', 'cargo package, cargo dist build'),
    does('install', 'cargo fetch'),
    does('run', 'cargo run, cargo r, cargo watch'),
    does('clean', 'cargo clean'),
    doesWith('--execute, -x', 'publish', 'cargo release'),
    does('dry-run', 'cargo release'),
    does('publish', 'cargo publish, cargo workspaces publish, cargo ws publish'),
    does('destroy', 'cargo yank'),
  ],
  hookIds: { 'cargo check': ['cargo-check'], 'cargo test': ['cargo-test'] },
  hkSteps: { cargo_check: ['cargo check'] },
  selections: selectionsOfCargo,
};
