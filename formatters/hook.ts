// What an agent is told when its work has broken something.
import { unique } from '../core/collections.js';
import type { Finding } from '../core/model/report.js';
import { countOf, listOf } from '../core/text.js';
import { placeOf, printable } from './text/plain.js';

const MOST_SHOWN = 10;

function lineFor({ location, evidence, message, repair, ruleId }: Finding): string {
  const others = evidence.filter(({ path, line }) => path === location.path && line && line !== location.line);
  const see = others.length > 0 ? ` See also ${listOf(unique(others.map(placeOf)), MOST_SHOWN)}.` : '';
  return printable(`- ${placeOf(location)}: ${message} ${repair}${see} (${ruleId})`);
}

export function breakageText(findings: readonly Finding[]): string {
  const hidden = findings.length - MOST_SHOWN;
  return [
    `fluency-lint: the uncommitted changes bring ${countOf(findings.length, 'problem')} that HEAD does not have.`,
    ...findings.slice(0, MOST_SHOWN).map(lineFor),
    ...(hidden > 0 ? [`\`fluency-lint diff --base HEAD --verbose\` lists the other ${hidden}.`] : []),
    'Repair what your work caused before you finish. If a change is not yours, or is meant, tell the user instead.',
  ].join('\n');
}
