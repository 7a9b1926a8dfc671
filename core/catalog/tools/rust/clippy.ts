import { does, front, linter, list } from '../rows.js';
import { byMarkers } from '../settings.js';
import type { Tool } from '../types.js';

const clippyChecks = byMarkers('clippy.toml, .clippy.toml', [
  ['custom-check', 'disallowed-methods, disallowed-types, disallowed-macros'],
]);

export const clippy: Tool = {
  title: 'Clippy',
  namesChecksOf: 'rule',
  rows: [
    linter('cargo clippy, cargo-clippy', '--fix', clippyChecks),
    front('actions-rs/clippy-check, giraffate/clippy-action, auguwu/clippy-action', 'cargo clippy', '--args'),
    does('lint', 'rust/clippy'),
  ],
  settings: {
    check: 'cargo clippy -- -D warnings',
    places: list('clippy.toml, .clippy.toml, Cargo.toml:lints.clippy, Cargo.toml:workspace.lints.clippy'),
  },
  suppression: {
    marker: '#[allow(clippy::…)]',
    pattern: /#\[allow\(clippy::/,
    blanket: /clippy::all\b/,
    extensions: ['.rs'],
    remedy: "Turn on Clippy's `allow_attributes` lint, which asks for `#[expect(…)]`",
  },
  audits: { '#[allow(clippy::…)]': /\ballow[_-]attributes/ },
  hookIds: { 'cargo clippy': ['clippy', 'cargo-clippy'] },
  hkSteps: { cargo_clippy: ['cargo clippy', 'cargo clippy --fix'] },
};
