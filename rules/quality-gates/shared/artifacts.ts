// Committed generated files and database migrations, and the checks that keep them honest.
import { unique } from '../../../core/collections.js';
import { type CheckContext, isAside } from '../../../core/facts/checks/context.js';
import type { Artifacts, RuleCheck } from '../../../core/facts/checks/types.js';
import { baseName, isWithin } from '../../../core/paths.js';
import { lineMatching } from '../../../core/text.js';
import { findMigrations } from './migrations.js';

const MOST_OPENED = 40;

export const GENERATED_HEADER =
  /@generated\b|\b(?:code|file (?:is|was)|auto-?|automatically) ?generated\b|\bgenerated (?:by|file)\b/i;
/** Where a file's name says nothing, its first comment must both say that it is generated and forbid edits. */
const FORBIDS_EDITS = /\bdo not (?:edit|modify|change|make)|\bdon't (?:edit|modify)/i;
const OFTEN_GENERATED = /schema|types|client|api|models?\b|quer(?:y|ies)|\.sql\./i;
const GENERATED_PATHS = [
  /[._-](?:pb|pb2|pb2_grpc|gen|generated|g|freezed)\.\w{1,5}$/,
  /(?:^|\/)(?:zz_generated|generated\.|mock_|wire_gen)[^/]{0,80}$|_(?:string|mock|templ)\.go$/,
  /(?:^|\/)(?:generated|__generated__|gen)\//,
];
const CODE_OR_SCHEMA = /\.(?:go|rs|py|pyi|[cm]?[jt]sx?|java|kt|cs|rb|php|ex|swift|dart|c|cc|h|graphql|sql)$/;

function leadingComment(text: string): string {
  const lines = text.split('\n');
  const end = lines.findIndex((line) => !/^\s{0,8}(?:$|#|\/[/*]|\*|--)/.test(line));
  return lines.slice(0, end === -1 ? undefined : end).join('\n');
}

function findGenerated(context: CheckContext, paths: readonly string[], checks: readonly RuleCheck[]): Artifacts[] {
  const named = paths.filter(
    (path) => GENERATED_PATHS.some((pattern) => pattern.test(path)) && CODE_OR_SCHEMA.test(path),
  );
  const likely = paths.filter((path) => CODE_OR_SCHEMA.test(path) && OFTEN_GENERATED.test(baseName(path)));
  const marked = unique([...named.slice(0, MOST_OPENED), ...likely.slice(0, MOST_OPENED)]).flatMap((path) => {
    const head = (context.files.peek(path) ?? '').slice(0, 1500);
    const comment = leadingComment(head);
    const header = named.includes(path) ? head : FORBIDS_EDITS.test(comment) ? comment : '';
    const line = lineMatching(header, GENERATED_HEADER);
    return line === undefined || isAside(context, path) ? [] : [{ path, line }];
  });
  const [location] = marked;
  if (!location) return [];
  const gates = checks.filter(({ effects }) => effects.includes('drift-check'));
  return [{ kind: 'generated', title: location.path, location, paths: marked.map(({ path }) => path), gates }];
}

export function findArtifacts(context: CheckContext, checks: readonly RuleCheck[]): Artifacts[] {
  const { files, scope } = context;
  const paths = files.inRole('project').filter((path) => isWithin(path, scope));
  return [...findGenerated(context, paths, checks), ...findMigrations(context, paths, checks)];
}
