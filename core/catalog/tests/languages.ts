/** How tests are written in one language. */
export interface TestLanguage {
  /** `shell` scripts can test a project of any ecosystem. */
  ecosystem: string;
  extensions: readonly string[];
  comments: 'slash' | 'hash';
  /** Each starts one test. */
  tests: readonly RegExp[];
  /** Each matches, everywhere in a file, a test whose body is empty or only a placeholder. */
  hollow?: readonly RegExp[];
  /** Marks a file as one of integration tests. */
  integrationMark?: RegExp;
  /** Marks a fuzz target or a property. */
  fuzz?: RegExp;
  /** Makes a file in a test folder a test program, where no framework is used. */
  assertion?: RegExp;
  /** Tests may stand in the source file that they test. */
  inline?: boolean;
}

const EMPTY_CALLBACK = /\b(?:it|test)\([^\n(){}]{1,200}(?:\(\) ?=>|function ?\(\)) ?\{\s{0,200}\}/g;
/** As in the stub that a new app is generated with. */
const EMPTY_TEST_METHOD = /\bfunc test\w{0,200}\(\)[a-z ]{0,20}\{\s{0,800}\}/g;
const EMPTY_MARKED_TEST = /(?:@Test|#\[test\]|\[(?:Fact|Test)\])[\w\s]{1,200}\(\)\s{0,40}\{\s{0,200}\}/g;

/** Documentation of many lines, in the languages whose comments start with `#`. */
export const BLOCK_OF_TEXT = /"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)|(?<![^\n])=begin[\s\S]*?(?:\n=end|$)/g;

export const DRIVES_BROWSER =
  /@playwright\/test|playwright\.(?:sync|async)_api|\bselenium\b|\bcy\.visit\(|\bXCUIApplication\b/;

export const LANGUAGES: readonly TestLanguage[] = [
  {
    ecosystem: 'javascript',
    extensions: ['.js', '.jsx', '.mjs', '.cjs', '.ts', '.tsx', '.mts', '.cts'],
    comments: 'slash',
    hollow: [EMPTY_CALLBACK],
    tests: [
      /(?<![\w.$])(?:it|test|specify|Scenario)(?:\.(?!skip|todo|describe|use|extend|before|after)\w{1,20}){0,3} ?[(`]/,
      /\b(?:Deno|QUnit|t|tap)\.test\(/,
      /[tT]ester\.run\(/,
    ],
    fuzz: /\bfc\.(?:assert|property|asyncProperty)\(|\b(?:it|test)\.(?:prop|fuzz)\(|exports\.fuzz\b/,
    assertion: /\bassert(?:\.\w{1,30})?\(|\bexpect(?:Type|TypeOf)?[(<]/,
  },
  {
    ecosystem: 'python',
    extensions: ['.py'],
    comments: 'hash',
    hollow: [/\bdef test\w{0,200}\([^)\n]{0,200}\)(?: -> None)?:\s{1,200}(?:pass|\.\.\.|assert True)[ \t]{0,80}$/gm],
    tests: [/^[ \t]{0,16}(?:async )?def test\w{0,200} ?\(/m, /^@(?:then|scenario)\(/m],
    fuzz: /^[ \t]{0,16}@(?:hypothesis\.)?given\((?!u?["']|parsers)|\batheris\.Setup\(/m,
    assertion: /^[ \t]{0,16}assert[ (]/m,
  },
  {
    ecosystem: 'go',
    extensions: ['.go'],
    comments: 'slash',
    hollow: [/^func Test\w{0,200}\([^)\n]{0,80}\) \{\s{0,200}\}/gm],
    integrationMark: /^\/\/go:build integration/m,
    tests: [/^func (?:\([^)\n]{1,80}\) )?Test(?!Main\b)\w{0,200}\(/m, /\b(?:It|DescribeTable)\("/],
    fuzz: /^func Fuzz\w{0,200}\(|\brapid\.Check\(/m,
  },
  {
    ecosystem: 'rust',
    extensions: ['.rs'],
    comments: 'slash',
    hollow: [EMPTY_MARKED_TEST],
    tests: [/#\[(?:\w{1,30}::){0,2}(?:test|rstest|test_case|wasm_bindgen_test)\b/, /^\w{0,30}tests?!\s?[({]/m],
    fuzz: /\b(?:fuzz_target|proptest|quickcheck|fuzz)! ?[({]|#\[(?:quickcheck|proptest)\b/,
    assertion: /\bassert(?:_eq|_ne)?!/,
    inline: true,
  },
  {
    ecosystem: 'jvm',
    extensions: ['.java', '.kt', '.groovy', '.scala'],
    comments: 'slash',
    hollow: [EMPTY_MARKED_TEST],
    integrationMark: /@Tag\("integration"\)/,
    tests: [
      /@(?:[a-z.]{1,40}\.)?(?:Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|ArchTest|Theory)\b/,
      /\bvoid test\w{1,200}\(\)/,
      /^[ \t]{0,16}(?:def ["']|(?:test|it|should|[tT]hen)\("|"[^"\n]{1,200}" (?:in )?\{)/m,
    ],
    fuzz: /@(?:FuzzTest|Property)\b|\bfuzzerTestOneInput\(/,
  },
  {
    ecosystem: 'dotnet',
    extensions: ['.cs', '.fs', '.vb'],
    comments: 'slash',
    hollow: [EMPTY_MARKED_TEST],
    tests: [/[[<](?:\w{0,30}(?:Fact|Theory)|Test|TestCase|TestCaseSource|(?:Data)?TestMethod)[\](,>]/, /\btestCase "/],
    fuzz: /\[<?Property[\](>]|\bFuzzer\.\w{1,20}\.Run\(/,
  },
  {
    ecosystem: 'ruby',
    extensions: ['.rb'],
    comments: 'hash',
    tests: [/^[ \t]{0,24}(?:def test_|(?:test|it|specify|scenario|should)(?:[ (]["']| do\b| \{))/m],
  },
  {
    ecosystem: 'php',
    extensions: ['.php', '.phpt'],
    comments: 'slash',
    hollow: [EMPTY_MARKED_TEST, EMPTY_CALLBACK],
    tests: [/\bfunction (?:test|it_)\w{0,200}\(|#\[Test\]|^[ \t]{0,16}(?:it|test|arch)\(|^--TEST--/m, /Tester \$I\b/],
    assertion: /\$this->assert|\b(?:self|static|Assert)::(?:assert|same|equal)/,
  },
  {
    ecosystem: 'elixir',
    extensions: ['.exs', '.erl'],
    comments: 'hash',
    tests: [/^[ \t]{0,16}(?:test[ (]"|doctest [A-Z]|feature "|\w{1,100}_test_?\(\) ->)/m],
    fuzz: /^[ \t]{0,16}property "/m,
  },
  {
    ecosystem: 'c',
    extensions: ['.c', '.cc', '.cpp', '.cxx', '.cu', '.m', '.mm'],
    comments: 'slash',
    tests: [/^[ \t]{0,16}(?:[A-Z_]{1,24}_)?(?:TEST|SCENARIO)(?:_[A-Z_]{1,24})? ?\(/m, /\bcmocka_unit_test\(/],
    fuzz: /\bLLVMFuzzerTestOneInput ?\(|\bFUZZ_TEST\(/,
    assertion:
      /(?:assert|ASSERT|CHECK|REQUIRE|EXPECT|VERIFY|COMPARE)\w{0,30} ?\(|\b(?:int|void) (?:main|test\w{0,80}) ?\(/,
  },
  {
    ecosystem: 'swift',
    extensions: ['.swift'],
    comments: 'slash',
    hollow: [EMPTY_MARKED_TEST, EMPTY_TEST_METHOD],
    tests: [/\bfunc test\w{0,200}\(|@Test\b|\bit\("/],
  },
  {
    ecosystem: 'dart',
    extensions: ['.dart'],
    comments: 'slash',
    tests: [/(?<![\w.])(?:test|testWidgets|testGoldens|blocTest|patrolTest)[(<]/],
  },
  {
    ecosystem: 'zig',
    extensions: ['.zig'],
    comments: 'slash',
    tests: [/^[ \t]{0,16}test (?:"|\w{1,100} \{)/m],
    fuzz: /\btesting\.fuzz\(/,
    inline: true,
  },
  {
    ecosystem: 'terraform',
    extensions: ['.hcl'],
    comments: 'hash',
    tests: [/^run "[^"\n]{1,200}" \{/m],
  },
  // Languages whose projects are not told apart: Haskell, Clojure, OCaml, Tcl, R, Julia, Nim and Crystal.
  {
    ecosystem: 'shell',
    extensions: ['.hs', '.clj', '.cljc', '.cljs', '.ml', '.tcl', '.r', '.jl', '.nim', '.cr'],
    comments: 'hash',
    tests: [
      /^[ \t]{0,24}(?:(?:it|test|prop) ["{]|test [\w-]{1,60}\.\d|test_that\(|@test(?:set)? |\(deftest )/m,
      /\b(?:testCase|test_case|let%(?:expect_)?test) "/,
    ],
  },
  {
    ecosystem: 'shell',
    extensions: ['.sh', '.bash', '.bats', '.zsh', '.t', '.ps1', '.lua', ''],
    comments: 'hash',
    tests: [/^[ \t]{0,16}(?:@test |test_expect_success |(?:function )?test\w{1,100} ?\(\)|[iI]t[ (]["']| {2}\$ \S)/m],
    assertion: /^[ \t]{0,16}(?:assert\w{0,30}|diff|cmp|grep -q|ok|is)[ (]|\bexit 1\b|\|\| (?:fail|die)\b|\.test\b/m,
  },
];

/** Files that are a test case by their ending, and that a driver reads. */
export const DATA_SUITE_EXTENSIONS: readonly string[] = [
  '.test',
  '.tests',
  '.feature',
  '.robot',
  '.txtar',
  '.hurl',
  '.slt',
];
