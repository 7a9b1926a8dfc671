const FILE = 'recipes.toml';

/**
 * Reads an in-house task runner: `cook check` runs the line `check = "…"` of `recipes.toml`.
 *
 * @type {import('fluency-lint').TaskRunner}
 */
export const recipes = {
  id: 'cook',
  programs: ['cook'],
  tasks: (files) =>
    files
      .toml(FILE)
      .entries()
      .map(([name, recipe]) => ({
        runner: 'cook',
        name,
        command: `cook ${name}`,
        directory: '',
        location: recipe.location,
      })),
  expand({ argv: [, name] }, files) {
    if (name === undefined) return undefined;
    const recipe = files.toml(FILE).get(name);
    if (!recipe.exists) return { steps: [], missing: [name] };
    return { steps: [{ text: recipe.string() ?? '', location: recipe.textLocation, directory: '' }] };
  },
};
