// The tracer against the real shell, on scripts that are ours.
import { spawnSync } from 'node:child_process';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { traceHook } from '../../../core/facts/guards/hook-trace.js';
import { factsOf } from '../../support/facts.js';
import { posixTest } from '../../support/platform.js';

const { files } = await factsOf({});
const INPUTS = ['git push --force origin', 'ls -l', 'cat api/.env', 'a\nRM  -rf /'];
const SCRIPTS = [
  'c=$(cat); [[ $c =~ git\\ push.*(--force|-f) ]] && exit 2; exit 0',
  'c=$(cat); [[ "$c" =~ "push.*force" ]] && exit 2; exit 0',
  'c=$(cat); re="^(git|cat) "; if [[ $c =~ $re ]]; then echo "${BASH_REMATCH[1]}"; fi',
  'c=$(cat); [[ $c == *.env || ! $c == [a-k]* ]] && exit 2',
  'c=$(cat); case "${c,,}" in *"rm "*-rf*|git\\ push*) exit 2;; [!c]*) echo other;; esac',
  'c=$(cat); echo "${c##*/} ${c%% *} ${#c} ${unset:-none}"',
  'grep -q "push\\|rm" && exit 2 || exit 0',
  'grep -q "push|rm" && exit 2 || exit 0',
  "grep -qiE '\\brm\\s+-[a-z]*f' && exit 2; exit 0",
  'grep -qwF -e "--force" -e ".env"',
  'grep -v git | head -1 | tr A-Z a-z',
  'set -e; grep -q push; exit 2',
  'set -e; ! grep -q push; grep -q x <<< y || true; exit 2',
  'set -eo pipefail; grep ls | cat; exit 2',
  'cat > /dev/null; grep -q . && exit 2; exit 0',
  'cat | while read -r line; do [ "$line" = a ] && exit 2; done; exit 0',
  'while IFS= read -r line; do [ "$line" = a ] && exit 2; done; exit 0',
  'f() { local v=2; [[ $1 == ls* ]] && return $v; return 0; }; v=1; f "$(cat)"; echo $? $v',
  'for w in $(cat); do [ "$w" = git ] && continue; printf "%s," "$w"; [ "$w" = push ] && break; done',
  'c=$(grep push); if [ -n "$c" ]; then echo no >&2; exit 2; fi',
  'c=$(grep push) || exit 3; (exit 4); echo $?',
  '[ -z "$TOOL_INPUT" ] && exit 0; exit 2',
];

for (const text of SCRIPTS) {
  posixTest(`ends as bash does: ${text}`, () => {
    for (const input of INPUTS.map((line) => `${line}\n`)) {
      const real = spawnSync('bash', ['-c', text], { input, encoding: 'utf8', env: { PATH: process.env.PATH } });
      const endings = traceHook({ text, location: { path: 'hook', line: 1 }, directory: '' }, input, files);
      assert.equal(
        endings?.map(({ status, output }) => [status, output.text]),
        [[real.status, real.stdout]],
        input,
      );
    }
  });
}

test.run();
