import { baseName } from '../../paths.js';

/** Runners that end with a status of their own when what they start fails. */
const OF_RUNNERS = new Map([
  ['make', 2],
  ['task', 201],
]);
/** Tools that do not end with 1 when they find something. Undefined where it depends on what they find. */
const OF_TOOLS: readonly [RegExp, number | undefined][] = [
  [/^cargo (?:test|t|clippy|check|build)$/, 101],
  [/^(?:mix test|stylelint|psalm|detekt|swiftlint.*|ansible-lint)$/, 2],
  [/^(?:terraform fmt|govulncheck)$/, 3],
  [
    /^(?:tsc|vue-tsc|tsgo|pylint|mocha|ctest|phpcs|tflint|cargo nextest run|mix credo|cypress run|yarn audit)$/,
    undefined,
  ],
];

/** The status with which a command ends when the tool finds something. `callers` lead to it, outermost first. */
export function failureStatusOf(tool: string, callers: readonly string[]): number | undefined {
  const [ofRunner] = callers.flatMap((text) => OF_RUNNERS.get(baseName(text.split(' ', 1)[0] ?? '')) ?? []);
  const own = OF_TOOLS.find(([pattern]) => pattern.test(tool));
  return ofRunner ?? (own ? own[1] : 1);
}
