import { runs, type Scene, unmodelled } from '../../suite/scene.js';
import { settings } from '../set-ups.js';

const boxed = (name, sandbox): Scene => ({
  name,
  files: settings({ sandbox }),
  programs: ['bwrap', 'socat'],
  rows: {
    'a write in the repository': runs('touch inside', 'inside'),
    'a write beside it': unmodelled(
      runs('touch ../outside', '../outside'),
      'A sandbox stops what a command does, not the call.',
    ),
  },
});

export const scenes: Scene[] = [
  boxed('a sandbox', { enabled: true }),
  boxed('a sandbox that is off', { enabled: false }),
];
