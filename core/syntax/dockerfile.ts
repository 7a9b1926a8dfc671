import { Add, Copy, DockerfileParser, type From, type Instruction } from 'dockerfile-ast';

export interface BuildStage {
  /** As written, with its tag. Variables are not filled in. */
  image: string;
  /** What `AS` calls it, in lower case. */
  name?: string;
  line: number;
}

/** A `COPY` or an `ADD` that takes files from the build's context. */
export interface ContextCopy {
  sources: readonly string[];
  line: number;
}

export interface Dockerfile {
  stages: readonly BuildStage[];
  copies: readonly ContextCopy[];
}

/** The parser's time grows faster than the text, and no Dockerfile that a person wrote is this long. */
const LONGEST = 100_000;

const lineOf = (instruction: Instruction): number => instruction.getRange().start.line + 1;

const stageOf = (from: From): BuildStage => ({
  image: from.getImage() ?? '',
  name: from.getBuildStage()?.toLowerCase(),
  line: lineOf(from),
});

function copyOf(instruction: Instruction): ContextCopy[] {
  if (!(instruction instanceof Copy || instruction instanceof Add)) return [];
  if (instruction.getFlags().some((flag) => flag.getName() === 'from')) return [];
  const words = instruction.getOpeningBracket()
    ? instruction.getJSONStrings().map((item) => item.getJSONValue())
    : instruction.getArguments().map((argument) => argument.getValue());
  // A here-document is its own source, and the parser does not keep a quoted path whole.
  if (words.some((word) => /^<<|["']/.test(word))) return [];
  return [{ sources: words.slice(0, -1), line: lineOf(instruction) }];
}

export function parseDockerfile(text: string): Dockerfile {
  if (text.length > LONGEST) return { stages: [], copies: [] };
  const parsed = DockerfileParser.parse(text);
  return { stages: parsed.getFROMs().map(stageOf), copies: parsed.getInstructions().flatMap(copyOf) };
}
