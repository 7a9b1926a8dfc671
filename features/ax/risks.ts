import { isCiPath } from '../../core/catalog/ci/questions.js';
import type { Knowledge } from '../../core/catalog/knowledge.js';
import type { Impact } from '../../core/facts/impact/types.js';
import type { Risk } from '../../core/model/experience.js';
import { wordsIn } from '../../core/syntax/words.js';

/** Words in a path, or two in a row. Those with a common second sense, such as "token" or "session", are left out. */
const RISK_WORDS: readonly [Risk, string][] = [
  [
    'authentication',
    'auth authn authz oauth oauth2 oidc saml sso jwt rbac login logout signin authentication authenticate ' +
      'authenticator authorization authorize sign-in access-control',
  ],
  ['payments', 'payment payments billing invoice invoices refund refunds payout payouts stripe paypal alipay'],
  ['migrations', 'migrations alembic flyway liquibase db-migrate db-migration db-schema'],
  [
    'secrets',
    'secret secrets credential credentials password passwords keychain keyring keystore vault encryption ' +
      'api-key api-keys private-key access-token',
  ],
];
const RISK_OF_WORD = new Map(RISK_WORDS.flatMap(([risk, words]) => words.split(' ').map((word) => [word, risk])));

export function risksOf(path: string, impact: Impact, { ciReaders }: Knowledge): Risk[] {
  const words = wordsIn(path);
  const phrases = words.flatMap((word, index) => [word, `${word}-${words[index + 1]}`]);
  const risks = new Set(phrases.flatMap((phrase) => RISK_OF_WORD.get(phrase) ?? []));
  if (isCiPath(path, ciReaders)) risks.add('ci');
  if (impact.isGenerated(path)) risks.add('generated');
  return [...risks].sort();
}
