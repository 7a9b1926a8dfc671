/** A small Python project with one real test. */
export const TESTED = {
  'pyproject.toml': '[project]\nname = "sum"\n\n[tool.pytest.ini_options]\n',
  'sum/__init__.py': 'def add(a, b):\n    return a + b\n',
  'tests/test_sum.py': 'def test_adds():\n    assert add(1, 2) == 3\n',
};

/** A guide that spells out these commands. */
export const guide = (...commands) => ({ 'CONTRIBUTING.md': `# Checks\n\n\`\`\`sh\n${commands.join('\n')}\n\`\`\`\n` });

/** A workflow with one job on proposed changes. Each step is YAML, such as `run: pytest`. */
export const workflow = (job, ...steps) => ({
  [`.github/workflows/${job}.yml`]: `on: pull_request\njobs:\n  ${job}:\n    runs-on: ubuntu-latest\n    steps:\n${steps
    .map((step) => `      - ${step}\n`)
    .join('')}`,
});
