// How programming languages and their modules are named in prose.

const LANGUAGES = new Map([
  ...['python', 'rust', 'golang', 'java', 'kotlin', 'ruby', 'php', 'swift', 'javascript'].map(
    (name) => [name, name] as const,
  ),
  ['typescript', 'javascript'],
]);

/** The name that cannot be mistaken, for the language whose own is an everyday word. */
export const GO = 'golang';

/** The programming language that a word in lower case names. Two that are checked together count as one. */
export const languageNamed = (word: string): string | undefined => LANGUAGES.get(word);

/** Whether a tool's name in a sentence means the tool, rather than the everyday word. */
export const isTellingName = (name: string): boolean => name !== 'go';

/** How the path of a module may end, likeliest first. Elixir and Ruby keep `Shop/LineItems` in `shop/line_items`. */
export function modulePathsOf(module: string): string[] {
  const asWritten = [module, `${module}.py`];
  if (!module.split('/').every((name) => /^[A-Z]/.test(name))) return asWritten;
  const stem = `lib/${module.replace(/([a-z\d])([A-Z])/g, '$1_$2').toLowerCase()}`;
  return [...asWritten, stem, `${stem}.ex`, `${stem}.rb`];
}

const COMMONPLACE =
  /^(?:any|unknown|main|master|TODO|print|console\.log|--force|--no-verify|git (?:push|rebase|merge|commit)\b.*)$/;
const VERSION_NUMBER = /^v?\d+\.\d+\.\d+$/;

/** A code span that advice for any repository has too. */
export const isCommonplace = (code: string): boolean => COMMONPLACE.test(code) || VERSION_NUMBER.test(code);
