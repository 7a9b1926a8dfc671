import { hasFlag } from '../arguments.js';
import { does, front, list } from '../rows.js';
import type { Invocation, Tool, ToolVerdict } from '../types.js';

function judgeDeny(call: Invocation): ToolVerdict {
  const onlyOthers = hasFlag(call, 'licenses', 'license', 'bans', 'sources') && !hasFlag(call, 'advisories', 'all');
  return { effects: [onlyOthers ? 'lint' : 'dependency-audit'] };
}

export const cargoDeny: Tool = {
  title: 'cargo-deny',
  rows: [
    does('dependency-audit', 'cargo deny check, cargo-deny check', { refine: judgeDeny }),
    front('embarkstudios/cargo-deny-action', 'cargo deny', '--command, --command-arguments', 'check'),
  ],
  settings: {
    check: 'cargo deny check',
    places: list('deny.toml, .deny.toml'),
    runBy: list('deny'),
  },
  hookIds: { 'cargo deny check': ['cargo-deny'] },
};
