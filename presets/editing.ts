// The rules that answer each keystroke in an editor. Each judges a file alike, whichever others it checks.

export const QUICK_ON_DOCUMENTS: readonly string[] = ['context-map/dead-reference', 'context-map/broken-command'];

export const QUICK_ON_OTHER_FILES: readonly string[] = ['context-map/unparsable-file'];
