// Ways in which several programs behave alike, which one reader or rule must allow for.

/** Build tools whose name says little, so that a call goes by its goals. */
export const NAMED_BY_GOALS = ['mvn', 'gradle', 'sbt'];

/** They build a program of the project from its source, and start it. */
export const COMPILE_AND_RUN = ['go run', 'cargo run', 'dotnet run', 'mix run', 'dart run', 'swift run'];
export const COMPILED_SOURCE = /\.(?:go|rs|cs|exs|dart|swift)$/;

/** In a package of fuzz targets, these run none of them. */
export const STARTS_NO_FUZZER = ['cargo test'];

/** In these ecosystems the ordinary runner also runs the examples in documentation comments. */
export const WITH_DOC_TESTS = ['rust'];

/** Programs and formats that turn findings into comments on a request. */
export const FEEDS_REVIEW = ['reviewdog', 'cs2pr', 'sarif'];

/** Formatters and generators after which a script is commonly named, beside the tools that have settings. */
export const FORMATTER_WORDS = ['gofmt', 'clang', 'protoc'];

/** They need a file of settings that is named after them, or tests that drive a browser. */
export const BROWSER_RUNNERS = ['playwright', 'cypress'];
export const browserSettingsOf = (runner: string): string[] =>
  ['ts', 'js', 'mts', 'mjs', 'cjs'].map((ending) => `${runner}.config.${ending}`);

/** They ask a running server for an answer. */
export const PROBES = ['curl', 'wget', 'http', 'grpcurl', 'wait-on'];

/** Hook runners that hand a tool only the changed files. */
export const ON_CHANGED_FILES = /\b(?:lint|nano)-staged\b|\bpretty-quick\b|\{(?:staged_|push_)files\}/;
export const HOOK_RUN = /\b(?:pre-commit|prek) run\b|\bhk (?:run|check|fix)\b/;
export const FORWARDS_ARGUMENTS = /\bposargs\b|\$\{?[@*]|(?:\$[({]|\{\{ ?\.?)\w{0,20}(?:args|filter|pattern)\b/i;
/** A word after a package's test script goes to the runner, which takes it for a file or a name. */
export const PASSES_FILTER = /^(?:npm|pnpm|yarn|bun) (?:run )?test[\w:-]{0,30} (?:-- )?(?!run\b|watch\b)["'<[]?[a-z]/i;

/** Masks that throw a failure away. Others, such as a condition, hand the failure to code that may act on it. */
export const DISCARDS = [
  /continue.?on.?error|allow_failure|soft_fail|failure: ignore|catchError/i,
  /\|\| ?(?:true|:|echo|exit 0)|pipefail/,
  /^a leading|^ignore(?:_error|_outcome|_fail|Failures)/,
];

/** A line that installs a tool, and does not run it. */
export const INSTALLS = /\b(?:pip3?|pipx|npm|go|gem|brew|cargo|apt-get|tool) install |\bname: Install /;
/** These name a tool as a dependency, in prose or in its own settings, without running it. */
export const NAMES_WITHOUT_RUNNING =
  /(?:^|\/)(?:package\.json|composer\.json|pyproject\.toml|Cargo\.toml)$|\.(?:mdx?|rst|adoc)$/;

export const isBrowserSettings = (name: string): boolean =>
  BROWSER_RUNNERS.some((runner) => name.startsWith(`${runner}.config.`));

/** An image is built for the package that holds its Dockerfile. */
export const IMAGE_SELECTOR = {
  programs: ['docker', 'podman', 'build-push-action'],
  picks: ['-f', '--file'],
};
/** What follows runs in each member of a workspace, and not where it is written. */
export const RUNS_IN_MEMBERS = /\b(?:exec|foreach|xargs|each)\b| (?:-r|--recursive|--workspaces|-ws|--filter|-F)\b/;
/** A CI step that puts another repository, or the work of another job, where the checks will look. */
export const BRINGS_OTHER_FILES = /--repository=|download-artifact|\bgit clone\b/;
/** A build by one of these may run tests among its own steps. */
export const BUILDS_BY_STEPS =
  /^(?:docker|podman|buildah|nix|earthly|bazel|cmake|ninja|meson|g?make|msbuild|xcodebuild|ant|mvn|gradle|sbt|zig)\b/;

/** They exit 0 when a filter selects no test or no package. */
export const PASS_ON_NO_MATCH = ['go test', 'pnpm'];
/** Such a call is meant to select no test, or fails when it does. */
export const EXPECTS_NO_MATCH =
  / --?bench\b| --fail-if-no-match\b| -run[= ]\^?(?:No(?:ne|thing|Such|Tests?)|DoNot|Skip)/i;
