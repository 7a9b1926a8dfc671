import { cite, groupBy, listOf, type RuleContext, unique } from '../../../core/unstable.js';
import { type MaskedCheck, maskedChecksOf } from '../shared/masked.js';
import { testsOrChecksIn } from '../shared/searches.js';

type MessageId = 'masked' | 'maskedTask' | 'piped' | 'laterCommand' | 'onlyPrints' | 'afterFailure' | 'noOutput';

function messageOf({ cause, remedy, task, reason }: MaskedCheck): MessageId {
  if (cause === 'later-command') return 'laterCommand';
  if (cause === 'after-failure') return 'afterFailure';
  if (cause === 'no-output') return 'noOutput';
  if (remedy) return 'onlyPrints';
  if (task) return 'maskedTask';
  return reason.includes('pipe') ? 'piped' : 'masked';
}

/** A slip in a condition is no choice to make a check optional, whatever else runs the tool. */
const isFault = ({ cause, security, gatesElsewhere, reportsOnly }: MaskedCheck): boolean =>
  !security && (cause === 'no-output' || (!gatesElsewhere && !reportsOnly));

export function reportMasks(context: RuleContext<MessageId>): void {
  const masked = maskedChecksOf(context.facts).filter(isFault);
  for (const group of groupBy(masked, ({ location, reason }) => `${location.path} ${reason}`).values()) {
    const [first] = group;
    const { location, reason, task = '', remedy = '', cause } = first;
    const tools = listOf(unique(group.map(({ title }) => `\`${title}\``)));
    const place = task ? `\`${task}\`` : 'the CI step';
    context.report({
      messageId: messageOf(first),
      data: { tools, task, place, remedy, reason: reason.includes('`') ? reason : `\`${reason}\`` },
      location,
      key: reason,
      // What failed first may be the same check, behind a program that is not known.
      search: cause === 'after-failure' ? { ...testsOrChecksIn('ci'), evenScripts: true } : undefined,
      evidence: group.map((check) => cite(check, `\`${check.title}\` cannot fail here.`)),
    });
  }
}
