import type { Formatter } from '../core/model/report.js';
import { badge } from './badge.js';
import { github } from './github.js';
import { gitlab } from './gitlab.js';
import { htmlReport } from './html/report.js';
import { json } from './json.js';
import { markdown } from './markdown.js';
import { sarif } from './sarif.js';
import { stylish } from './stylish.js';
import { tasks } from './tasks.js';

export const FORMATTERS: Readonly<Record<string, Formatter>> = {
  stylish,
  json,
  markdown,
  sarif,
  github,
  gitlab,
  html: htmlReport,
  badge,
  tasks,
};
