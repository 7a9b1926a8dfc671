// The rules that answer each keystroke in an editor. What they find in one file does not depend on which others they check.

export const QUICK_ON_DOCUMENTS: readonly string[] = ['context-map/dead-reference', 'context-map/broken-command'];

export const QUICK_ON_OTHER_FILES: readonly string[] = ['context-map/unparsable-file'];
