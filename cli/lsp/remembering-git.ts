import type { Git } from '../../core/snapshot/git.js';

/** Characters and bytes of questions and answers that are kept. */
const MOST_KEPT = 64_000_000;

const sizeOf = (answer: string | string[] | Uint8Array = ''): number =>
  Array.isArray(answer) ? answer.reduce((sum, field) => sum + field.length, 0) : answer.length;

/** Git that is asked each question once. It holds until the index or a ref changes. */
export function remembering(git: Git): Git {
  function kept<T extends string | string[] | Uint8Array | undefined>(
    ask: (args: readonly string[], input?: string) => T,
  ) {
    const answers = new Map<string, T>();
    let size = 0;
    return (args: readonly string[], input?: string): T => {
      const question = [input, ...args].join('\0');
      if (answers.has(question)) return answers.get(question) as T;
      const answer = ask(args, input);
      size += question.length + sizeOf(answer);
      if (size > MOST_KEPT) {
        answers.clear();
        size = 0;
      }
      answers.set(question, answer);
      return answer;
    };
  }
  const fields = kept(git.fields);
  return {
    ...git,
    text: kept(git.text),
    bytes: kept(git.bytes),
    fields,
    fieldsLater: async (args, input) => fields(args, input),
  };
}
