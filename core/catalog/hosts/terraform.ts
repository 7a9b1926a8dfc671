import { withoutComments } from '../../syntax/comments.js';
import type { Files } from '../../syntax/files.js';
import { lineMatching } from '../../text.js';
import type { BranchRule } from './types.js';

/** The branch rules that a host's Terraform provider is given. */
export function terraformRules(files: Files, provider: string): BranchRule[] {
  const resource = new RegExp(`^resource "${provider}_\\w{0,20}(?:branch_p|ruleset|approval_rule)`, 'm');
  return files.own
    .filter((path) => path.endsWith('.tf') && /git(?:hub|lab)|branch|repo|rule|protect|(?:^|\/)main\.tf$/i.test(path))
    .flatMap((path) => {
      const text = withoutComments(files.peek(path) ?? '', 'whole-line');
      const line = lineMatching(text, resource);
      if (!line) return [];
      const requiresOwners = /require_code_owner_reviews? *= *true/.test(text);
      const requiresChecks = /required_status_checks|policy_build_validation/.test(text);
      const counts = /(?:approving_review_count|approvals_required|reviewer_count) *= *[1-9]/.test(text);
      const location = { path, line };
      return [
        {
          title: 'A Terraform branch rule',
          location,
          requiresChecks,
          requiresOwners,
          requiresApproval: requiresOwners || counts,
        },
      ];
    });
}
