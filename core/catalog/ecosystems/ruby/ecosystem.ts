import { childPath, directoryOf } from '../../../paths.js';
import { captures, type EcosystemReader } from '../support.js';

const GEM = /^[ \t]{0,16}(?:gem|\w+\.add_\w*dependency)[ (]{1,3}["']([\w.-]+)/gm;
const DECLARATION = /^[ \t]{0,16}(?:gem|gemspec|source|ruby|eval_gemfile)\b|Gem::Specification/m;

export const ruby: EcosystemReader = {
  ecosystem: 'ruby',
  extensions: ['.rb'],
  manifests: (files) => [
    ...files.named('Gemfile', 'gems.rb'),
    ...files.all.filter((path) => path.endsWith('.gemspec')),
  ],
  read(path, files) {
    if (!DECLARATION.test(files.text(path) ?? '')) return undefined;
    const directory = directoryOf(path);
    const has = (name: string) => files.exists(childPath(directory, name));
    const gemspec = files.children(directory).find((name) => name.endsWith('.gemspec'));
    const sources = gemspec ? [path, childPath(directory, gemspec)] : [path];
    const testCommands = [
      [has('.rspec') || has('spec'), 'bundle exec rspec'],
      [has('bin/rails'), 'bin/rails test'],
      [has('Rakefile') && has('test'), 'bundle exec rake test'],
    ] as const;
    return {
      name: gemspec?.slice(0, -'.gemspec'.length),
      tool: 'bundle',
      dependencies: captures(sources.map((source) => files.text(source)).join('\n'), GEM),
      commands: {
        install: 'bundle install',
        build: gemspec && `gem build ${gemspec}`,
        test: testCommands.find(([applies]) => applies)?.[1],
      },
    };
  },
};
