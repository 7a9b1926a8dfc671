import { unique } from '../../../collections.js';
import { childPath, directoryOf } from '../../../paths.js';
import type { Files } from '../../../syntax/files.js';
import { readIni } from '../../../syntax/tox-config.js';
import type { Manifest, Project, VersionField } from '../types.js';

export const PLATFORMIO_MANIFEST = 'platformio.ini';

/** An exact version, a tag, a commit or a released archive. `^1.2` and a bare address move. */
const FIXED = /@ ?=?=?\d+\.\d+\.\d|#(?:v?\d|[\da-f]{7})|\/(?:v?\d+\.\d[^/]*|[\da-f]{40})(?:\/[^/]+)?\.(?:zip|tar\.gz)$/;
/** What the repository or the machine supplies, and what is set in another section. */
const NOT_FETCHED = /^(?:native$|symlink:|file:|\$\{)/;
/** They come with the framework. */
const BUILT_IN = /^(?:SPI|Wire|WiFi|EEPROM|FS|SD|SPIFFS|LittleFS|SoftwareSerial|Preferences)$/;

/** The platform brings the compiler, so its version is the toolchain's. */
export const PLATFORM_VERSION: VersionField = [
  PLATFORMIO_MANIFEST,
  'PlatformIO platform',
  'range',
  /^platform {0,20}=[^\n;]{1,200}?(?:@ ?|#|\/download\/)([^\s;/]+)/m,
];

function requirementsIn(path: string, files: Files): string[] {
  const sections = [...readIni(files.text(path) ?? '', path).values()];
  // The reader drops the underscores of keys.
  const lines = sections.flatMap(({ settings }) => ['platform', 'libdeps'].flatMap((key) => settings.get(key) ?? []));
  const written = lines.map(({ text }) => text.replace(/\s;.*/, '').trim());
  return unique(written.filter((text) => text !== '' && !NOT_FETCHED.test(text) && !BUILT_IN.test(text)));
}

export function readPlatformIo(path: string, files: Files): Manifest | undefined {
  if (!/^\[(?:env|platformio)\b/m.test(files.text(path) ?? '')) return undefined;
  const hasTests = files.under(childPath(directoryOf(path), 'test')).some((file) => /\.(?:c|cpp|cc)$/.test(file));
  return {
    tool: 'pio',
    dependencies: requirementsIn(path, files).map((text) => text.replace(/ ?[@#].*/, '')),
    commands: { install: 'pio pkg install', build: 'pio run', test: hasTests ? 'pio test' : undefined },
    advice: {
      runtime: 'a version on the `platform` line of platformio.ini',
      pinning: 'an exact version for `platform` and for each of `lib_deps`',
    },
  };
}

export const pinnedPackages = ({ location: { path } }: Project, files: Files): string | undefined =>
  requirementsIn(path, files).every((text) => FIXED.test(text)) ? path : undefined;
