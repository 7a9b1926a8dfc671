export const AUTOCORRECT = '-a, -A, -x, --autocorrect, --autocorrect-all, --auto-correct, --auto-correct-all, --fix';
