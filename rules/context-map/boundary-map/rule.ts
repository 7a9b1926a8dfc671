import { cite, countOf, defineRule, excerpt, listOf } from '../../../core/unstable.js';
import { guideOf } from '../shared/entrypoints.js';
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
        'Together they must account for a third of the source files; a described file stands for its folder.',
    },
    messages: {
      noMap: {
        message: 'Guidance has no map of the repository.',
        cost: 'An agent searches the whole tree to find where a change belongs.',
        repair: 'List the main folders{{examples}} in {{guide}}, each with a line on what it does.',
      },
      noResponsibilities: {
        message: 'Guidance lists parts of the repository, but explains fewer than three of them.',
        cost: 'An agent has to open each folder to learn what belongs there.',
        repair: 'In {{guide}}, say in one line what each main folder{{examples}} does.',
      },
      smallPart: {
        message: 'The parts that guidance explains hold {{percent}}% of the source files.',
        cost: 'For most changes, the map does not say where to start.',
        repair: 'Add the folders with the most source{{examples}} to {{guide}}, each with a line on what it does.',
      },
      noGeneratedNote: {
        message: 'Guidance does not say which committed files are generated or must not be edited by hand.',
        cost: 'An agent may edit output that the next run of a generator overwrites.',
        repair: 'If any committed files are generated or must not be edited by hand, name them in {{guide}}.',
      },
      noDependencyMap: {
        message: 'No diagram, table or section shows how the main modules depend on each other.',
        cost: 'An agent cannot tell what else a change affects, or which imports are off limits.',
        repair: 'Show which module uses which, in a short section or text diagram that {{guide}} holds or links to.',
      },
    },
  },
  check(context) {
    const reading = readingOf(context.facts);
    const found = readMap(context.facts);
    const { entries, coverage, uncovered } = found;
    const examples = uncovered.length > 0 ? ` (such as ${listOf(uncovered.slice(0, 3))})` : '';
    const data = { examples, guide: guideOf(context.facts) };
    const [first] = entries;
    if (!first) return context.gap(3, { messageId: 'noMap', data });

    const { location } = first;
    context.award(2, [cite(first, `Guidance lists ${countOf(entries.length, 'part')} of the repository.`)]);
    const described = entries.filter((entry) => entry.described);
    const percent = Math.floor(coverage * 100);
    if (described.length < FEWEST_RESPONSIBILITIES)
      return context.gap(3, { messageId: 'noResponsibilities', location, data });
    if (coverage < MAIN_SOURCE) return context.gap(3, { messageId: 'smallPart', location, data: { ...data, percent } });

    const map = [
      cite(first, `Guidance explains ${countOf(described.length, 'part')}, with ${percent}% of the source files.`),
      ...described.slice(0, 3).map((entry) => cite(entry, `It says what ${entry.path} is for.`)),
    ];
    context.award(3, map);

    const [note] = readGeneratedNotes(reading, found);
    if (!note) return context.gap(4, { messageId: 'noGeneratedNote', location, data });
    const marked = [cite(note, `It marks files as generated or off limits: "${excerpt(note.text)}"`), ...map];
    context.award(4, marked);

    const [dependencies] = readDependencyMaps(reading, found);
    if (!dependencies) return context.gap(5, { messageId: 'noDependencyMap', location, data });
    context.award(5, [cite(dependencies, `"${excerpt(dependencies.text)}" shows how the modules relate.`), ...marked]);
  },
});
