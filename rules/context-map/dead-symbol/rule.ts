import { defineRule, type Facts } from '../../../core/unstable.js';
import {
  citeRemoval,
  isDisowned,
  isExample,
  missesRemoval,
  nameOfChange,
  type PlacedClaim,
} from '../shared/claims/passages.js';
import { reportClaims } from '../shared/claims/report.js';
import { TRUE, UNKNOWN, type Verdict } from '../shared/claims/types.js';
import { resolveModule } from './modules.js';
import { prepareSymbolSearch, searchSymbols, symbolsIn } from './symbols.js';
import { resolveUnseen } from './variables.js';

const DETAILS = `
Checks the functions, types, modules, constants and environment variables that agent files name in code spans. A name
is reported only when the repository's code defined it and no file holds it now, comments and documents aside. The
finding names the commit that removed it. A name that the code only used, or never had, may be a library's, and is left
alone. So are names of one word, and those that the text forbids or calls removed.

A dotted module path is reported when git shows that its file or folder went, and a variable when it is one letter
away from one in a template such as \`.env.example\`.

It is a note when the name is given as an example, or when the words around it were written after the removal.

\`diff\`, \`--staged\` and a scan of uncommitted work see what the change itself removes, and need no history. Otherwise
the code is opened as it was when each name was written down, within a budget: 2,500 first-parent commits, 48 of them
opened, and 2.5 MB of old source. What lies beyond is not reported.

A name that was replaced in a definition which is otherwise the same can be fixed automatically.
`.trim();

function resolve(claim: PlacedClaim, facts: Facts): Verdict<'removed' | 'renamed' | 'misspelled'> {
  const name = claim.text;
  if (name.includes('.')) return resolveModule(claim, facts);
  const { removed, unseen } = searchSymbols(facts);
  const removal = removed.get(name);
  if (!removal) return unseen.has(name) ? resolveUnseen(claim, facts) : TRUE;
  if (isDisowned(claim)) return UNKNOWN;
  const { location, successor } = removal;
  const isInUse = successor !== undefined && facts.files.text(location.path)?.includes(successor);
  return {
    answer: isExample(claim) || !missesRemoval(removal, claim, facts) ? 'suspected' : 'false',
    subject: name,
    messageId: isInUse ? 'renamed' : 'removed',
    data: { name, change: nameOfChange(removal), file: location.path, successor: successor ?? '' },
    proof: [citeRemoval(removal, name)],
    edit: isInUse ? { from: name, to: successor } : undefined,
  };
}

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'context-map',
    family: 'artifact-route',
    docs: {
      description: 'Functions, types and variables that agent files name are still in the code.',
      details: DETAILS,
    },
    messages: {
      removed: {
        message: '`{{name}}` is no longer in the code: {{change}} removed it from `{{file}}`.',
        cost: 'An agent that trusts the line calls what is not there, or writes it anew.',
        repair: 'Name what took the place of `{{name}}`, or remove the mention.',
      },
      misspelled: {
        message: '`{{name}}` is in no file, but `{{file}}` has `{{successor}}`.',
        cost: 'An agent sets a variable that nothing reads.',
        repair: 'Replace `{{name}}` with `{{successor}}`.',
      },
      renamed: {
        message: '`{{name}}` is no longer in the code: {{change}} renamed it to `{{successor}}`.',
        cost: 'An agent that trusts the line calls what is not there, or writes it anew.',
        repair: 'Replace `{{name}}` with `{{successor}}`.',
      },
    },
  },

  prepare: prepareSymbolSearch,
  check(context) {
    reportClaims(context, { noun: 'symbol', claimsIn: symbolsIn, resolve });
  },
});
