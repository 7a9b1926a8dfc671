import { does, formatter } from '../rows.js';
import type { ToolEntry } from '../types.js';
import { cargo } from './cargo.js';
import { cargoDeny } from './cargo-deny.js';
import { clippy } from './clippy.js';
import { rustfmt } from './rustfmt.js';
import { judgeTests, strictness } from './shared.js';
import { taplo } from './taplo.js';

export const RUST: readonly ToolEntry[] = [
  clippy,
  rustfmt,
  cargoDeny,
  taplo,
  cargo,

  does('test', 'wasm-pack test', { refine: judgeTests }),
  ...formatter('tombi format'),
  does('build', 'rustc', {
    refine: (call, files) => ({ effects: ['build', ...strictness(call, files, 'RUSTFLAGS')] }),
  }),
  does('build', 'wasm-pack build, trunk build, dist build'),
  does('run', 'trunk serve'),
  does('generate', 'bindgen, cbindgen'),
  does('publish', 'release-plz release, wasm-pack publish'),
];
