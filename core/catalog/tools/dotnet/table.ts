import { hasFlag } from '../arguments.js';
import { does, doesWith, formatter, testRunner } from '../rows.js';
import type { Invocation, ToolEntry } from '../types.js';
import { dotnetFormat } from './dotnet-format.js';
import { stylecop } from './stylecop.js';

const WARNINGS_AS_ERRORS = /^(?:--?|\/)(?:warnaserror\+?|p(?:roperty)?:TreatWarningsAsErrors=true)$/i;

const isStrict = ({ argv }: Invocation): boolean => argv.some((word) => WARNINGS_AS_ERRORS.test(word));

export const DOTNET: readonly ToolEntry[] = [
  stylecop,
  dotnetFormat,

  testRunner('dotnet test, dotnet vstest, vstest.console, nunit3-console, xunit.console', { filters: '--filter' }),
  does('test', 'invoke-pester'),
  does('lint', 'invoke-scriptanalyzer, jb inspectcode, roslynator analyze, roslyn-analyzers'),
  does('architecture-check', 'banned-api-analyzers'),
  does('dependency-audit', 'nuget-audit'),
  does([], 'csc', { refine: (call) => ({ effects: [isStrict(call) ? 'strict-compile' : 'build'] }) }),
  does('build', 'dotnet build, dotnet pack, dotnet publish, dotnet msbuild, msbuild', {
    refine: (call) => (isStrict(call) ? { effects: ['build', 'strict-compile'] } : undefined),
  }),
  does('install', 'dotnet restore, dotnet tool restore, dotnet workload restore, nuget restore, paket restore'),
  does('run', 'dotnet run, dotnet watch, aspire run, func start'),
  does('clean', 'dotnet clean'),
  does('format-check', 'csharpier check, dotnet csharpier check'),
  ...formatter('dotnet csharpier, csharpier, dotnet fantomas, fantomas', '--verify-no-changes, --check'),
  doesWith('--vulnerable', 'dependency-audit', 'dotnet list, dotnet package list', { advisory: true }),
  does('api-check', 'apicompat, dotnet apicompat, publicapianalyzers', {
    refine: (call) => (hasFlag(call, '--generate-suppression-file') ? { effects: ['generate'] } : undefined),
  }),
  does('sast', 'security-scan, security-code-scan, devskim analyze'),
  does('affected', 'dotnet affected, dotnet-affected'),
  does('snapshot-update', 'dotnet verify accept'),
  does('generate', 'nswag run, kiota generate'),
  does('migration-check', 'dotnet ef migrations has-pending-model-changes'),
  does('migrate', 'dotnet ef database update'),
  does('reset', 'dotnet ef database drop'),
  does('publish', 'dotnet nuget push, nuget push, publish-module, choco push'),
  does('destroy', 'dotnet nuget delete, nuget delete'),
];
