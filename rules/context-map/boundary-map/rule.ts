import { cite, countOf, defineRule, excerpt, type Facts, listOf } from '../../../core/unstable.js';
import { adviceOf } from '../../environment/shared/advice.js';
import { findGenerated } from '../../quality-gates/shared/generated.js';
import { guideOf } from '../shared/entrypoints.js';
import { undescribedEntries } from '../shared/near-misses.js';
import { readingOf } from '../shared/reading.js';
import { readDependencyMaps } from './dependency-maps.js';
import { readGeneratedNotes } from './generated-notes.js';
import { readMap } from './map.js';

const FEWEST_RESPONSIBILITIES = 3;
/** Maps name the main modules and leave out the long tail, so well under all of the source is enough. */
const MAIN_SOURCE = 1 / 3;

export default defineRule({
  meta: {
    kind: 'submetric',
    capability: 'context-map',
    family: 'agent-entrypoint',
    submetric: {
      id: '1.2',
      title: 'Context and boundary map',
      levels: {
        1: 'Guidance does not map the repository.',
        2: 'It lists folders or modules, but not what they do, or only for a small part of the source.',
        3: 'It says what at least three existing folders, modules or files do, and they cover the main source.',
        4: 'It also says which committed files are generated or must not be edited by hand.',
        5: 'A text diagram, a table or a section also shows how the main modules depend on each other.',
      },
      searches: { 5: { in: ['guidance'] } },
    },
    docs: {
      description: 'Guidance says which part of the repository does what, and which parts to leave alone.',
      details:
        'A map can be a list, a table, a drawn tree, a run of headings or plain prose. Only names that exist count. ' +
        'Together they must account for a third of the source files; a described file stands for its folder. ' +
        'Words that are repeated for every folder explain none.',
    },
    messages: {
      noMap: {
        message: 'Guidance has no map of the repository.',
        cost: 'An agent searches the whole tree to find where a change belongs.',
        repair: 'In {{guide}}, say in a line each what three or more main folders or files do{{examples}}.',
        example: '- `{{area}}`: what it is responsible for, in your own words',
      },
      noResponsibilities: {
        message: 'Guidance lists parts of the repository, but explains fewer than three of them.',
        cost: 'An agent has to open each folder to learn what belongs there.',
        repair: 'In {{guide}}, say in a line each what three or more main folders or files do{{examples}}.',
        example: '- `{{area}}`: what it is responsible for, in your own words',
      },
      smallPart: {
        message: 'The parts that guidance explains hold {{percent}}% of the source files.',
        cost: 'For most changes, the map does not say where to start.',
        repair: 'Add the folders with the most source{{examples}} to {{guide}}, each with a line on what it does.',
      },
      noGeneratedNote: {
        message: 'Guidance does not say which committed files are generated or must not be edited by hand.',
        cost: 'An agent may edit output that the next run of a generator overwrites.',
        repair: 'Say in {{guide}} that {{generated}} must not be edited by hand, and which tool writes it.',
        example: 'Never edit `{{generated}}` by hand: it is generated.',
      },
      noDependencyMap: {
        message: 'No diagram, table or section shows how the main modules depend on each other.',
        cost: 'An agent cannot tell what else a change affects, or which imports are off limits.',
        repair: 'Add a section to {{guide}} that shows which of {{modules}} uses which.',
        example: '## Module dependencies\n- `{{area}}` depends on `…`.\n- `{{otherArea}}` depends on `…`.',
      },
    },
  },
  check(context) {
    const reading = readingOf(context.facts);
    const found = readMap(context.facts);
    const { entries, coverage, uncovered } = found;
    const examples = uncovered.length > 0 ? ` (such as ${listOf(uncovered.slice(0, 3))})` : '';
    const data = { ...adviceOf(context.facts), examples, guide: guideOf(context.facts) };
    const [first] = entries;
    if (!first) return context.gap(3, { messageId: 'noMap', data });

    const { location } = first;
    context.award(2, [cite(first, `Guidance lists ${countOf(entries.length, 'part')} of the repository.`)]);
    const described = entries.filter((entry) => entry.described);
    const percent = Math.floor(coverage * 100);
    if (described.length < FEWEST_RESPONSIBILITIES)
      return context.gap(3, { messageId: 'noResponsibilities', location, data, rejected: undescribedEntries(entries) });
    if (coverage < MAIN_SOURCE) return context.gap(3, { messageId: 'smallPart', location, data: { ...data, percent } });

    const map = [
      cite(first, `Guidance explains ${countOf(described.length, 'part')}, with ${percent}% of the source files.`),
      ...described.slice(0, 3).map((entry) => cite(entry, `It says what ${entry.path} is for.`)),
    ];
    context.award(3, map);

    const [note] = readGeneratedNotes(reading, found);
    if (!note) {
      const paths = generatedPaths(context.facts);
      // Nobody should be told to mark files that the repository does not have.
      if (!paths[0]) return;
      const named = { ...data, generated: paths[0] };
      return context.gap(4, { messageId: 'noGeneratedNote', location, data: named });
    }
    const marked = [cite(note, `It marks files as generated or off limits: "${excerpt(note.text)}"`), ...map];
    context.award(4, marked);

    const [dependencies] = readDependencyMaps(reading, found);
    if (!dependencies) {
      const holders = described.toSorted((a, b) => reading.places.sourceIn(b.path) - reading.places.sourceIn(a.path));
      const modules = listOf(holders.slice(0, 3).map(({ path }) => path));
      return context.gap(5, { messageId: 'noDependencyMap', location, data: { ...data, modules } });
    }
    context.award(5, [cite(dependencies, `"${excerpt(dependencies.text)}" shows how the modules relate.`), ...marked]);
  },
});

const generatedPaths = (facts: Facts): string[] =>
  [...findGenerated(facts), ...facts.environment.lockfiles.map(({ location }) => location)].map(({ path }) => path);
