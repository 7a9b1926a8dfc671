import { baseName } from '../../../paths.js';
import { does, doesWith, formatter, linter, printingFormatter, testRunner } from '../rows.js';
import type { Invocation, ToolEntry } from '../types.js';
import { autopep8 } from './autopep8.js';
import { bandit } from './bandit.js';
import { black } from './black.js';
import { djlint } from './djlint.js';
import { flake8 } from './flake8.js';
import { importLinter } from './import-linter.js';
import { isort } from './isort.js';
import { mypy } from './mypy.js';
import { pdm } from './pdm.js';
import { pip } from './pip.js';
import { poetry } from './poetry.js';
import { pylint } from './pylint.js';
import { pyrefly } from './pyrefly.js';
import { pyright } from './pyright.js';
import { pytest } from './pytest.js';
import { ruff } from './ruff.js';
import { safety } from './safety.js';
import { tach } from './tach.js';
import { ty } from './ty.js';
import { uv } from './uv.js';
import { yapf } from './yapf.js';

const FRAMEWORK_SCRIPTS = ['manage.py', 'setup.py'];

function programBehindPython({ argv }: Invocation): readonly string[] | undefined {
  const script = argv.findIndex((word) => FRAMEWORK_SCRIPTS.includes(baseName(word)));
  if (script !== -1) return argv.slice(script);
  return argv.includes('-m') ? argv.slice(argv.indexOf('-m') + 1) : undefined;
}

const django = (...commands: string[]): string =>
  commands.flatMap((command) => [`manage.py ${command}`, `django-admin ${command}`, `django ${command}`]).join(',');

export const PYTHON: readonly ToolEntry[] = [
  ruff,
  flake8,
  pylint,
  mypy,
  pyright,
  ty,
  black,
  isort,
  bandit,
  importLinter,
  pytest,
  pyrefly,
  pip,
  uv,
  poetry,
  pdm,
  tach,
  safety,
  autopep8,
  yapf,
  djlint,

  does([], 'python', { standsFor: programBehindPython }),
  does(
    'install',
    `pip-sync, pipenv install, pipenv sync, rye sync, hatch env create, pixi install, conda env create,
    conda install, conda env update, mamba env create, micromamba create, setup.py develop, setup.py install,
    maturin develop, venv`,
  ),
  doesWith('upload', 'publish', 'setup.py'),
  does(
    'build',
    `build, pyproject-build, hatch build, flit build, maturin build, cibuildwheel, setup.py build,
    setup.py build_ext, setup.py sdist, setup.py bdist_wheel, pyinstaller`,
  ),
  does(
    'publish',
    `twine upload, hatch publish, flit publish, rye publish, maturin publish, maturin upload, anaconda upload`,
  ),
  does('clean', 'hatch clean, setup.py clean, pyclean'),
  testRunner(`unittest, nose2, nosetests, trial, stestr run, hatch test, doctest, setup.py test, ${django('test')}`, {
    filters: '-k',
  }),
  testRunner('behave, robot', { layer: 'end-to-end' }),
  does('test', 'schemathesis run, molecule test', { layer: 'integration' }),
  ...formatter('hatch fmt, usort format, ufmt format', '--check, --check-only, --diff'),
  ...printingFormatter('autoflake, docformatter', '-i, --in-place', '--diff, -d, --check, --exit-code'),
  does(
    'fix',
    'pyupgrade, django-upgrade, reorder-python-imports, add-trailing-comma, pyproject-fmt, blacken-docs, nbstripout',
  ),
  linter(
    `pycodestyle, pyflakes, pydocstyle, pydoclint, prospector, pylama, vulture, deptry, interrogate, refurb,
    check-manifest, validate-pyproject, twine check, slotscheck, ${django('check')}`,
    '--fix, --reformat',
  ),
  does('type-check', 'pyre check, pytype, zuban check'),
  does('api-check', 'griffe check'),
  does('sast', 'dlint'),
  does('dependency-audit', 'pip-audit, pip_audit, pipenv check, uv-secure'),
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
