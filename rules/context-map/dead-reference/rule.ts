import { defineRule, excerpt, type Facts, overlaps, WHOLE } from '../../../core/unstable.js';
import { reportClaims } from '../shared/claims/report.js';
import { UNKNOWN, type Verdict } from '../shared/claims/types.js';
import { prepareReferences, type Reference, referencesIn } from '../shared/dead-references/find.js';
import { successorOf } from './successor.js';

type MessageId = 'missingPath' | 'renamed' | 'wrongCase' | 'missingAnchor' | 'emptyGlob' | 'missingTask';

const DETAILS = `
Reads every agent file, skill and agent command, and the documents that they import. It checks paths, globs, links
(\`mdc:\` ones and heading anchors too), \`@\` imports, and the scripts and targets that commands ask for. One missing
thing is one finding for each file, with its other lines as evidence.

A missing path is a warning only on proof, which the finding shows:

- Its position asserts it: a link, an import, a file that a command needs, or an entry of a tree or a map.
- Git once had it. When git shows a rename, the finding says where the file went.
- A near namesake exists: another letter case, separator or extension, a module that became a folder or the reverse,
  or the one file of that name in another folder.

A path in a sentence, with none of these, is at most a note.

A path may start from the root, from the document, or from a folder that the text has just named, and may be given by
its last segments alone. A link or an import must resolve from its document or from a folder above it. In a tree, or a
list of one folder's files, a namesake elsewhere does not count. A script of one package counts as missing at the root
when its section does not speak of that package.

These are never reported: placeholders, ignored or generated output, package and branch names, paths in a submodule or
outside a sparse checkout, files that the text calls optional, forbidden, removed or still to be made, skills that were
installed from elsewhere, and guidance that the product ships. An example is reported only when git once had it.

Wrong letter case can be fixed automatically, and so can a file that was renamed, even with a plain \`mv\`.
`.trim();

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'context-map',
    family: 'artifact-route',
    docs: {
      description: 'Paths, links, imports and commands in agent files lead to something that exists.',
      details: DETAILS,
      examples: {
        failing: { 'AGENTS.md': 'Read [the pricing code](src/prices.js).\n', 'src/pricing.js': 'export {};\n' },
        passing: { 'AGENTS.md': 'Read [the pricing code](src/pricing.js).\n', 'src/pricing.js': 'export {};\n' },
      },
    },
    messages: {
      missingPath: {
        message: '`{{name}}` does not exist.{{hint}}',
        cost: 'An agent that follows it searches in vain, or makes the missing piece up.',
        repair: 'Name what took the place of `{{name}}`, or remove the mention.',
      },
      renamed: {
        message: '`{{name}}` does not exist: it was moved to `{{successor}}`.',
        cost: 'An agent that follows it searches in vain, or makes a second copy in the old place.',
        repair: 'Replace `{{name}}` with `{{successor}}`.',
      },
      wrongCase: {
        message: '`{{name}}` is spelled `{{successor}}` in the repository.',
        cost: 'It opens on macOS and Windows and fails on Linux, where hosted agents and most CI run.',
        repair: 'Use the letter case of `{{successor}}`.',
      },
      missingAnchor: {
        message: '`{{name}}` has no heading for `#{{anchor}}`.',
        cost: 'An agent that is sent to that section does not find it, and goes on without it.',
        repair: 'Link to the heading that took the place of `#{{anchor}}`.',
      },
      emptyGlob: {
        message: '`{{name}}` matches no file.',
        cost: 'An agent searches in vain, or names new files by a pattern that the project has left.',
        repair: 'Change `{{name}}` to fit the files that it is meant for, or remove the mention.',
      },
      missingTask: {
        message: '`{{command}}` asks for `{{name}}`, which is not defined.',
        cost: 'An agent that runs it gets an error, and then guesses at a command or skips the step.',
        repair: 'Replace `{{command}}` with the command that is in use today, or define `{{name}}`.',
      },
    },
  },

  prepare: prepareReferences,
  check(context) {
    reportClaims(context, { noun: 'path', claimsIn: ({ path }, facts) => referencesIn(facts, path), resolve });
  },
});

/** A path in another package is for the scan of that package to report. */
function isOfSibling(path: string, { lens, through }: Facts): boolean {
  if (overlaps(path, lens.scope)) return false;
  return !overlaps(through(WHOLE).projects.owning(path)?.directory ?? '', lens.scope);
}

function resolve({ text, path, verdict }: Reference, facts: Facts): Verdict<MessageId> {
  if (verdict.answer === 'true' || verdict.answer === 'unknown') return verdict;
  const { subject: name, messageId } = verdict;
  if (!path) return { ...verdict, data: { name, command: excerpt(text) } };
  if (isOfSibling(name, facts)) return UNKNOWN;
  const successor =
    messageId === 'missingPath' || messageId === 'wrongCase' ? successorOf(path, name, facts) : undefined;
  if (!successor) return verdict;
  return {
    ...verdict,
    messageId: successor.reason === 'case' ? 'wrongCase' : 'renamed',
    data: { name, successor: successor.path },
    edit: successor.edit,
  };
}
