// Words that show a guard to be about something that can do harm in any repository.
import { wordSet } from '../../text.js';

const PROGRAMS =
  wordSet(`rm rmdir del rd remove unlink shred dd mkfs fdisk diskutil truncate mv chmod chown sudo su doas
  kill pkill killall shutdown reboot systemctl launchctl crontab mount eval exec sh bash zsh powershell pwsh
  curl wget nc ncat netcat telnet ftp sftp ssh scp rsync ngrok gh glab docker podman kubectl helm terraform tofu pulumi
  ansible aws az gcloud gsutil doctl vercel netlify wrangler fly flyctl heroku firebase supabase psql mysql mongo
  mongosh redis sqlite3 dropdb env printenv gpg vault op security sed tee brew apt npx pip`);
const ACTIONS = wordSet(`push force reset clean rebase merge commit checkout restore switch stash amend tag add verify
  branch config publish release deploy destroy delete drop wipe purge prune migrate apply install uninstall upload login
  prod production dangerous destructive`);
const SECRETS = /secret|credential|passw|token|private|\bkeys?\b|api.?key|keystore|id_(?:rsa|ed25519)|tfstate|tfvars/i;
const SECRET_FILES = /\.(?:env|pem|p12|pfx|jks|crt|netrc|npmrc|pypirc|kube|gnupg|git|vars)\b/i;
/** An agent's own tools that reach outside the repository, or start other agents. */
const REACHES_OUT = /web|fetch|\burl\b|http|browser|mcp|external|network/i;
const OTHER_TOOLS = /^(?:task|agent|skill|notebook|powershell|multiedit|write|replace|doom)|__|[(/:*]/i;

const WORD = /[a-z\d]+/g;

export function namesRisk(text: string): boolean {
  const isRisky = (word: string) => PROGRAMS.has(word) || ACTIONS.has(word);
  const words = text.toLowerCase().match(WORD) ?? [];
  return words.some(isRisky) || [SECRETS, SECRET_FILES, REACHES_OUT].some((pattern) => pattern.test(text));
}

export const namesSecret = (text: string): boolean => SECRETS.test(text) || SECRET_FILES.test(text);

/** For a tool other than the shell, the reader and the editor. */
export const isRiskyTool = (name: string): boolean => OTHER_TOOLS.test(name) || namesRisk(name);

/** What a hook uses to read the call, whatever it then refuses. */
export const HOOK_PLUMBING = /^#!.*|\bBash\b|\/dev\/\w+|\b(?:process|os)\.env\w*|\.exec\(|\.push\(|\.add\(/g;

export const RISKY_CALLS = ['rm -rf /', 'git push --force'];
