import { SaxesParser } from 'saxes';
import { LIMITS } from '../../limits.js';
import { SyntaxProblem, tooDeep } from './syntax-problem.js';

export interface XmlElement {
  name: string;
  line: number;
  attributes: Readonly<Record<string, string>>;
  /** The element's own text, trimmed. */
  text: string;
  children: XmlElement[];
}

export function parseXml(text: string): XmlElement {
  const document: XmlElement = { name: '', line: 1, attributes: {}, text: '', children: [] };
  const open = [document];
  const parser = new SaxesParser();
  const addText = (content: string) => {
    (open.at(-1) ?? document).text += content;
  };

  parser.on('error', (error) => {
    // Build tools accept HTML's named entities, such as &oslash; in a developer's name.
    if (error.message.includes('undefined entity')) return;
    throw new SyntaxProblem(error.message.replace(/^\d+:\d+: /, ''), parser.line);
  });
  parser.on('opentag', ({ name, attributes }) => {
    if (open.length > LIMITS.nesting) throw tooDeep();
    const element: XmlElement = { name, line: parser.line, attributes, text: '', children: [] };
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => {
    const element = open.pop() ?? document;
    element.text = element.text.trim();
  });
  parser.write(text).close();
  return document.children[0] ?? document;
}

/** The elements reached by following `names` down from `element`. */
export function childElements(element: XmlElement | undefined, ...names: string[]): XmlElement[] {
  let found = element ? [element] : [];
  for (const name of names) found = found.flatMap(({ children }) => children.filter((child) => child.name === name));
  return found;
}

/** Every element called `name` at any depth. */
export function descendantElements(element: XmlElement | undefined, name: string): XmlElement[] {
  return (element?.children ?? []).flatMap((child) => [
    ...(child.name === name ? [child] : []),
    ...descendantElements(child, name),
  ]);
}
