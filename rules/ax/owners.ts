import { cite, defineRule, type Facts, groupBy, listOf } from '../../core/unstable.js';

const SAMPLE_SIZE = 200;
const MOST_FOLDERS = 3;

function evenSample(paths: readonly string[]): string[] {
  const step = Math.ceil(paths.length / SAMPLE_SIZE);
  return paths.filter((_, index) => index % step === 0);
}

const UNREAD_NAME = /^codeowners(?:\.txt)?$/i;

/** A file at the top or one folder down that was meant for the host. Deeper ones come with copied projects. */
function misplacedFile({ files, knowledge }: Facts): string | undefined {
  const ofOtherHosts = knowledge.hosts.flatMap(({ unreadOwnersFolders = [] }) => unreadOwnersFolders);
  const folders = files.children('').filter((name) => files.isDirectory(name) && !ofOtherHosts.includes(name));
  return ['', ...folders]
    .flatMap((folder) =>
      files
        .children(folder)
        .filter((name) => UNREAD_NAME.test(name))
        .map((name) => (folder ? `${folder}/${name}` : name)),
    )
    .find((path) => files.isFile(path) && files.isOwn(path));
}

/** Names the top folders that hold the most of these files. */
function describeBulk(paths: readonly string[]): string {
  const byFolder = groupBy(paths, (path) => path.slice(0, path.indexOf('/') + 1));
  const largest = [...byFolder].filter(([folder]) => folder !== '').sort(([, a], [, b]) => b.length - a.length);
  const folders = largest.slice(0, MOST_FOLDERS).map(([folder]) => `\`${folder}\``);
  return folders.length > 0 ? `the source in ${listOf(folders)}` : 'the source';
}

const owning = (pattern: string) => ({
  '.github/CODEOWNERS': `${pattern} @shop/checkout\n`,
  'src/cart.js': 'export const cart = [];\n',
});

export default defineRule({
  meta: {
    kind: 'guardrail',
    capability: 'change-safety',
    family: 'merge-acceptance',
    docs: {
      description: 'CODEOWNERS names a reviewer for the files that a change touches.',
      details:
        "The file is found and matched by GitHub's or GitLab's own rules, so a later line without owners takes " +
        'them away. Every file of a task needs an owner. For the repository as a whole, half of the source files ' +
        'do, judged on an even sample of at most 200. There, an unmet guardrail is a finding only when a ' +
        'CODEOWNERS file exists and owns no file at all, or lies where the host does not look. Whether the owners ' +
        'exist on the host is not checked.',
      examples: { failing: owning('/docs/'), passing: owning('/src/') },
    },
    messages: {
      noFile: {
        message: 'There is no CODEOWNERS file where the host looks for one.',
        cost: "Nobody in particular is asked to review an agent's change.",
        repair: 'Add a CODEOWNERS file that names a reviewer for {{files}}.',
      },
      misplaced: {
        message: 'The host does not read {{codeowners}}, because of its place or its name.',
        cost: 'The owners that it names are never asked to review a change.',
        repair: 'Move {{codeowners}} to `CODEOWNERS` in the root of the repository.',
      },
      unowned: {
        message: '{{codeowners}} gives no owner to {{files}}.',
        cost: "Nobody in particular is asked to review an agent's change there.",
        repair: 'In {{codeowners}}, give an owner to {{files}}.',
      },
    },
  },
  check(context) {
    const { owners, projects, files } = context.facts;
    const isTask = context.taskFiles.length > 0;
    const whole = () => (projects.sourceFiles.length > 0 ? projects.sourceFiles : files.under(context.scope));
    const paths = isTask ? context.taskFiles : evenSample(whole());
    const unowned = paths.filter((path) => owners.rulesFor(path).length === 0);
    if (unowned.length <= (isTask ? 0 : paths.length / 2)) {
      const rules = new Set(paths.flatMap((path) => owners.rulesFor(path)));
      return context.met([...rules].map((rule) => cite(rule, `${rule.pattern} belongs to ${listOf(rule.owners)}.`)));
    }
    const misplaced = owners.file ? undefined : misplacedFile(context.facts);
    if (misplaced) {
      const location = { path: misplaced, line: 1 };
      return context.report({ messageId: 'misplaced', data: { codeowners: misplaced }, location });
    }
    // Owners for a few sensitive files are a choice. A file that owns nothing is broken.
    if (!isTask && (!owners.file || owners.ownsAnything())) return;

    const named = isTask ? listOf(unowned.map((path) => `\`${path}\``)) : describeBulk(unowned);
    if (owners.file) {
      const { path } = owners.file;
      const data = { files: named, codeowners: path };
      const key = isTask ? unowned.join() : undefined;
      context.report({ messageId: 'unowned', data, location: { path, line: 1 }, key });
    } else {
      context.report({ messageId: 'noFile', data: { files: named } });
    }
  },
});
