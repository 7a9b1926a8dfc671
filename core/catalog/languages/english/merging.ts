import type { Vocabulary } from '../types.js';

const CHECKS = 'ci|check|checks|test|tests|pipeline|pipelines|build|builds|workflows|jobs';
const MERGE = 'merg*|land|lands|landed|landing';

/** How guidance speaks of getting a change in, and out again. */
export const ENGLISH_MERGING: Vocabulary['phrases'] = {
  'merge-requirement': [
    `${CHECKS} ... pass*|green|succeed* ... before|to|for ... ${MERGE}`,
    `pass|passes|passing|green ... ${CHECKS} ... before|to ... ${MERGE}`,
    `approv*|review|reviewed|reviews|sign-off|lgtm ... before|prior ... ${MERGE}`,
    `approv*|review|reviews ... required|needed ... ${MERGE}`,
    `before ... ${MERGE} ... must|need*|require* ... pass*|green|approv*|review*`,
    `${MERGE} ... once|after|until|unless|when ... approv*|pass|passes|passed|green`,
    `once|after|when ... approv*|passes|passed|green ... ${MERGE}`,
    'merge|merged if approved',
    `${MERGE} requires|needs ... approv*|review*|passing|green`,
    // In "for each block, it merges", a block is a thing and merging is what a program does.
    'block|blocks|blocked|prevent|prevents ... merge|merged|merging|land|landed|landing',
    'block|blocks|prevent|prevents merges',
    'block|blocks|prevent|prevents all|any|pr merges',
    'required status check|checks',
    `must|should pass|succeed ... before|for|to ... ${MERGE}`,
    `required to pass ... before ... ${MERGE}`,
    `review|approval is ... required|mandatory ... ${MERGE}`,
    'accepted|merged only ... passing|approv*|green',
    'pr|prs|mr|mrs|request|requests|change|changes must be approved',
    'pr|prs|mr|mrs|request|requests ... require|requires|need|needs ... approval|approvals|approving',
  ],
  rollback: [
    'rollback|rollbacks|roll-back|yank|yanking|unpublish*',
    'roll|rolls|rolled|rolling back',
    'roll it|them back',
    'revert*|undo*|retract* ... release|releases|deploy*|version',
    'redeploy|restore ... previous|last|earlier',
  ],
  'contribution-flow': [
    'fork|clone|branch|commit|commits|push|rebase|pr|prs|issue|maintainer',
    'pull|merge request|requests',
  ],
};
