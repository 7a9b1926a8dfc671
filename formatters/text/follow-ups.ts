import type { ScheduleSlots } from '../../core/model/policy.js';
import type { FollowUp } from '../../core/model/report.js';

const STATUS_NAMES: Record<FollowUp['status'], string> = {
  schedule: 'Schedule',
  verify: 'Verify',
  investigate: 'Investigate',
  'needs-more-evidence': 'Needs more evidence',
};

const SLOT_NAMES: Record<keyof ScheduleSlots, string> = {
  command: 'Run',
  cadence: 'When',
  validation: 'Check with',
  riskBoundary: 'Limits',
  acceptance: 'Accept when',
  stopCondition: 'Stop when',
};
const COMMAND_SLOTS = ['command', 'validation'];

/** A follow-up in words. Only a schedule has details. */
export function describeFollowUp({ status, message, known }: FollowUp) {
  const details = Object.entries(status === 'schedule' ? SLOT_NAMES : {}).flatMap(([slot, name]) => {
    const text = known[slot];
    if (!text) return [];
    return `${name}: ${COMMAND_SLOTS.includes(slot) && !text.includes('`') ? `\`${text}\`` : text}`;
  });
  return { status: STATUS_NAMES[status], message, details };
}
