import { groupBy, memoize, once, uniqueBy } from '../../collections.js';
import { isInView } from '../guidance/fact.js';
import type { DocumentKind, GuidanceDocument } from '../guidance/types.js';
import { coverageOf } from '../scope/coverage.js';
import type { FactDefinition } from '../types.js';
import type { Claim } from './claims.js';
import { createLocator } from './locator.js';
import { findSuccessor } from './successor.js';
import { type Checked, surveyDocument } from './survey.js';
import type { Reference, References } from './types.js';
import { createJudge } from './verdicts.js';

const AGENT_KINDS: readonly DocumentKind[] = ['entrypoint', 'import', 'nested', 'rule', 'skill', 'agent-command'];

const isAgentFile = ({ kind }: GuidanceDocument): boolean => AGENT_KINDS.includes(kind);

function kindOf({ form }: Claim): Reference['kind'] {
  if (form === 'link' || form === 'web-link') return 'link';
  return form === 'import' ? form : 'path';
}

/** A line that gives a missing file by its name and again by its path has one fault. */
function withoutShortForms(all: readonly Reference[]): Reference[] {
  const dead = groupBy(
    all.filter(({ missing }) => missing?.kind === 'path'),
    ({ location }) => location.line,
  );
  const isShortForm = ({ text, location }: Reference) =>
    dead.get(location.line)?.some((other) => other.text.endsWith(`/${text}`));
  return all.filter((reference) => !reference.missing || reference.text.includes('/') || !isShortForm(reference));
}

export const references: FactDefinition<References> = {
  read(context) {
    const { files, facts } = context;
    const locator = createLocator(files);
    const judge = createJudge(files, locator, () => facts.projects.all);
    const documents = new Map(facts.guidance.documents.map((document) => [document.path, document]));
    const agentFiles = facts.guidance.documents.filter(isAgentFile);
    const survey = memoize((document: GuidanceDocument) => surveyDocument(document, context, locator, judge));
    const origins = new WeakMap<Reference, Checked>();

    /** One search serves all agent files. Other documents are judged without it, since it is the costliest step. */
    const history = once(() => {
      const lost = agentFiles.flatMap((document) => survey(document).paths).filter(({ doubt }) => doubt !== 'unknown');
      facts.history.prefetch(lost.flatMap(({ place }) => place ?? []));
      return facts.history;
    });

    function referenceOf(checked: Checked, document: GuidanceDocument): Reference {
      const { claim, match, place, doubt } = checked;
      const named = { kind: kindOf(claim), text: claim.text, location: { path: document.path, line: claim.line } };
      if (match) return { ...named, status: 'live', target: match.target };
      if (place === undefined || doubt === 'unknown') return { ...named, status: 'unknown' };
      const isDead = doubt === 'dead' || (isAgentFile(document) && history().onceExisted(place));
      if (!isDead) return { ...named, status: 'unknown' };
      const reference: Reference = { ...named, status: 'dead', missing: { kind: 'path', name: place } };
      origins.set(reference, checked);
      return reference;
    }

    function referencesIn(path: string): Reference[] {
      const document = documents.get(path);
      if (!document) return [];
      const { paths, commands } = survey(document);
      const all = [...paths.map((checked) => referenceOf(checked, document)), ...commands()];
      const distinct = uniqueBy(all, (one) => (one.missing ? `${one.location.line} ${one.missing.name}` : one));
      return withoutShortForms(distinct).sort((a, b) => a.location.line - b.location.line);
    }

    return {
      agentFiles: agentFiles.map(({ path }) => path),
      in: memoize(referencesIn),
      successorOf(reference) {
        const checked = origins.get(reference);
        return checked && findSuccessor(reference, checked, files, checked.misspelt ? facts.history : history());
      },
    };
  },

  narrow(whole, lens, context) {
    const kept = context.facts.guidance.documents.filter(isAgentFile).filter((document) => isInView(document, lens));
    const { isSibling } = coverageOf(context, lens.scope);
    const concernsScope = ({ missing }: Reference) => missing?.kind !== 'path' || !isSibling(missing.name);
    return { ...whole, agentFiles: kept.map(({ path }) => path), in: (path) => whole.in(path).filter(concernsScope) };
  },
};
