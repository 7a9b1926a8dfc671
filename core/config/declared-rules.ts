import picomatch from 'picomatch';
import { defineRule, type Rule } from '../engine/rule.js';
import type { Facts } from '../facts/types.js';
import { cite } from '../model/evidence.js';
import type { Message, Problem } from '../model/rule.js';
import type { CapabilityId, FamilyId } from '../model/taxonomy.js';
import type { Search } from '../model/unknown.js';
import type { DeclaredRule } from './types.js';

/** What a declared rule asks for. `lack` gives what is wrong, or nothing when it holds. */
interface Requirement {
  description: string;
  repair: string;
  capability: CapabilityId;
  family: FamilyId;
  lack(facts: Facts): (Pick<Problem, 'location' | 'evidence' | 'search'> & { what: string }) | undefined;
}

function fileRequirement(pattern: string): Requirement {
  const matches = picomatch(pattern.replace(/^\.?\//, '') || '*', { dot: true });
  return {
    description: `The repository has \`${pattern}\`.`,
    repair: `Add \`${pattern}\`, with real content.`,
    capability: 'context-map',
    family: 'artifact-route',
    lack({ files }) {
      const candidates = files.all.filter((path) => matches(path));
      // What cannot be read as text, such as a picture, still holds something.
      if (candidates.some((path) => files.isFile(path) && files.peek(path)?.trim() !== '')) return undefined;
      const [path] = candidates;
      return path
        ? { what: `\`${path}\` is empty.`, location: { path, line: 1 } }
        : { what: `\`${pattern}\` does not exist.` };
    },
  };
}

function sectionRequirement({ document, heading }: NonNullable<DeclaredRule['section']>): Requirement {
  const isWanted = (text: string) => text.replaceAll('`', '').trim().toLowerCase() === heading.trim().toLowerCase();
  return {
    description: `\`${document}\` has a section "${heading}".`,
    repair: `Write a section "${heading}" in \`${document}\`.`,
    capability: 'context-map',
    family: 'agent-entrypoint',
    lack({ files, guidance }) {
      const path = files.findIgnoringCase(document.replace(/^\.?\//, ''));
      if (path === undefined) return { what: `\`${document}\` does not exist.` };
      const blocks = guidance.parse(path)?.blocks ?? [];
      if (blocks.some(({ kind, section }) => kind !== 'heading' && section.some(isWanted))) return undefined;
      const bare = blocks.find(({ kind, text }) => kind === 'heading' && isWanted(text));
      const what = bare ? `The section "${heading}" is empty.` : `\`${path}\` has no section "${heading}".`;
      return { what, location: { path, line: bare?.line ?? 1 }, search: { in: ['guidance'] } };
    },
  };
}

function toolRequirement(wanted: string): Requirement {
  return {
    description: `CI runs \`${wanted}\` on proposed changes, and can fail on it.`,
    repair: `Run \`${wanted}\` in a CI job for proposed changes, and let it fail the job.`,
    capability: 'quality-gates',
    family: 'merge-acceptance',
    lack({ commands }) {
      const uses = commands.all
        .flatMap((command) => command.runs.map((run) => ({ run, command })))
        .filter(({ run }) =>
          [run.tool, run.argv.join(' '), ...run.effects].some((name) => `${name} `.startsWith(`${wanted} `)),
        );
      const beforeMerge = uses.filter(({ command }) => command.preMerge);
      if (beforeMerge.some(({ run }) => run.canFail)) return undefined;
      const { run } = beforeMerge[0] ?? uses[0] ?? {};
      const search: Search = { in: ['pre-merge'], for: [wanted] };
      if (!run) return { what: `Nothing runs \`${wanted}\`.`, search };
      const what =
        beforeMerge.length > 0 ? 'runs on proposed changes, but cannot fail them' : 'does not run on proposed changes';
      return {
        what: `\`${wanted}\` ${what}.`,
        location: run.location,
        evidence: [cite(run, `\`${run.tool}\` runs here.`)],
        search,
      };
    },
  };
}

/** Undefined unless the rule asks for exactly one thing. */
export function compileDeclaredRule(declared: DeclaredRule): Rule | undefined {
  const [requirement, another] = [
    ...(declared.file === undefined ? [] : [fileRequirement(declared.file)]),
    ...(declared.section === undefined ? [] : [sectionRequirement(declared.section)]),
    ...(declared.runsBeforeMerge === undefined ? [] : [toolRequirement(declared.runsBeforeMerge)]),
  ];
  if (!requirement || another) return undefined;

  const unmet: Message = { message: '{{message}}', cost: '{{cost}}', repair: '{{repair}}' };
  return defineRule({
    meta: {
      kind: 'problem',
      capability: declared.capability ?? requirement.capability,
      family: declared.family ?? requirement.family,
      docs: { description: requirement.description },
      messages: { unmet },
    },
    check({ facts, report }) {
      const lack = requirement.lack(facts);
      if (!lack) return;
      const data = {
        message: declared.message ? `${declared.message} ${lack.what}` : lack.what,
        cost: declared.cost ?? 'The repository departs from a rule that its team has set.',
        repair: declared.repair ?? requirement.repair,
      };
      report({ messageId: 'unmet', data, location: lack.location, evidence: lack.evidence, search: lack.search });
    },
  });
}
