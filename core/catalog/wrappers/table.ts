import type { Wrapper } from './types.js';

const UV_OPTIONS = `--with --with-editable --with-requirements --python -p --package --group --only-group --no-group
  --extra --no-extra --project --env-file --from --index --index-url --default-index --resolution --exclude-newer
  --config-file --color --cache-dir --prerelease --python-preference --no-install-package -w -c --constraints`;
const CONTAINER_OPTIONS = `-e --env --env-file -v --volume -w --workdir -u --user -p --publish --name --network --net
  --platform --entrypoint --mount --add-host --cap-add --security-opt -l --label --pull -m --memory --cpus --shm-size
  -f --file --profile --project-name --project-directory --gpus --device --tmpfs --ulimit -h --hostname --link`;

const namesModule = (argv: readonly string[]) => argv.slice(2).some((word) => /^[\w-]+\.[a-z]+\/./.test(word));

export const WRAPPERS: readonly Wrapper[] = [
  // The shell and the system
  { commands: ['env'], valued: '-u --unset', directory: '-C --chdir' },
  { commands: ['command'], unless: '-v -V' },
  { commands: ['sudo', 'doas'], valued: '-u -g --user --group' },
  { commands: ['time', 'nice', 'ionice', 'nohup', 'stdbuf', 'setsid', 'exec', 'call'], valued: '-n -f -o -e -c' },
  { commands: ['chronic', 'unbuffer', 'caffeinate', 'dbus-run-session', 'valgrind', 'catchsegv', 'winpty', 'xcrun'] },
  { commands: ['timeout', 'gtimeout'], valued: '-s -k --signal --kill-after', skip: 1 },
  { commands: ['flock'], valued: '-w -E', skip: 1 },
  { commands: ['retry'], valued: '-t -d --times --delay', after: '--' },
  { commands: ['xvfb-run', 'xvfb-maybe'], valued: '-s -n -e -f --server-args --server-num' },
  { commands: ['xargs'], valued: '-n -P -I -L -d -a -s -E --max-args --max-procs' },
  { commands: ['find'], after: '-exec -execdir', needsMarker: true },
  { commands: ['fd', 'fdfind'], after: '-x -X --exec --exec-batch', needsMarker: true },
  // Environments and secrets
  { commands: ['cross-env', 'cross-env-shell'] },
  {
    commands: ['dotenv run', 'dotenvx run', 'dotenv', 'env-cmd'],
    valued: '-e -f -v -c --env-file --file',
    after: '--',
  },
  { commands: ['doppler run', 'op run', 'infisical run', 'aws-vault exec', 'chamber exec'], after: '--' },
  { commands: ['nix develop', 'nix shell'], after: '-c --command', needsMarker: true },
  { commands: ['nix run'], packages: true },
  { commands: ['nix-shell'], valued: '-p -A', shell: '--run --command' },
  { commands: ['mise exec', 'mise x', 'flox activate'], after: '--', needsMarker: true },
  { commands: ['direnv exec', 'rustup run'], skip: 1 },
  {
    commands: ['asdf exec', 'rbenv exec', 'pyenv exec', 'devenv shell', 'devbox run', 'opam exec', 'corepack'],
    packages: true,
  },
  { commands: ['volta run', 'fnm exec'], valued: '--node --npm --yarn --using' },
  { commands: ['conda run', 'mamba run', 'micromamba run'], valued: '-n -p --name --prefix', directory: '--cwd' },
  // JavaScript
  {
    commands: ['npx', 'pnpx', 'bunx', 'bun x', 'npm exec', 'npm x', 'pnpm dlx', 'yarn dlx'],
    valued: '-p --package -w --workspace',
    shell: '-c --call',
    packages: true,
  },
  { commands: ['nyc', 'c8'], valued: '-r --reporter -x --exclude -n --include -o --lines --branches --functions' },
  // Python
  { commands: ['uv run', 'uv tool run', 'uvx'], valued: UV_OPTIONS, directory: '--directory', packages: true },
  { commands: ['pipx run'], valued: '--spec --python', packages: true },
  { commands: ['poetry run', 'rye run'], valued: '-P --project', directory: '-C --directory' },
  {
    commands: ['coverage run'],
    valued: '--source --rcfile --omit --include --data-file --context --concurrency',
    packages: true,
  },
  // Other ecosystems
  { commands: ['bundle exec', 'bundler exec', 'composer exec', 'stack exec', 'cabal exec', 'carton exec'] },
  { commands: ['go run'], valued: '-modfile -tags -ldflags -mod', packages: true, when: namesModule },
  { commands: ['go tool'], valued: '-modfile', packages: true },
  { commands: ['fvm exec'] },
  { commands: ['fvm', 'puro'], when: (argv) => argv[1] === 'flutter' || argv[1] === 'dart' },
  { commands: ['dotnet tool run', 'mint run'] },
  { commands: ['dotnet-coverage collect'], valued: '-f -o -s --output --output-format --settings' },
  // Containers
  {
    commands: ['docker', 'podman', 'docker compose', 'podman compose', 'docker-compose'].flatMap((program) => [
      `${program} run`,
      `${program} exec`,
    ]),
    valued: CONTAINER_OPTIONS,
    skip: 1,
    elsewhere: true,
  },
  { commands: ['devcontainer exec'], valued: '--workspace-folder --config', elsewhere: true },
];
