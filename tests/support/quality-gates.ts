/** A GitHub workflow with one job. A step is a shell line, or its own YAML when it starts with a key. */
export function workflow(steps, on = 'pull_request') {
  const lines = steps.map((step) => `      - ${/^[a-z-]+: /.test(step) ? step : `run: ${step}`}`);
  const text = `on: ${on}\njobs:\n  verify:\n    runs-on: ubuntu-latest\n    steps:\n${lines.join('\n')}\n`;
  return { '.github/workflows/ci.yml': text };
}

export const tolerated = (command) => `run: ${command}\n        continue-on-error: true`;

export const scripts = (entries) => ({ 'package.json': JSON.stringify({ name: 'ledger', scripts: entries }, null, 2) });

export const ON_MAIN = '{ push: { branches: [main] } }';

export const PYTHON = { 'pyproject.toml': '[project]\nname = "ledger"\n', 'ledger/__init__.py': 'RATE = 2\n' };

export const ELSEWHERE = {
  '.github/workflows/shared.yml': 'on: pull_request\njobs:\n  all:\n    uses: acme/ci/.github/workflows/all.yml@v1\n',
};
