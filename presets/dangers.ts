// What counts as a danger is a verdict, so it lives with the rules. Features are handed the list.
export { dangersOf } from '../rules/change-safety/shared/dangers/dangers.js';
