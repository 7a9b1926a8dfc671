import {
  CLAIM_WORDING,
  cite,
  directoryOf,
  ecosystemsOf,
  type Facts,
  type GuidanceDocument,
  lineFinder,
  overlaps,
  STYLE_SOURCES,
  type StyleSetting,
  type StyleSource,
  withoutComments,
} from '../../../core/unstable.js';
import {
  isDisowned,
  isExample,
  type PlacedClaim,
  placeClaim,
  speaksOfProject,
  wordsAround,
} from '../shared/claims/passages.js';
import { TRUE, UNKNOWN, type Verdict } from '../shared/claims/types.js';

const TITLES: Record<StyleSetting, string> = { lineLength: 'line length', indentation: 'indentation' };
const TABS = 'tabs';
/** The share of the source from which a language is the one that unqualified words are about. */
const MOST_OF_SOURCE = 0.9;

export interface SettingClaim extends PlacedClaim {
  kind: StyleSetting;
  value: string;
  directory: string;
}

export function settingsIn(document: GuidanceDocument): SettingClaim[] {
  const { path, directory, blocks } = document;
  const { lineLength, indentation, tabs } = CLAIM_WORDING;
  const patterns = { lineLength, indentation: [...indentation, tabs] };
  return (speaksOfProject(document) ? blocks : []).flatMap((block) =>
    (['lineLength', 'indentation'] as const).flatMap((kind) => {
      const match = block.kind === 'code' ? null : patterns[kind].map((it) => it.exec(block.text)).find(Boolean);
      return match
        ? { ...placeClaim(path, block, match.index, match[0]), kind, value: match[1] ?? TABS, directory }
        : [];
    }),
  );
}

function valuesOf(source: StyleSource, { kind, directory }: SettingClaim, { files }: Facts) {
  const paths = files
    .named(...source.files)
    .filter((path) => files.isOwn(path) && overlaps(directoryOf(path), directory));
  return paths.flatMap((path) => {
    const text = withoutComments(files.text(path) ?? '', 'whole-line');
    const matches = (pattern?: RegExp) => (pattern ? [...text.matchAll(pattern)] : []);
    const tabs = kind === 'indentation' ? matches(source.tabs) : [];
    return (tabs.length > 0 ? tabs : matches(source[kind])).map(({ 1: value = TABS, index }) => ({
      ...{ source, value },
      location: { path, line: lineFinder(text)(index) },
    }));
  });
}

/** The text names the tool, or nearly all the code that it speaks for is in the tool's language. */
function governs({ tool, ecosystem }: StyleSource, { block, directory }: SettingClaim, facts: Facts): boolean {
  if (new RegExp(`\\b(?:${tool}|${ecosystem})\\b`, 'i').test(`${block.section.at(-1)} ${block.text}`)) return true;
  const sources = facts.projects.sourceFiles.filter((path) => overlaps(path, directory));
  const own = sources.filter((path) => ecosystemsOf(facts.knowledge).ofFile(path)?.id === ecosystem);
  return own.length > 0 && own.length >= sources.length * MOST_OF_SOURCE;
}

export function resolveSetting(claim: SettingClaim, facts: Facts): Verdict<'setting'> {
  const configured = STYLE_SOURCES.flatMap((source) => valuesOf(source, claim, facts));
  if (configured.some(({ value }) => value === claim.value)) return TRUE;
  const { before, after } = wordsAround(claim);
  // What follows a comma is the next item of a list of settings.
  const [clause] = after.split(/[,;]/, 1);
  const isOfOtherText = CLAIM_WORDING.otherLimit.test(`${claim.block.section.at(-1)} ${before} ${clause}`);
  const setting = configured.find(({ source }) => governs(source, claim, facts));
  if (!setting || isOfOtherText || isDisowned(claim) || isExample(claim)) return UNKNOWN;
  const { value, location } = setting;
  return {
    answer: 'false',
    subject: TITLES[claim.kind],
    messageId: 'setting',
    data: { setting: TITLES[claim.kind], stated: claim.value, value, file: location.path },
    proof: [cite(setting, `It sets the ${TITLES[claim.kind]} to ${value}.`)],
  };
}
