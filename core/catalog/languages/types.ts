/** A meaning that a sentence or a heading of guidance can carry. */
export type Concept =
  /** Tells the reader not to do something. */
  | 'prohibition'
  /** Tells the reader always to do something. */
  | 'obligation'
  /** Tells the reader to get a person's consent first. */
  | 'ask-first'
  /** Warns that something breaks or is easy to get wrong. */
  | 'risk'
  /** Advice that would fit any repository, such as "add tests". */
  | 'generic-advice'
  /** Says that something is the output of a generator. */
  | 'generated'
  /** Forbids editing something. */
  | 'no-edit'
  /** Forbids running the command `§`. */
  | 'no-run'
  /** Wants a person's consent before the command `§` is run. */
  | 'run-with-consent'
  /** Nothing after `§` narrows what is said of it. */
  | 'outright'
  /** Says that one part uses or affects another. */
  | 'dependency'
  /** Names a change as the occasion for something: "after editing", "if you add". */
  | 'on-change'
  /** Names any occasion or purpose: "when", "before", "for". */
  | 'occasion'
  /** Tells the reader to open a document. */
  | 'consult'
  /** Tells the reader to run something. */
  | 'run'
  /** Tells the reader to add or alter something. */
  | 'edit'
  /** Says what a project is. */
  | 'description'
  /** Says what a part of the repository does or holds. */
  | 'responsibility'
  /** Sends the reader to someone for review or help. */
  | 'escalation'
  /** A team, a role or a channel. */
  | 'team'
  /** Speaks of running tests or checks. */
  | 'validation'
  /** Says that passing checks or an approval are required before merging. */
  | 'merge-requirement'
  /** Speaks of undoing a release or a deployment. */
  | 'rollback'
  /** Introduces the tools, services or credentials that must be there first. */
  | 'prerequisites'
  /** Marks an area as dangerous to change. */
  | 'high-risk'
  /** Speaks of changing something, in any form. */
  | 'touch'
  /** Hints that a tool writes something. Wider than `generated`. */
  | 'generator'
  /** Says that something is kept out of version control, or is not generated after all. */
  | 'not-committed-output'
  /** Speaks of generated code without saying which it is: "tests for generated code". */
  | 'output-in-passing'
  /** Speaks of files, rather than of values or calls. */
  | 'kept-files'
  /** Names changes at large, rather than one area or kind. */
  | 'any-change'
  /** Starts like an order. */
  | 'instruction'
  /** Points to a document without saying what for: "see also". */
  | 'vague-pointer'
  /** Describes the document itself, rather than the project. */
  | 'about-the-guide'
  /** Speaks of the direction in which modules may depend on each other. */
  | 'dependency-rule'
  /** Heads a table column of areas or kinds of change. */
  | 'area-column'
  /** Heads a table column of things to run. */
  | 'command-column'
  /** The commonest words, which show that a text is in this language. */
  | 'common-word'
  /** Limits a rule to some cases: "unless", "only when". */
  | 'exception'
  /** Names a subject that is risky in any repository, such as payments or migrations. */
  | 'sensitive-area'
  /** Names an operation that only some repositories have, such as a migration. */
  | 'operation'
  /** Says that something is kept in version control. */
  | 'committed'
  /** Names a document on whom to turn to. */
  | 'escalation-document'
  /** The two sides of an application. */
  | 'frontend'
  | 'backend'
  /** Announces the steps of a change: "to add a command". */
  | 'procedure'
  /** Speaks of forks, branches and pull requests, which every contribution goes through. */
  | 'contribution-flow'
  /** Asks the reader to do something, in a language that has no other mark of an order. */
  | 'request'
  /** The layers of tests beyond the default suite. */
  | 'integration-tests'
  | 'end-to-end-tests'
  | 'fuzz-tests'
  /** What a script says when it turns an action down. */
  | 'refusal'
  /** Limits how often an agent tries: "at most three times". */
  | 'round-limit'
  /** Speaks of the guides of other folders: "the nearest one". */
  | 'nested-guides'
  /** Speaks of a chat, in which `#name` is a channel. */
  | 'chat'
  /** Calls the maintainers a team, which names nobody in particular. */
  | 'whole-team'
  /** Speaks of an agent's skills. */
  | 'skill'
  /** Says that commands are run from the root of the repository. */
  | 'from-root'
  /** Speaks of working on the project on one's own machine. */
  | 'local-work'
  /** Speaks of running the finished product for its users. */
  | 'hosting'
  /** A program's message says that something is lacking. */
  | 'complaint'
  /** A program's message says what to do about it. */
  | 'repair-advice'
  /** The topics below mostly stand in headings. */
  | 'rules-topic'
  | 'commit-topic'
  | 'code-topic'
  | 'layout-topic'
  | 'overview-topic'
  | 'dependency-topic'
  | 'risk-topic'
  | 'change-topic'
  | 'development-topic'
  | 'release-topic'
  | 'setup-topic'
  | 'conduct-topic'
  | PathCue;

/** What the words around a path or a command say of it. In these phrases, `§` stands for the name itself. */
export type PathCue =
  /** It is gone, optional, or not committed. */
  | 'path-absent'
  /** It is named as what not to use. */
  | 'path-rejected'
  /** It lies in another repository, or on another machine. */
  | 'path-elsewhere'
  /** The words before it ask for it to be made. */
  | 'path-to-make'
  /** The words after it say that something makes it. */
  | 'path-made-later'
  /** It is to be edited or run, so it must be there already. */
  | 'path-needed'
  /** Speaks of how something is written, such as a link. */
  | 'notation'
  /** The reader is sent to it. */
  | 'path-to-read'
  /** Speaks of a package without naming it: "in the package that you changed". */
  | 'some-package'
  | 'example'
  | 'branch'
  /** Routes, imports and other names that hold slashes. */
  | 'slashed-name';

/** A turn of speech that phrases cannot describe, because its exact place or a part of it matters. */
export type Shape =
  /** What parts a warning from its reason or its alternative. */
  | 'clause-break'
  /** All that stands between two items of a list, such as ", or ". */
  | 'list-joint'
  /** "From the `api` directory, run:". The first group is the folder. */
  | 'from-folder'
  /** A heading such as "Step 2". */
  | 'numbered-step'
  /** "Data flow (updated):", which speaks of the text. */
  | 'revision-note'
  /** An example, or a means such as "with UI". */
  | 'aside'
  /** A pull or merge request, and the verbs for making one. */
  | 'change-request'
  | 'proposing'
  /** Says that a check or a review is not required. */
  | 'waiver'
  /** "Once the request is merged". */
  | 'after-merge'
  | 'merge-conflict'
  | 'contributor-agreement'
  /** Speaks of changes, or of who checks them. */
  | 'about-changes'
  /** A word for merging that has other uses, and what shows that a change is meant. */
  | 'landing'
  | 'names-change'
  /** "Go" as the name of a language, and not as a verb. */
  | 'go-as-name'
  /** The columns of a table that compares then and now. */
  | 'former-column'
  | 'present-column'
  /** "In the billing repository". */
  | 'named-repository'
  /** "The `acme/site` repository". */
  | 'repository-by-slug'
  /** A heading that ends in "development" or the like. */
  | 'development-heading'
  /** The title of a site for the project's own developers. */
  | 'developer-title'
  /** Whom a page speaks to. */
  | 'for-contributors'
  | 'for-users'
  /** The name of a page on the product's interfaces. */
  | 'interface-page';

/** A list of whole names, in lower case and with hyphens between their words. */
export type NameList =
  /** Only a document for the project's own developers has it. */
  | 'developer-page'
  /** A manual for end users has it as well. */
  | 'developer-or-user-page'
  /** Beside such a page, one on setting up is about installing the product. */
  | 'manual-page'
  | 'developer-folder'
  /** It counts only inside a documentation folder. */
  | 'developer-subfolder'
  /** An article or a conjunction, which may stand between a cue and the name that it is about. */
  | 'filler'
  /** Marks a name as made up, wherever in it the word stands. */
  | 'placeholder-word'
  /** Is made up when it is the whole name. */
  | 'placeholder-name';

/** The words of one human language that mark a meaning in guidance, such as a prohibition. */
export interface Vocabulary {
  language: string;
  /** Words are written without spaces between them, so a phrase may match anywhere. */
  unspaced?: boolean;
  /**
   * A phrase is words with spaces between them, and matches in any letter case. `a|b` is either word, `test*` allows
   * any ending, `*` alone is one word, and `...` is a few. `^` and `$` tie the phrase to the start and the end of a
   * clause. Every code span reads as an ellipsis (…) between backticks.
   */
  phrases: Readonly<Partial<Record<Concept, readonly string[]>>>;
  /** Matched against the text as it is written. */
  shapes?: Readonly<Partial<Record<Shape, RegExp>>>;
  names?: Readonly<Partial<Record<NameList, readonly string[]>>>;
}

/**
 * Looks for concepts in every known language at once: `lexiconOf(knowledge.vocabularies).says('risk', text)`.
 * To teach it a meaning, name it in `Concept` and give each language its phrases.
 */
export interface Lexicon {
  /** Whether the text carries the concept. Code spans are passed over. Give it one sentence or heading at a time. */
  says(concept: Concept, text: string): boolean;
  /** The same for a program's text, a message or a prompt, in which backticks set nothing apart. */
  mentions(concept: Concept, text: string): boolean;
  /** Where the text has the shape, in the first language that finds it. */
  match(shape: Shape, text: string): RegExpMatchArray | undefined;
  /** The pieces of the text around each place that has the shape. */
  split(shape: Shape, text: string): string[];
  lists(list: NameList, name: string): boolean;
}
