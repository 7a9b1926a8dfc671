import { test } from 'uvu';
import { lines, runnerTests } from './support.js';

const runner = runnerTests(test);
const session = (name, ...body) => ['@nox.session', `def ${name}(session):`, ...body.map((line) => `    ${line}`)];

runner(
  'nox, with sessions in other files',
  {
    'noxfile.py': lines(
      'import nox',
      'from sessions import lint',
      'import acme',
      ...session('docs', 'acme.build(session)'),
    ),
    'sessions.py': lines('import nox', ...session('lint', 'session.run("ruff", "check")')),
  },
  {
    'nox -s lint': ['ruff check'],
    'nox -s docs': ['opaque acme.build'],
    'nox -s other': ['nox -s other', 'opaque other'],
  },
);

runner(
  'nox, read to its end',
  {
    'noxfile.py': lines(
      'import nox',
      'PATHS = ["src", "tests"]',
      ...session(
        'lint',
        '"""Do not session.run("black")."""',
        'session.run(',
        '  "ruff",  # fast',
        '  "check", *PATHS)',
      ),
      ...session('tests', 'session.run("pytest", *session.posargs, "-q")'),
      ...session('docs', 'with session.chdir("docs"):', '    session.run("make", "html")', 'session.run("vale")'),
      ...session('later', 'session.chdir(find())', 'session.run("python", "scripts/build.py")'),
      ...session('gone', 'session.run("python", "scripts/gone.py")'),
    ),
    'docs/Makefile': lines('html:', '\tsphinx-build . out'),
  },
  {
    'nox -s lint': ['ruff check src tests'],
    'nox -s tests -- -k cart': ['pytest -k cart -q'],
    'nox -s docs': ['docs: sphinx-build . out', 'vale'],
    'nox -s later': ['opaque scripts/build.py'],
    'nox -s gone': ['missing-file scripts/gone.py'],
    'nox -s other': ['missing-task other'],
  },
);

runner(
  'Invoke',
  {
    'tasks.py': lines(
      'from invoke import task',
      '@task',
      'def soft(c):',
      '    c.run("mypy .",',
      '          warn=True)',
      '@task',
      'def hard(c):',
      '    result = c.run("mypy .", warn=True)',
      '    raise SystemExit(result.exited)',
    ),
  },
  { 'invoke soft': ['mypy . (masked)'], 'invoke hard': ['mypy .'] },
);

runner(
  'a Python script',
  {
    'scripts/check.py': lines(
      'import sys',
      'from subprocess import check_call as must',
      'HELP = """',
      'run("black .")',
      '"""',
      'command = [sys.executable, "-m", "mypy"]',
      'command.append(target)',
      'must(command)',
      'must("ruff check".split() + ["src"])',
    ),
  },
  { 'python scripts/check.py': ['check.py', 'mypy $value', 'ruff check src'] },
);

runner(
  'a reader that only searches never says missing',
  {
    'mix.exs': lines('defp aliases do', '  [gen: ["cmd ./scripts/gen.sh"]]', 'end'),
    Rakefile: lines('task :check do', '  Checker.new.call', 'end'),
  },
  { 'mix gen': ['opaque ./scripts/gen.sh'], 'rake check': ['opaque check'] },
);

test.run();
