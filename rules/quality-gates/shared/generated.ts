import {
  baseName,
  type Facts,
  GENERATED_HEADER,
  GENERATED_PATHS,
  isAside,
  isWithin,
  type Location,
  lineMatching,
  unique,
} from '../../../core/unstable.js';

const MOST_OPENED = 40;

/** Where a file's name says nothing, its first comment must both say that it is generated and forbid edits. */
const FORBIDS_EDITS = /\bdo not (?:edit|modify|change|make)|\bdon't (?:edit|modify)/i;
const OFTEN_GENERATED = /schema|types|client|api|models?\b|quer(?:y|ies)|\.sql\./i;
const CODE_OR_SCHEMA = /\.(?:go|rs|py|pyi|[cm]?[jt]sx?|java|kt|cs|rb|php|ex|swift|dart|c|cc|h|graphql|sql)$/;

const isComment = (line: string): boolean => /^\s{0,8}(?:$|#|\/[/*]|\*|--|""")/.test(line);

/** Code that holds the words, as a generator's own does, is no mark. */
const commentsOf = (text: string): string => text.replace(/^.+$/gm, (line) => (isComment(line) ? line : ''));

function leadingComment(text: string): string {
  const lines = text.split('\n');
  const end = lines.findIndex((line) => !isComment(line));
  return lines.slice(0, end === -1 ? undefined : end).join('\n');
}

/** Committed files whose header says that they are generated. */
export function findGenerated(facts: Facts): Location[] {
  const paths = facts.files.inRole('project').filter((path) => isWithin(path, facts.lens.scope));
  const named = paths.filter(
    (path) => GENERATED_PATHS.some((pattern) => pattern.test(path)) && CODE_OR_SCHEMA.test(path),
  );
  const likely = paths.filter((path) => CODE_OR_SCHEMA.test(path) && OFTEN_GENERATED.test(baseName(path)));
  return unique([...named.slice(0, MOST_OPENED), ...likely.slice(0, MOST_OPENED)]).flatMap((path) => {
    const head = (facts.files.peek(path) ?? '').slice(0, 1500);
    const comment = leadingComment(head);
    const header = named.includes(path) ? commentsOf(head) : FORBIDS_EDITS.test(comment) ? comment : '';
    const line = lineMatching(header, GENERATED_HEADER);
    return line === undefined || isAside(facts, path) ? [] : [{ path, line }];
  });
}
