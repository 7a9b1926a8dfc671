import { uniqueBy } from '../../collections.js';
import { ancestry, childPath, directoryOf, joinPath } from '../../paths.js';
import type { XmlElement } from '../../syntax/data/xml.js';
import type { Files } from '../../syntax/files.js';
import { cached } from '../runners/support.js';
import type { TaskRunner } from '../runners/types.js';
import { pluginCall } from './plugin-call.js';

const BUILD_FILE = /\.(?:[cf]sproj|vbproj|props|targets)$/;
const INHERITED = ['Directory.Build.props', 'Directory.Build.targets', 'Directory.Packages.props'];
const BUILDING = ['build', 'test', 'pack', 'publish', 'msbuild'];
const STRICT = 'csc -warnaserror';

/** Each property that turns a check on when it is true. */
const SWITCHES = new Map([
  ['TreatWarningsAsErrors', STRICT],
  ['MSBuildTreatWarningsAsErrors', STRICT],
  ['CodeAnalysisTreatWarningsAsErrors', STRICT],
  ['EnforceCodeStyleInBuild', 'roslyn-analyzers'],
  ['EnableNETAnalyzers', 'roslyn-analyzers'],
  ['EnablePackageValidation', 'apicompat'],
  ['NuGetAudit', 'nuget-audit'],
]);
const ANALYZER_PACKAGES: readonly (readonly [RegExp, string])[] = [
  [/PublicApiAnalyzers$/, 'apicompat'],
  [/BannedApiAnalyzers$/, 'banned-api-analyzers'],
  [/^SecurityCodeScan/, 'security-code-scan'],
  [/^(?:StyleCop|Roslynator|Meziantou|SonarAnalyzer)\b|NetAnalyzers$/, 'roslyn-analyzers'],
];
/** These only warn, unless warnings are errors. */
const WARNING_ONLY = ['roslyn-analyzers', 'banned-api-analyzers', 'security-code-scan'];

function commandFor({ name, text, attributes }: XmlElement): string | undefined {
  if (name.endsWith('PackageReference'))
    return ANALYZER_PACKAGES.find(([id]) => id.test(attributes.Include ?? ''))?.[1];
  if (name === 'NuGetAuditMode' || name === 'NuGetAuditLevel') return 'nuget-audit';
  if (name === 'WarningsAsErrors') return /\b(?:nullable|C[AS]\d)/i.test(text) ? STRICT : undefined;
  return text.toLowerCase() === 'true' ? SWITCHES.get(name) : undefined;
}

function settingsIn(files: Files, path: string) {
  const elements = files.xml(path)?.children.flatMap((group) => group.children) ?? [];
  return elements.flatMap((element) => {
    const command = commandFor(element);
    return command ? { command, location: { path, line: element.line } } : [];
  });
}

const settingsFor = cached((files, folder) => {
  const inherited = ancestry(folder).flatMap((above) => INHERITED.map((name) => childPath(above, name)));
  const inside = files.under(folder).filter((path) => BUILD_FILE.test(path) && files.isOwn(path));
  const settings = [...inherited.filter(files.isFile), ...inside].flatMap((path) => settingsIn(files, path));
  return uniqueBy(settings, ({ command }) => command);
});

export const msbuild: TaskRunner = {
  id: 'msbuild',
  programs: ['dotnet', 'msbuild'],
  tasks: () => [],
  expand({ argv, directory }, files) {
    const [verb = '', target = '.'] = argv[0] === 'dotnet' ? argv.slice(1) : argv;
    if (!BUILDING.includes(verb) || (argv.includes('--no-build') && verb !== 'pack')) return undefined;
    const named = joinPath(directory, target.replaceAll('\\', '/')) ?? directory;
    const folder = files.isFile(named) ? directoryOf(named) : files.isDirectory(named) ? named : directory;
    const isRelaxed = argv.some((word) => /TreatWarningsAsErrors=false$/i.test(word));
    const settings = settingsFor(files, folder).filter(({ command }) => command !== STRICT || !isRelaxed);
    const isStrict =
      settings.some(({ command }) => command === STRICT) || argv.some((word) => /^[-/]{1,2}warnaserror/i.test(word));
    const steps = settings
      .filter(({ command }) => isStrict || !WARNING_ONLY.includes(command))
      .map(({ command, location }) => {
        const mask =
          command === 'nuget-audit' && !isStrict ? { reason: 'warnings are not errors', location } : undefined;
        return { ...pluginCall(command, location, folder), mask };
      });
    return { steps, alsoTool: true };
  },
};
