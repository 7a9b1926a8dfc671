// The words that a test can be made of without touching anything of the project's.
import { wordSet } from '../../text.js';

/** Keywords, and the words of test frameworks that only give a test its form. One with a dot is only ever a member. */
export const FORM_WORDS = wordSet(`
  async await function const let var val def fn func fun void public private protected internal static final override
  class struct object mod module defmodule namespace package extends return do end pass if else not and or is in new mut
  throws Exception self this super int Int bool boolean describe it test specify t testing std cfg Test TestCase
  unittest pytest RSpec Minitest ActiveSupport ExUnit Fact TestMethod TestClass TestFixture DisplayName
  XCTestCase Deno TEST TEST_CASE declare strict_types __name__ php console print println puts len
  .T .Case .Test .TestCase .test .describe .testing .main .Run .Parallel .Helper .Log .Logf .log .length`);

/** They pass when they are given what is true, or twice the same. */
export const ASSERTING_WORDS = wordSet(`
  assert assert_eq assert_equal assertEqual assertEquals assertSame assertThat assertTrue Assert Assertions True true
  eq eql expect try be be_truthy equals isTrue shouldBe require XCTAssert XCTAssertTrue XCTAssertEqual ASSERT_TRUE
  ASSERT_EQ EXPECT_TRUE EXPECT_EQ CHECK REQUIRE
  .assertEqual .assertEquals .assertSame .assertTrue .AreEqual .Equal .IsTrue .That .True .true .ok .equal .eql .is
  .deepEqual .strictEqual .deepStrictEqual .expect .expectEqual .to .be .toBe .toBeTrue .toBeTruthy .toBeDefined
  .toEqual .toStrictEqual .isTrue .isEqualTo .should .Should .Be .BeTrue`);

/** With constants, these say as little. They may also stand in a branch that fails on purpose. */
export const DENYING_WORDS = wordSet(`
  false False assertFalse XCTAssertFalse refute null nil None
  .False .assertFalse .IsFalse .toBeFalsy .not .Fatal .Fatalf .Error .Errorf .Fail .fail .Skip .skip`);

/** Any word with which a test may fail, whoever defined it. */
export const MAY_FAIL =
  /assert|expect|should|must|verif|check|requir|refute|fail|fatal|error|raise|throw|panic|unwrap/i;

/** Each matches, everywhere in a file, a statement that only brings names in. */
export const IMPORTS: readonly RegExp[] = [
  /^(?:import|from [\w.]{1,200} import) ?\([^)]{0,4000}\)/gm,
  /\bimport (?:[\w\s{},*]{1,2000} from )?["'][^"'\n]{1,200}["']/g,
  /\b(?:const|let|var) [\w\s{},:]{1,400}= ?require\(["'][^"'\n]{1,200}["']\)(?=;|$)/gm,
  /^[ \t]{0,16}(?:import|from|using|use|package|namespace|require|require_relative|@testable|#include) [^\n(=;]*/gm,
];

/** Each matches the place where a test, or what holds it, is given its name. The first group is what stays. */
export const NAMINGS: readonly RegExp[] = [
  /\b(def|fn|func|fun|function|void|class|struct|object|mod|module|defmodule|Task) [\w.:]{1,200}/g,
  /\b(TEST)\(\w{1,100}, ?\w{1,100}\)/g,
];

export const VARIABLES = /\b(?:const|let|var|val|int|mut) (\w{1,100})|(?<![\w.>])(\w{1,100}) ?:?=(?![=>])/g;

/** What stands beside an assertion on its line, and is none of its operands. */
export const AROUND_ASSERTION =
  /\b(?:it|test)(?=\()|\basync\b|\b(?:self|this|t)(?=\.|->|::)|(?<=\()t,|\bstd\.testing\b/g;
