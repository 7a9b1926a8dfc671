import { does, formatter, list } from '../rows.js';
import type { Tool } from '../types.js';

export const rustfmt: Tool = {
  title: 'rustfmt',
  ecosystem: 'rust',
  namesChecksOf: 'rule',
  rows: [...formatter('cargo fmt, rustfmt'), does('format-check', 'actions-rust-lang/rustfmt')],
  settings: {
    check: 'cargo fmt --check',
    places: list('rustfmt.toml, .rustfmt.toml'),
    runBy: list('fmt'),
    servesEditors: true,
  },
  hookIds: { 'cargo fmt': ['fmt', 'cargo-fmt', 'rustfmt', 'pretty-format-rust'] },
  hkSteps: { cargo_fmt: ['cargo fmt --check', 'cargo fmt'], rustfmt: ['rustfmt --check', 'rustfmt'] },
};
