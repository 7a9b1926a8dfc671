// What the common languages have alike, for reading a file without knowing its language.

import { wordsOf } from '../../text.js';

export const INDEX_NAME = /^(?:index|mod|lib|main|__init__)\./;

export const DEFINITIONS = [
  /\b(?:class|interface|struct|enum|trait|type|module|def|fn|func?|function|export const) (?:\([^)\n]{1,60}\) )?([\w.]+)/g,
  /\b(?:public|private|protected|internal) [^=(;\n]{0,100}?\b(\w{1,80})\(/g,
];

export const PROGRAM_OR_GUIDE = /\.(?:[cm]?[jt]s|py|go|rb|rs|md)$/;

const VIEW_ENDINGS = wordsOf(`html? erb haml slim twig blade\\.php cshtml razor jspx? ftlh? hbs mustache ejs pug njk
  jinja2? liquid heex gohtml`);
/** A template from which a page is made. */
export const VIEW_FILE = new RegExp(`\\.(?:${VIEW_ENDINGS.join('|')})$`);

export const VIEW_ROOT = /(?:^|\/)(?:templates|views)\/[^/]+$/;

export const DATA_FILE = /\.(?:json|ya?ml|toml|properties|xml|ini|po|resx)$/;
export const LOCKFILE = /[.-]lock\.\w+$/;

export const SCHEMA_FILE = /\.(?:sql|prisma)$|(?:^|[/_.])schema\.\w+$|\/schema\/[^/]+$/;
/** The first group is the table's name. */
export const TABLE_DECLARATIONS = [
  /\b(?:create|alter) table (?:if (?:not )?exists )?(?:["`[]?\w{1,60}["`\]]?\.)?["`[]?(\w{1,80})/gi,
  /\b(?:create_table|createTable|Schema::create|(?:pg|mysql|sqlite)Table|create table)[( ]\s{0,20}["':](\w{1,80})/g,
  /\b(?:CreateModel|CreateTable)\(\s{0,40}name(?:=|: )["'](\w{1,80})/g,
  /^model (\w{1,80}) \{/gm,
];
