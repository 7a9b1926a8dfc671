import type { VersionManager } from './types.js';

const asdf: VersionManager = {
  files: ['.tool-versions'],
  tools: (path, files) =>
    (files.text(path) ?? '').split('\n').map((line, index) => {
      const [name = '', version = ''] = line.trim().split(/\s+/);
      return { name, version, line: index + 1 };
    }),
};

const mise: VersionManager = {
  files: ['mise.toml', '.mise.toml', '.rtx.toml', 'config.toml'],
  owns: (path) => !path.endsWith('config.toml') || /(?:^|\/)\.?mise\/config\.toml$/.test(path),
  tools(path, files) {
    const listed = files.toml(path).get('tools').entries();
    return listed.map(([name, node]) => ({
      name: name.replace(/^core:/, ''),
      version: node.strings()[0] ?? node.get('version').string() ?? '',
      line: node.location.line,
    }));
  },
  // It can take each runtime from that runtime's own version file.
  suppliesRuntime: (path, files) => (files.text(path) ?? '').includes('idiomatic_version_file_enable_tools'),
};

export const VERSION_MANAGERS: readonly VersionManager[] = [asdf, mise];

/** Tools that download the runtime which they need. */
export const RUNTIME_INSTALLERS: readonly string[] = ['uv'];
