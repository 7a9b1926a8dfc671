import { type Evidence, omittedFrom } from '../core/model/evidence.js';
import type { GuardrailOutcome } from '../core/model/outcomes.js';
import type { Finding, FormatContext, Submetric } from '../core/model/report.js';
import type { RuleMeta } from '../core/model/rule.js';
import { omissionLines } from './text/evidence.js';
import { describeFinding } from './text/findings.js';
import { placeOf } from './text/plain.js';
import { rejectionLines } from './text/rejections.js';
import { levelText } from './text/summary.js';
import { createTerminal, type Terminal } from './text/terminal.js';

/** One rule, and what it found in this repository. */
export interface Explanation {
  schemaVersion: 1;
  ruleId: string;
  kind: RuleMeta['kind'];
  description: string;
  details?: string;
  levels?: readonly { level: number; test: string; needsRecord: boolean }[];
  submetric?: Submetric;
  guardrail?: GuardrailOutcome;
  findings: readonly Finding[];
}

export function formatExplanation(explanation: Explanation, context: FormatContext): string {
  const terminal = createTerminal(context);
  const { paint, wrap, section } = terminal;
  const { ruleId, submetric, guardrail, findings } = explanation;
  const evidence = submetric?.evidence ?? guardrail?.evidence ?? [];
  const found = findings.flatMap((finding) => [
    ...describeFinding(finding, terminal, true),
    ...evidenceLines(finding.evidence, terminal, 8),
  ]);
  const lines = [
    `${paint(titleOf(explanation), 'bold')}${submetric ? `  ${paint(ruleId, 'dim')}` : ''}`,
    ...wrap(explanation.description),
    ...(explanation.details?.split('\n\n') ?? []).flatMap((paragraph) => [
      '',
      ...paragraph.split(/\n(?=- )/).flatMap((text) => wrap(text)),
    ]),
    ...section('Level tests', levelLines(explanation, terminal)),
    ...section('Evidence here', [...evidenceLines(evidence, terminal, 2), ...wrap(submetric?.reason ?? '', '  ')]),
    ...(submetric
      ? nextLines(explanation, submetric, terminal)
      : section('Findings here', found.length > 0 ? found : ['  None.'])),
  ];
  return `${lines.join('\n')}\n`;
}

function titleOf({ ruleId, submetric, guardrail }: Explanation): string {
  if (submetric) return `${submetric.id} ${submetric.title}: ${levelText(submetric)}`;
  return guardrail ? `${ruleId}: ${guardrail.met ? 'met' : 'not met'}` : ruleId;
}

function levelLines({ levels = [], submetric }: Explanation, { wrap }: Terminal): string[] {
  return levels.flatMap(({ level, test, needsRecord }) => {
    const isCurrent = level === submetric?.level;
    return wrap(
      needsRecord ? `(observed) ${test}` : test,
      `${isCurrent ? '>' : ' '} L${level}  `,
      isCurrent ? 'bold' : undefined,
    );
  });
}

function evidenceLines(evidence: readonly Evidence[], terminal: Terminal, depth: number): string[] {
  const rest = omissionLines(omittedFrom(evidence)).flatMap((line) => terminal.wrap(line, `${' '.repeat(depth)}- `));
  return [...evidence.flatMap((item) => describeEvidence(item, terminal, depth)), ...rest];
}

function describeEvidence(evidence: Evidence, { wrap, paint }: Terminal, depth: number): string[] {
  const indent = ' '.repeat(depth);
  const origin = [evidence.grade, evidence.source === 'file' ? '' : evidence.source, placeOf(evidence)].filter(Boolean);
  return [
    ...wrap(`${evidence.summary} (${origin.join(', ')})`, `${indent}- `),
    ...evidence.chain.map(
      (link, index) => `${indent}    ${index === 0 ? ' ' : '→'} ${paint(placeOf(link), 'dim')}  ${paint(link.text)}`,
    ),
  ];
}

function nextLines({ levels = [] }: Explanation, { level, next }: Submetric, { section, wrap }: Terminal): string[] {
  if (next) {
    const lines = [...wrap(`${next.message} ${next.cost}`, '  '), ...wrap(next.repair, '  ')];
    const nearMisses = rejectionLines(next).flatMap((line) => wrap(line, line.startsWith(' ') ? '    ' : '  '));
    return section(`What L${next.level} needs`, [...lines, ...(nearMisses.length > 0 ? ['', ...nearMisses] : [])]);
  }
  const above = levels.find((candidate) => level !== null && candidate.level > level);
  if (!above) return [];
  const hint = above.needsRecord ? ' Files alone cannot show this.' : '';
  return section(`What L${above.level} needs`, wrap(`${above.test}${hint}`, '  '));
}
