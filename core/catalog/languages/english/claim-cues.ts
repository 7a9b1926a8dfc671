// The words around a name, a version or a setting. They hold a finding back, or tell what a number stands for.

const anyOf = (...choices: string[]) => new RegExp(`\\b(?:${choices.join('|')})\\b`, 'i');

const NEEDS = 'requires?|required|requirements?|needs?|prerequisites?|minimum|at least|install|must (?:be|have|use)';
const USES = 'uses?|using|(?:built|runs?|running|based) (?:with|on)|written in|targets?|targeting|pinned to|powered by';
const PRODUCT =
  'project|app|application|backend|frontend|service|library|module|monorepo|workspace|server|codebase|cli';
const OR_LATER = 'or (?:later|newer|higher|above|greater)|and (?:later|newer|above|up)|minimum';

export const CLAIM_WORDING = {
  /** The sentence knows that the thing is gone, or tells of the past. */
  past: anyOf(
    'no longer|formerly|previously|used to|historical\\w*|originally|legacy|deprecated|obsolete|retired|superseded',
    'removed|deleted|dropped|renamed|replace[ds]|gone|reintroduce|re-?add|bring back|got rid|old|former|was|were',
    "migrat(?:ed|ing|ion) (?:from|away|off)|upgrad\\w+|there (?:is|are) no|(?:does|do)(?: not|n't) exist",
  ),
  /** Just before a name: it is not to be used. */
  refusal: /\b(?:not|no|never|don't|avoid|without|instead of|rather than|unlike|over)\b(?:\s+\S+){0,4}\s*$|❌/i,
  /** Just before a name, or before the list that it is in. */
  example: /\b(?:e\.g|for (?:example|instance)|such as|like|examples?:)(?:\W|\b(?:and|or)\b)*$|[a-z]Case\b|_case\b/i,
  exampleHeading: anyOf('examples?|naming'),
  /** The sentence is in the language of these patterns, so they could have held a finding back. */
  isEnglish: anyOf('the|is|are|and|when|with|for|to|of|from'),
  pastHeading: anyOf('change ?log|history|recent changes|removed|deprecated|legacy|migration guide|anti-?patterns?'),
  /** Just before a version: the project needs it. */
  statesNeed: new RegExp(`(?:\\b(?:${NEEDS}|${USES}|is an?)|^an?)(?: the)?:?\\s*$`, 'i'),
  /** Just after a version: the statement is over, so the version is not what it speaks about. */
  endsStatement: new RegExp(
    `^\\s*(?:$|[,.;:()|/+→—–-]|(?:(?:is )?required|installed|with|and|for|via|${PRODUCT})\\b)`,
    'i',
  ),
  orLater: new RegExp(`^(?:\\+|,? \\(?(?:${OR_LATER})\\)?)`, 'i'),
  atLeast: anyOf('minimum|min|at least|msrv'),
  ownVersion: /^(?:(?:current|latest|project|package) )?(?:version|release):? $/i,
  presentHeading: anyOf('current (?:state|status|version|release)'),
  lineLength: [
    /\b(?:line[- _]?(?:length|width|limit)|print ?width|column limit|max_width)\b[^\d.,;]{0,25}(\d{2,3})\b/i,
    /\b(\d{2,3})[- ](?:char(?:acter)?s?|col(?:umn)?s?)[- ](?:max(?:imum)? )?(?:line|per line)/i,
  ],
  indentation: [/\b([248])[- ]spaces?(?: for)?[- ]indent/i, /\bindent(?:ation)?\b[^\d.,;]{0,12}([248])[- ]spaces?\b/i],
  tabs: /\b(?:tabs? (?:for )?indent|indent(?:ation)?(?::| with| using) tabs)/i,
  /** The limit is for some other text than the code, or is a wish. */
  otherLimit: anyOf(
    'commits?|subject|markdown|md|docs?|docstrings?|comments?|prose|ya?ml|json|makefiles?|soft|aim|prefer\\w*',
  ),
};
