import { flagValues, hasFlag } from '../arguments.js';
import { does, idle } from '../rows.js';
import type { Effect, Tool } from '../types.js';

export const semgrep: Tool = {
  title: 'Semgrep',
  namesChecksOf: 'security',
  rows: [
    idle('semgrep login'),
    does('sast', 'semgrep, opengrep', {
      refine(call, files) {
        const hasOwnRules = flagValues(call, '--config', '-c', '-f').some((path) =>
          files.exists(path.replace(/\/$/, '')),
        );
        const own: Effect[] = hasOwnRules ? ['custom-check'] : [];
        return { effects: ['sast', ...own], advisory: !hasFlag(call, 'ci', '--error') };
      },
    }),
    does('sast', 'semgrep/semgrep-action, returntocorp/semgrep-action'),
  ],
  hookIds: { 'semgrep scan': ['semgrep', 'semgrep-ci'] },
};
