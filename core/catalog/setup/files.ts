import { baseName } from '../../paths.js';

const DECLARING_NAME =
  /compose|dockerfile|devcontainer|^(?:makefile|justfile|procfile|brewfile)|taskfile|mise|^action\./i;
const DECLARING_ENDING =
  /\.(?:md|mdx|rst|adoc|nix|sh|example|sample|template)$|^(?:readme|package\.json|devbox\.json)/i;

/** Whether a contributor would learn of a need in this file, or have it met there. */
export const canDeclareNeeds = (path: string): boolean =>
  DECLARING_NAME.test(baseName(path)) || DECLARING_ENDING.test(baseName(path));

/** Settings beside a framework's own, with which development may override them. */
export const OVERRIDING_SETTINGS = /^application-|^local_|_local\./;
