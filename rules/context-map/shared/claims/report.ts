import {
  cite,
  excerpt,
  type Facts,
  type GuidanceDocument,
  isThirdParty,
  type RuleContext,
  unique,
} from '../../../../core/unstable.js';
import { isPayload } from '../foreign.js';
import type { Claim, Resolver } from './types.js';

const MOST_NAMED = 3;

/** The documents that speak to agents of this repository, within the scan's scope and agent. */
export function agentDocuments(facts: Facts): GuidanceDocument[] {
  const paths = new Set(facts.references.agentFiles);
  return facts.guidance.documents.filter(
    ({ path, directory }) => paths.has(path) && !isThirdParty(path, facts) && !isPayload(directory, facts),
  );
}

/** Settles every claim of one kind in the agent files, and reports those that are false or suspected. */
export function reportClaims<Kind extends Claim, MessageId extends string>(
  { facts, report, unchecked }: Pick<RuleContext<MessageId>, 'facts' | 'report' | 'unchecked'>,
  resolver: Resolver<Kind, MessageId>,
): void {
  const claims = agentDocuments(facts).flatMap((document) => resolver.claimsIn(document, facts));
  const unsettled: string[] = [];
  for (const claim of claims) {
    const verdict = resolver.resolve(claim, facts);
    if (verdict.answer === 'unknown' && verdict.needsHistory) unsettled.push(claim.text);
    if (verdict.answer === 'true' || verdict.answer === 'unknown') continue;
    const { answer, subject, messageId, data, proof, edit } = verdict;
    const { location, text } = claim;
    report({
      messageId,
      data,
      location,
      key: subject,
      subject,
      suspected: answer === 'suspected',
      evidence: [cite(claim, `The text names \`${excerpt(text)}\`.`), ...proof],
      fix: edit && answer === 'false' ? { kind: 'replace', ...location, ...edit } : undefined,
    });
  }
  if (unsettled.length > 0) unchecked(describe(unique(unsettled), resolver.noun));
}

function describe(names: readonly string[], noun: string): string {
  const shown = names.slice(0, MOST_NAMED).map((name) => `\`${excerpt(name)}\``);
  const list = [...shown, ...(names.length > MOST_NAMED ? ['…'] : [])].join(', ');
  return `${names.length} ${noun}${names.length === 1 ? '' : 's'} that guidance names (${list})`;
}
