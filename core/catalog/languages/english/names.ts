import { wordsOf } from '../../../text.js';
import type { NameList } from '../types.js';

export const ENGLISH_NAMES: Record<NameList, readonly string[]> = {
  'developer-page': wordsOf(`architecture develop developer developers developing development dev hacking
    releasing release-process release-checklist release-procedure how-to-release maintaining maintenance codebase
    running-tests local-development local-dev dev-setup development-setup developer-setup dev-environment
    development-environment development-workflow coding-style code-style coding-standards coding-conventions
    coding-guidelines`),
  'developer-or-user-page': wordsOf(`testing tests test build building compiling release publishing style styleguide
    conventions design internals setup debugging project-structure structure ci onboarding`),
  'manual-page': wordsOf('usage configuration administration user-guide features faq'),
  'developer-folder': wordsOf(`architecture contribute contributing contributor contributors contributor-guide
    development developing dev-docs devdocs developer-docs dev-guide devguide hacking maintainers`),
  'developer-subfolder': wordsOf('dev devel develop developer developers developer-guide internals'),
  filler: wordsOf('the a an or and'),
  'placeholder-word': wordsOf(`foo bar baz qux xyz abc xx xxx xxxx yyy zzz my your some something whatever example
    placeholder name filename new nnn nnnn yyyy yyyymmdd x`),
  'placeholder-name': wordsOf(`file files path dir directory folder module package feature component class thing
    script project repo subdir plugin test-file specific-test a b`),
};
