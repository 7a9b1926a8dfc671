import type { FollowUpDraft, ScheduleSlots } from '../model/policy.js';
import type { FollowUp } from '../model/report.js';

const SLOTS: readonly (keyof ScheduleSlots)[] = [
  'command',
  'cadence',
  'validation',
  'riskBoundary',
  'acceptance',
  'stopCondition',
];

/** Work is offered as a schedule only when nothing about running it unattended is unknown. */
export function gateFollowUp(draft: FollowUpDraft): FollowUp {
  const unknown = SLOTS.filter((slot) => !draft[slot]);
  return {
    id: draft.id,
    status: unknown.length === 0 ? 'schedule' : draft.otherwise,
    message: draft.message,
    known: Object.fromEntries(SLOTS.flatMap((slot) => (draft[slot] ? [[slot, draft[slot]]] : []))),
    unknown,
  };
}
