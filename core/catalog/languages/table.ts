import { CHINESE } from './chinese.js';
import { ENGLISH } from './english/vocabulary.js';
import { JAPANESE } from './japanese.js';
import type { Vocabulary } from './types.js';

export const VOCABULARIES: readonly Vocabulary[] = [ENGLISH, CHINESE, JAPANESE];
