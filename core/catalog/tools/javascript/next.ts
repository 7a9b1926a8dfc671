import { does } from '../rows.js';
import { activeLines, findUpwards } from '../settings.js';

const SETTINGS = ['next.config.js', 'next.config.mjs', 'next.config.cjs', 'next.config.ts', 'next.config.mts'];

/** It fails on a type error, unless its settings say otherwise. */
export const nextBuild = does('build', 'next build', {
  refine(call, files) {
    const [types] = findUpwards(call, files, ['tsconfig.json']);
    const isStrict = types !== undefined && files.json(types).get('compilerOptions', 'strict').value === true;
    const settings = activeLines(files, findUpwards(call, files, SETTINGS)[0]);
    const ignoresErrors = settings.some((line) => /\bignoreBuildErrors\b(?!: false)/.test(line));
    return isStrict && !ignoresErrors ? { effects: ['build', 'strict-compile'] } : undefined;
  },
});
