import { baseName } from '../../../paths.js';
import { does, doesWith, formatter, idle, linter, printingFormatter, testRunner } from '../rows.js';
import { ruffChecks } from '../settings.js';
import type { Invocation, ToolRow } from '../types.js';

const FRAMEWORK_SCRIPTS = ['manage.py', 'setup.py'];

function programBehindPython({ argv }: Invocation): readonly string[] | undefined {
  const script = argv.findIndex((word) => FRAMEWORK_SCRIPTS.includes(baseName(word)));
  if (script !== -1) return argv.slice(script);
  return argv.includes('-m') ? argv.slice(argv.indexOf('-m') + 1) : undefined;
}

const django = (...commands: string[]): string =>
  commands.flatMap((command) => [`manage.py ${command}`, `django-admin ${command}`, `django ${command}`]).join(',');

export const PYTHON: readonly ToolRow[] = [
  does([], 'python', { standsFor: programBehindPython }),
  doesWith('--check, --locked', 'lint', 'uv lock, poetry lock, pdm lock'),
  does(
    'install',
    `pip install, pip-sync, uv sync, uv pip install, uv pip sync, uv venv, poetry install, poetry sync, pdm install,
    pdm sync, pipenv install, pipenv sync, rye sync, hatch env create, pixi install, conda env create, conda install,
    conda env update, mamba env create, micromamba create, setup.py develop, setup.py install, maturin develop, venv`,
  ),
  doesWith('upload', 'publish', 'setup.py'),
  does(
    'build',
    `build, pyproject-build, uv build, poetry build, pdm build, hatch build, flit build, maturin build, cibuildwheel,
    setup.py build, setup.py build_ext, setup.py sdist, setup.py bdist_wheel, pyinstaller, pip wheel`,
  ),
  does(
    'publish',
    `twine upload, uv publish, poetry publish, pdm publish, hatch publish, flit publish, rye publish, maturin publish,
    maturin upload, anaconda upload`,
  ),
  does('clean', 'hatch clean, setup.py clean, pyclean'),

  testRunner('pytest, ptw', { filters: '-k, --lf, --last-failed' }),
  testRunner(`unittest, nose2, nosetests, trial, stestr run, hatch test, doctest, setup.py test, ${django('test')}`, {
    filters: '-k',
  }),
  testRunner('behave, robot', { layer: 'end-to-end' }),
  does('test', 'schemathesis run, molecule test', { layer: 'integration' }),

  ...formatter(
    'ruff format, black, isort, hatch fmt, usort format, ufmt format, uv format',
    '--check, --check-only, --diff',
  ),
  ...printingFormatter('yapf, autopep8, autoflake, docformatter', '-i, --in-place', '--diff, -d, --check, --exit-code'),
  does(
    'fix',
    'pyupgrade, django-upgrade, reorder-python-imports, add-trailing-comma, pyproject-fmt, blacken-docs, nbstripout',
  ),
  idle('ruff clean, ruff rule, ruff server, ruff config, ruff analyze'),
  doesWith('--fix-only', 'fix', 'ruff'),
  linter('ruff check, ruff', '--fix', ruffChecks),
  linter(
    `flake8, pylint, pycodestyle, pyflakes, pydocstyle, pydoclint, prospector, pylama, vulture, deptry, interrogate,
    refurb, djlint, check-manifest, validate-pyproject, poetry check, twine check, slotscheck, ${django('check')}`,
    '--fix, --reformat',
  ),
  does(
    'type-check',
    `mypy, dmypy run, pyright, basedpyright, ty check, pyrefly check, pyre check, pytype, stubtest, mypy.stubtest,
    zuban check`,
  ),
  does('architecture-check', 'lint-imports, import-linter lint, tach check'),
  does('api-check', 'griffe check'),
  does('sast', 'bandit, dlint'),
  does('dependency-audit', 'pip-audit, pip_audit, safety check, safety scan, pipenv check, uv audit, uv-secure'),
  does('generate', 'datamodel-codegen, grpc_tools.protoc, stubgen, cython, cythonize, pybabel extract'),
  doesWith('--check', 'drift-check', 'cog, cogapp'),
  doesWith('-r', 'generate', 'cog, cogapp'),

  doesWith('--check', 'migration-check', django('makemigrations', 'migrate')),
  does('migration-check', `alembic check, flask db check, ${django('lintmigrations')}`),
  does('migrate', `alembic upgrade, flask db upgrade, aerich upgrade, yoyo apply, ${django('migrate')}`),
  does('reset', django('flush', 'loaddata', 'reset_db')),
  does(
    'run',
    `uvicorn, gunicorn, hypercorn, daphne, granian, flask run, fastapi dev, fastapi run, streamlit run, celery,
    langgraph dev, http.server, torchrun, ${django('runserver')}`,
  ),
];
