import { type Block, CLAIM_WORDING, type GuidanceDocument } from '../../../core/unstable.js';
import { type PlacedClaim, placeClaim } from '../shared/claims/passages.js';

const VERSION = /(?<![\w.])([\^~]|>= ?|≥ ?|==)?v?(\d{1,3}(?:\.\d{1,3}){0,2})(?:\.[x*]){0,2}(?![\w%]|\.\d)/g;
const ALIAS = String.raw`(?: \([\w ]+\))?`;
const LINK = String.raw`(?: (?:version|toolchain|runtime))?(?::? |:|@| [-|] | \(|(?<=\w)(?=[>=]))`;
const NAME_BEFORE = new RegExp(String.raw`(?:([\w.]+) )?([@\w][\w@./-]*)${ALIAS}${LINK}$`, 'i');
const LIST_MARK = /(?:^|[,:;|(+/—–]| -|\b(?:and|with))\s*$/;
const RANGE_OR_CHOICE = /^\s?(?:[-–/,→]|->|to|or|and|through) ?v?\d/;
const NEAR = 120;

export interface VersionClaim extends PlacedClaim {
  /** What it may be the version of, longest first. None for the version of the project itself. */
  names: readonly string[];
  version: string;
  /** Later versions are allowed too. */
  isMinimum: boolean;
  /** It is the tag of a container image. */
  isTag: boolean;
  /** It is written as only a package's version is: with a range's sign, or in three parts. */
  isPrecise: boolean;
  /** The folder that its document speaks for. */
  directory: string;
}

/** "Go 1.22 added iterators" is about Go, and "Requires Go 1.22" or an entry of a list is about the project. */
function isStatement(lead: string, after: string): boolean {
  const { statesNeed, endsStatement } = CLAIM_WORDING;
  // A bracket that opens on a version dates the feature before it.
  const opens = statesNeed.test(lead) || (LIST_MARK.test(lead) && !/\(\s*$/.test(lead));
  return opens && endsStatement.test(after);
}

/** What the words before a version make it the version of. Undefined when they state none. */
function subjectOf(before: string, after: string): { names: string[]; isTag: boolean } | undefined {
  const line = before.slice(before.lastIndexOf('\n') + 1);
  const { 0: named, 1: first, 2: name } = NAME_BEFORE.exec(line) ?? [];
  if (!named || !name) return undefined;
  if (named.endsWith(':')) return { names: [name], isTag: true };
  const lead = line.slice(0, -named.length);
  const names = [
    ...(first && isStatement(lead, after) ? [`${first} ${name}`] : []),
    ...(isStatement(`${lead}${first ?? ''} `, after) ? [name] : []),
  ];
  return names.length > 0 ? { names, isTag: false } : undefined;
}

function isOwnVersion(before: string, { section }: Block): boolean {
  const { ownVersion, presentHeading } = CLAIM_WORDING;
  return before === '' ? presentHeading.test(section.at(-1) ?? '') : ownVersion.test(before);
}

function claimsOfBlock(block: Block, { path, directory }: GuidanceDocument): VersionClaim[] {
  const { orLater, atLeast } = CLAIM_WORDING;
  return [...block.text.matchAll(VERSION)].flatMap(({ 0: text, 1: sign = '', 2: version = '', index }) => {
    const end = index + text.length;
    const before = block.text.slice(Math.max(0, index - NEAR), index).replaceAll('`', '');
    const after = block.text.slice(end, end + NEAR).replace(/`|\n[\s\S]*/g, '');
    const isPrecise = sign !== '' || version.split('.').length === 3;
    const subject =
      isPrecise && isOwnVersion(before, block)
        ? { names: [], isTag: false }
        : subjectOf(before, after.replace(orLater, ''));
    if (!subject || RANGE_OR_CHOICE.test(after)) return [];
    const isMinimum = /[>≥]/.test(sign) || orLater.test(after) || atLeast.test(before);
    return { ...placeClaim(path, block, index, text), ...subject, version, isPrecise, isMinimum, directory };
  });
}

export const versionsIn = (document: GuidanceDocument): VersionClaim[] =>
  document.blocks.flatMap((block) => (block.kind === 'code' ? [] : claimsOfBlock(block, document)));
