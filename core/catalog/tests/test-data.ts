import { toolsThatAppear } from '../tools/built-in.js';

// How tools name, hold and renew the data of tests.

export const SNAPSHOT_FILE = /\.(?:snap|golden|ambr|approved\.\w+|verified\.\w+)$/;
export const SETTINGS_AMONG_DATA =
  /^\.|config|settings|lock$|^package|^requirements|^CMakeLists|compose|^pyproject|^Cargo|^pom\./i;
export const LOGGER_SETTINGS = /^(?:logback|log4j|simplelogger)/i;
export const NO_DATA_FOLDER = /^(?:docs?|config|\.\w+)\/|\/(?:\.vscode|\.idea|META-INF|mockito-extensions)\//;
export const SEED_CLASS = /(?:(?:Context|Db|Database|Data)Seed|Seeder|SeedData)\.(?:cs|java|kt|php)$/;
export const INLINE_SNAPSHOT_LIBRARIES = new Set(['inline-snapshot', 'insta', 'expect-test', 'jest', 'vitest']);
export const INLINE_SNAPSHOT = /== snapshot\(|toMatchInlineSnapshot\(|\bexpect!\[|_snapshot!\(/;
/** A linter's baseline lists the findings that it puts up with, and is no test data. */
export const LINTER_BASELINE = new RegExp(
  `(?:lint|stan\\b|secrets|${toolsThatAppear('inBaselineNames').join('|')}).{0,30}baseline|--(?:generate|set)-baseline`,
  'i',
);
/** Gradle tasks, which guides often name without the launcher. */
export const RECORDING_TASK = /^(?:record(?:Roborazzi|Paparazzi)\w{0,40}|update\w{0,40}ScreenshotTest)$/;
/** Approval tests write a received file, which is accepted by moving it over the committed one. */
export const ACCEPTS_RECEIVED = /\.received\b.{0,120}\.(?:verified|approved)\b/;

const RENEWING_FLAG = String.raw`--?(?:u|update[\w-]*|bless|regen\w*|record[\w=-]*|snapshot-update|inline-snap\S+)`;

export const RENEWING_SWITCH = new RegExp(String.raw`(?:^|\s)(?:${RENEWING_FLAG}|[A-Z_]{3,60}=\w+)(?:\s|$)`);
export const RENEWING_VARIABLE = /\b[A-Z_]{0,40}(?:UPDATE|REGEN|BLESS|OVERWRITE)[A-Z_]{0,40}=(?:1|true|always|yes)\b/;
/** Source files whose folders are named for their namespaces. */
export const FOLDERS_ARE_NAMESPACES = /\.cs$/;
/** Hidden files, and those that only make their folder a package. */
export const HOLDS_NO_DATA = /^\.|^__init__/;
