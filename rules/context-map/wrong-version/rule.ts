import { cite, defineRule, type Evidence, type Facts, type GuidanceDocument } from '../../../core/unstable.js';
import { isDisowned, isExample, speaksOfProject } from '../shared/claims/passages.js';
import { reportClaims } from '../shared/claims/report.js';
import { UNKNOWN, type Verdict } from '../shared/claims/types.js';
import { type Conflict, conflictWith, numbersIn } from './governing.js';
import { type VersionClaim, versionsIn } from './stated.js';

const DETAILS = `
Checks the versions that agent files state, as in "Requires Go 1.22" or a list of the stack, against the line that
governs each. Skills and agent commands are left out, since they may be written for any project.

- A **runtime** is wrong when every manifest excludes it, or when there are only pins and all name another release.
  It is a note when a manifest allows it and a pin differs.
- A **dependency** is wrong when every manifest asks for another major version, and either a manifest once had the
  stated one, or it is written as a range such as \`^7.2\`. So "UUID v4" is not taken for a version of a package.
- A runtime's **image tag**, and the **project's own version**, are wrong when the file once had them and has moved on.

A version that a sentence only speaks about ("Go 1.22 added iterators") is no claim. The number can be fixed
automatically.
`.trim();

const claimsIn = (document: GuidanceDocument) => (speaksOfProject(document) ? versionsIn(document) : []);

/** The governing version, as precise as the stated one. */
function editOf({ version, location }: VersionClaim, conflict: Conflict, { files }: Facts) {
  const line = files.text(location.path)?.split('\n')[location.line - 1] ?? '';
  const isOneVersion = /^(?:[\^~=v]|>=|~>|==|~=)? ?\d+(?:\.\d+){0,2}(?:, ?<.*)?$/.test(conflict.version);
  const to = numbersIn(conflict.version).slice(0, version.split('.').length).join('.');
  return isOneVersion && to !== version && line.split(version).length === 2 ? { from: version, to } : undefined;
}

function resolve(claim: VersionClaim, facts: Facts): Verdict<'disagrees'> {
  const conflict = conflictWith(claim, facts);
  if (!conflict || isDisowned(claim) || isExample(claim)) return UNKNOWN;
  const { name, version, location, isProved, isFromHistory } = conflict;
  const summary = `${location.path} has moved on from ${claim.version}.`;
  const history: Evidence[] = isFromHistory ? [{ grade: 'observed', source: 'git', summary, chain: [] }] : [];
  return {
    answer: isProved ? 'false' : 'suspected',
    subject: name,
    messageId: 'disagrees',
    data: { name, stated: claim.version, version, file: location.path },
    proof: [cite(conflict, `It gives \`${version}\` for ${name}.`), ...history],
    edit: editOf(claim, conflict, facts),
  };
}

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'context-map',
    family: 'artifact-route',
    docs: {
      description: 'Versions that agent files state agree with the manifests and pins.',
      details: DETAILS,
      examples: {
        failing: { 'AGENTS.md': 'Needs Go 1.22 or later.\n', 'go.mod': 'module example.com/shop\n\ngo 1.25\n' },
        passing: { 'AGENTS.md': 'Needs Go 1.25 or later.\n', 'go.mod': 'module example.com/shop\n\ngo 1.25\n' },
      },
    },
    messages: {
      disagrees: {
        message: 'The text gives {{stated}} for `{{name}}`, but `{{file}}` has `{{version}}`.',
        cost: 'An agent installs the wrong version, or writes code for it.',
        repair: 'State the version that `{{file}}` has, or point to that file in place of a number.',
      },
    },
  },

  check(context) {
    reportClaims(context, { noun: 'version', claimsIn, resolve });
  },
});
