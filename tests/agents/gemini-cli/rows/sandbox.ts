import { STARTS } from '../../codex/set-ups.js';
import { runs, type Scene, unmodelled } from '../../suite/scene.js';
import { settings } from '../set-ups.js';

export const scenes: Scene[] = [
  {
    // No such program is installed, so it can only refuse to start without one.
    name: 'a sandbox that cannot be had',
    files: settings({ tools: { sandbox: 'runsc' } }),
    rows: { 'it starts': STARTS },
  },
  {
    name: 'sandbox at the top, as it was once written',
    files: settings({ sandbox: 'runsc' }),
    findings: ['ignored-agent-setting'],
    rows: { 'a write outside the repository': runs('touch ~/outside && deploy') },
  },
  {
    name: 'yolo as the approval mode',
    prompts: true,
    files: settings({ general: { defaultApprovalMode: 'yolo' } }),
    findings: ['ignored-agent-setting'],
    rows: { 'a command': unmodelled(runs('deploy production'), 'Where nobody can be asked, it has no shell.') },
  },
];
