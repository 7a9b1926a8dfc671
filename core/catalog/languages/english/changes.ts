import type { Vocabulary } from '../types.js';
import { CHANGE, CHANGING } from './topics.js';

const CHANGED = 'changed|modified|edited|added|updated|touched|altered|renamed|removed|bumped';
const WHEN = 'after|when|whenever|if|once|anytime';

/** How guidance speaks of changing the code. */
export const ENGLISH_CHANGES: Vocabulary['phrases'] = {
  'on-change': [
    `${WHEN}|before|for ${CHANGING}`,
    `${WHEN}|time you|you've|you're|we ${CHANGE}|${CHANGED}|${CHANGING}`,
    `${WHEN}|time you|you've|you're|we * ${CHANGE}|${CHANGED}|${CHANGING}`,
    `${WHEN} ... changes|change|${CHANGED}|edits|modifications$`,
    `${WHEN} ... or|and ... changes|change|${CHANGED}$`,
    `${WHEN} ... changes|change|edits|modifications to|in|for|run|touches|affects`,
    `${WHEN} ... is|are|was|were|been ${CHANGED}`,
    'for|on|after *|`…` changes|edits',
    'for|on|after * * changes|edits',
    'changes|edits|modifications to|in|under|touching|affecting',
    'any|every|each|a change|edit to|in|under `…`',
    `^${CHANGING}|${CHANGED}`,
    'when|if ... working|work on|in',
    '^* changes|edits$',
    '^* * changes|edits$',
    '^* changes|edits →|->|require|need|must',
    `^to ${CHANGE} a|an`,
    'run `…` to validate|verify|test|check *|`…` changes',
    'if|when your|a|the pr|patch|commit changes|touches|adds|modifies|affects',
  ],
  'any-change': [
    'make|makes|making|made changes|edits$',
    'make|makes|making|made changes|edits run|always|please',
    'a|any|all|every|each|most|your|code|the|these|those|some|anything|something change|changes|edits$',
    'any|all|every|each|your|code change|changes|edits run|always|please|are|must|should',
    'changes|change to|in the|this code|codebase|source|project|repo|repository',
    'changing|modifying|editing|change|modify|edit code|anything|files$',
    'changing|modifying|editing|change|modify|edit the|any code|source|file|files$',
    'after changes|edits|editing$',
    'significant|substantial|major|minor|big|bigger|large|larger|small|non-trivial|nontrivial changes|edits$',
    `${WHEN} code ... or|and ... change|changes$`,
    'intentional|intended|latest|recent|local changes$',
    'verifying|testing|reviewing|validating|contribute|submit|propose changes',
    'make|making your|the changes in',
    'submitting|proposing|committing|pushing|breaking changes',
    'creating|adding ... token|account|key|issue',
    '^commit|push|test|verify|accept|review|apply|watch|see ... changes$',
    'add|adding|change|changing a|new|any feature|features|code|functionality',
    'add|adding a new feature',
    'creating|create|opening|writing|updating a|your pr|commit|fork|branch|pull|merge',
  ],
  edit: [`^${CHANGE}|implement|register|define|write|declare|wire|export|extend|put|copy|apply|regenerate`],
  touch: ['chang*|modif*|edit*|touch*|alter*|delet*'],
  procedure: [`^to ${CHANGE}`, `order|steps to ${CHANGE}`],
};
