// What the common languages have alike, for reading a file without knowing its language.

export const INDEX_NAME = /^(?:index|mod|lib|main|__init__)\./;

export const DEFINITIONS = [
  /\b(?:class|interface|struct|enum|trait|type|module|def|fn|func?|function|export const) (?:\([^)\n]{1,60}\) )?([\w.]+)/g,
  /\b(?:public|private|protected|internal) [^=(;\n]{0,100}?\b(\w{1,80})\(/g,
];

export const PROGRAM_OR_GUIDE = /\.(?:[cm]?[jt]s|py|go|rb|rs|md)$/;
