import type { FormatContext, Report, Submetric } from '../../core/model/report.js';
import { printable } from './plain.js';

const quote = (word: string): string => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** The words as a line for a shell at the root, with the scope as its path. */
export const commandLine = (words: readonly string[], scope: string): string =>
  printable([...words, ...(scope ? [`./${scope}`] : [])].map(quote).join(' '));

function commandOf(words: readonly string[], scope: string, { repository }: FormatContext): string {
  const { program = ['fluency-lint'], flags = [] } = repository?.rerun() ?? {};
  return commandLine([...program, 'verify', ...words, ...flags], scope);
}

/** The command that fails until a submetric has its next level. */
export function verifyLevel({ id, level, evidence }: Submetric, next: number, scope: string, context: FormatContext) {
  // Evidence at L1 is of a fault that holds the level down. Once that is gone, there may be nothing left to rate.
  const isHeldDown = level === 1 && evidence.length > 0;
  return commandOf(isHeldDown ? [id] : [id, '--level', String(next)], scope, context);
}

/** The command that fails until a rule has no findings. It allows for what is silenced or ignored today, and no more. */
export function verifyFindings(ruleId: string, { suppressed, scope }: Report, context: FormatContext): string {
  const silenced = suppressed.filter((finding) => finding.ruleId === ruleId && finding.by !== 'head').length;
  const ignored = (context.repository?.rerun().ignore ?? []).flatMap((pattern) => ['--ignore', pattern]);
  return commandOf([ruleId, ...(silenced > 0 ? ['--max-silenced', String(silenced)] : []), ...ignored], scope, context);
}
