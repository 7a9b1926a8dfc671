import {
  defineAnalysis,
  directoryOf,
  type Facts,
  isDockerfile,
  isDocumentName,
  isPayloadFolder,
  joinPath,
  once,
  readDockerfile,
  WHOLE,
} from '../../../core/unstable.js';

/** Whether the agent files of a folder are shipped to the product's users, and so speak of their files. */
export const isPayload = (folder: string, facts: Facts): boolean => payloadOf(facts.through(WHOLE))(folder);

const payloadOf = defineAnalysis('payload', ({ files }) => {
  const copied = once(() => {
    const sources = files.own.filter(isDockerfile).flatMap((path) =>
      readDockerfile(files, path, /copy|add/i)
        .copies.flatMap((copy) => copy.sources)
        .flatMap((source) => [joinPath(directoryOf(path), source), joinPath('', source)]),
    );
    return new Set(sources);
  });

  return (folder: string): boolean => {
    if (folder === '') return false;
    if (folder.split('/').some(isPayloadFolder)) return true;
    // An image also takes in the source, with the guidance for it. What holds mostly documents is there to be read.
    const inside = files.under(folder);
    const isReading =
      files.roleOf(`${folder}/.`) !== 'docs' && inside.filter(isDocumentName).length * 2 > inside.length;
    return isReading && copied().has(folder);
  };
});
