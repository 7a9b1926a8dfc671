// How guidance speaks of setting up, of what tests need, and of renewing their data.

export const WARNS_OFF = /\b(?:avoid|never|do not|don't)(?: (?:run|running|use|using|do|doing|call|calling))? $/i;

export const NAMES_TEST_DATA = /snap|screenshot|golden|fixture|cassette|vcr|baseline|expected|testdata/i;
export const NAMES_RENEWAL =
  /update|regen|record|accept|bless|approve|refresh|rewrite|overwrite|generate|\bgen\b|snapshot=/i;
export const SAYS_RENEWAL =
  /^\W{0,4}(?:update|regenerate|re-?record)s? (?:\w+ ){0,2}(?:snapshots|golden|fixtures|cassettes)/i;

export const TESTS_NEED =
  /\b(?:tests?|suite) (?:\w+ )?(?:requires?|needs?|depends? on|runs? against|connects? to)\b[^.\n]{0,80}/i;
export const NAMES_OUTSIDE_SERVICE = /\b(?:internet|network access|api key|credentials|staging|shared|live|account)\b/i;
export const LIMITS_TO_SOME_TESTS =
  /\b(?:integration|e2e|end-to-end|acceptance|live|smoke|some|these|those|that|which|if|when|no|not|never)\b/i;
