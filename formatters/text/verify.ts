import type { FormatContext, Report } from '../../core/model/report.js';
import { printable } from './plain.js';

const quote = (word: string): string => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

function commandOf(words: readonly string[], scope: string, { repository }: FormatContext): string {
  const { program = ['fluency-lint'], flags = [] } = repository?.rerun() ?? {};
  return printable([...program, 'verify', ...words, ...flags, ...(scope ? [`./${scope}`] : [])].map(quote).join(' '));
}

/** The command that fails until a submetric has a level. */
export const verifyLevel = (id: string, level: number, scope: string, context: FormatContext): string =>
  commandOf([id, '--level', String(level)], scope, context);

/** The command that fails until a rule has no findings. It allows for what is silenced or ignored today, and no more. */
export function verifyFindings(ruleId: string, { suppressed, scope }: Report, context: FormatContext): string {
  const silenced = suppressed.filter((finding) => finding.ruleId === ruleId && finding.by !== 'head').length;
  const ignored = (context.repository?.rerun().ignore ?? []).flatMap((pattern) => ['--ignore', pattern]);
  return commandOf([ruleId, ...(silenced > 0 ? ['--max-silenced', String(silenced)] : []), ...ignored], scope, context);
}
