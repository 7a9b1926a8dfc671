import { baseName, childPath, directoryOf } from '../../paths.js';
import { withoutComments } from '../../syntax/comments.js';
import type { Files } from '../../syntax/files.js';
import { captures } from './support.js';
import type { Ecosystem, Project } from './types.js';

const LOCKFILE = '.terraform.lock.hcl';
const SETTINGS_BLOCK = /^terraform \{/m;
const ROOT_BLOCK = /^(?:provider|module|resource) "/m;
/** A provider's entry, or a module's block up to its first nested one. */
const REQUIREMENT = /\{[^{}]{0,400}?\bsource {1,20}= "[^".][^"]{0,200}"[^{}]{0,400}/g;
const SOURCE = /\bsource {1,20}= "([^"]{1,200})"/;
const EXACT = /\bversion {1,20}= "=? ?\d[\w.-]{0,40}"|\?ref=(?:v?\d|[\da-f]{40})/;
const USED_PROVIDER = /^(?:resource|data|provider) "(?!terraform_)([a-z\d]{1,40})[_"]/gm;

const isConfiguration = (path: string): boolean => path.endsWith('.tf');
const isChildModule = (path: string): boolean => /(?:^|\/)modules\//.test(path);
const codeOf = (path: string, files: Files): string => withoutComments(files.text(path) ?? '', 'whole-line');

const configurationIn = (directory: string, files: Files): string[] =>
  files
    .children(directory)
    .filter(isConfiguration)
    .map((name) => childPath(directory, name));

const codeIn = (directory: string, files: Files): string =>
  configurationIn(directory, files)
    .map((path) => codeOf(path, files))
    .join('\n');

/** Without a lockfile, each provider that is used and each module from elsewhere needs an exact version. */
function exactVersions({ directory, location }: Project, files: Files): string | undefined {
  const code = codeIn(directory, files);
  const requirements: string[] = code.match(REQUIREMENT) ?? [];
  const providers = requirements.filter((entry) => /\bversion |::|"[\w-]+\/[\w-]+"/.test(entry));
  const isRequired = (name: string) => providers.some((entry) => entry.includes(`/${name}"`));
  const isComplete = providers.length > 0 && captures(code, USED_PROVIDER).every(isRequired);
  return isComplete && providers.every((entry) => EXACT.test(entry)) ? location.path : undefined;
}

export const terraform: Ecosystem = {
  id: 'terraform',
  extensions: ['.tf'],
  oftenOnlyDeploys: true,
  manifests(files) {
    const all = files.own.filter(isConfiguration);
    // A module that others call is installed and locked with its caller.
    const roots = all.every(isChildModule) ? all : all.filter((path) => !isChildModule(path));
    const withSettings = roots.filter((path) => SETTINGS_BLOCK.test(files.text(path) ?? ''));
    return [...withSettings, ...roots.filter((path) => baseName(path) === 'main.tf')];
  },
  read(path, files) {
    const directory = directoryOf(path);
    const code = codeIn(directory, files);
    if (!SETTINGS_BLOCK.test(code) && !ROOT_BLOCK.test(code)) return undefined;
    const isTofu =
      files.hasName('.opentofu-version') || files.peek(childPath(directory, LOCKFILE))?.includes('opentofu');
    const tool = isTofu ? 'tofu' : 'terraform';
    const dependencies = (code.match(REQUIREMENT) ?? []).flatMap((entry) => SOURCE.exec(entry)?.[1] ?? []);
    const hasTests = files.under(directory).some((file) => file.endsWith('.tftest.hcl'));
    const commands = { install: `${tool} init`, build: `${tool} plan`, test: hasTests ? `${tool} test` : undefined };
    return { tool, dependencies, commands };
  },
  runtimes: {
    known: [
      { name: 'Terraform', tools: ['terraform'], files: ['.terraform-version'] },
      { name: 'OpenTofu', tools: ['opentofu'], files: ['.opentofu-version'] },
    ],
    fieldsByEnding: [['.tf', 'Terraform', 'range', /\brequired_version {1,20}= "([^"\n]+)/]],
    filesOf: ({ directory }, files) => configurationIn(directory, files),
    // One setting gives the range for two programs, whose releases are numbered apart.
    incomparable: true,
  },
  lockfiles: [[LOCKFILE, /^provider "/m]],
  exactVersions,
  advice: {
    runtime: '`required_version` in the `terraform` block',
    pinning: `the ${LOCKFILE} that \`terraform init\` writes`,
    linter: '`terraform validate` or TFLint',
    scanner: 'Trivy or Checkov',
  },
};
