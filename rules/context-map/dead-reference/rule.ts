import { cite, defineRule, excerpt, type Facts, overlaps, type Problem, WHOLE } from '../../../core/unstable.js';
import { type DeadReference, deadReferencesIn } from '../shared/dead-references/find.js';
import { successorOf } from './successor.js';

type MessageId = 'missingPath' | 'renamed' | 'wrongCase' | 'missingTask';

const DETAILS = `
Reads every agent file, skill and agent command, and the documents that they import. It checks paths in code spans,
prose, directory trees and command arguments, links (\`mdc:\` ones too), \`@\` imports, and the scripts and targets that
commands ask for. Each place is one finding. When git shows a rename, the finding says where the file went.

A path may start from the root, from the document, or from a folder that the text has just named, and may be given by
its last segments alone. A link or an import must resolve from its document or from a folder above it.

These are never reported: placeholders, globs, ignored or generated output, package and branch names, paths in a
submodule or outside a sparse checkout, and files that the text calls optional, removed or still to be made. A name
that could be an example, a tool's settings or state, a site's picture, a quoted link or a file of another repository
is reported only when the git history shows that it once existed. File names that a program is said to support are
not reported, and neither are agent files among archived notes.

A bare name, or a path whose first folder is missing too, is reported when the text runs it, lists it in a map, or
states that it is there. A script of one package counts as missing at the root when its section does not speak of
that package.

Wrong letter case, and a file that was renamed, can be fixed automatically.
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
        failing: { 'AGENTS.md': 'Prices are worked out in `src/prices.js`.\n', 'src/pricing.js': 'export {};\n' },
        passing: { 'AGENTS.md': 'Prices are worked out in `src/pricing.js`.\n', 'src/pricing.js': 'export {};\n' },
      },
    },
    messages: {
      missingPath: {
        message: '`{{name}}` does not exist.',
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
      missingTask: {
        message: '`{{command}}` asks for `{{name}}`, which is not defined.',
        cost: 'An agent that runs it gets an error, and then guesses at a command or skips the step.',
        repair: 'Replace `{{command}}` with the command that is in use today, or define `{{name}}`.',
      },
    },
  },

  check({ facts, report }) {
    for (const reference of facts.references.agentFiles.flatMap((path) => deadReferencesIn(facts, path))) {
      const { missing, location, text } = reference;
      if (missing.kind === 'path' && isOfSibling(missing.name, facts)) continue;
      const evidence = [cite(reference, `The text names \`${excerpt(text)}\`.`)];
      report({ ...describe(reference, facts), location, key: missing.name, evidence });
    }
  },
});

/** A path in another package is for the scan of that package to report. */
function isOfSibling(path: string, { lens, through }: Facts): boolean {
  if (overlaps(path, lens.scope)) return false;
  return !overlaps(through(WHOLE).projects.owning(path)?.directory ?? '', lens.scope);
}

function describe(reference: DeadReference, facts: Facts): Problem<MessageId> {
  const { kind, name } = reference.missing;
  if (kind === 'task') return { messageId: 'missingTask', data: { name, command: excerpt(reference.text) } };
  const successor = successorOf(reference, facts);
  if (!successor) return { messageId: 'missingPath', data: { name } };
  return {
    messageId: successor.reason === 'case' ? 'wrongCase' : 'renamed',
    data: { name, successor: successor.path },
    fix: successor.edit && { kind: 'replace', ...reference.location, ...successor.edit },
  };
}
