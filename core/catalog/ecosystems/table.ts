import { c } from './c.js';
import { dart } from './dart.js';
import { dotnet } from './dotnet.js';
import { elixir } from './elixir.js';
import { go } from './go.js';
import { javascript } from './javascript.js';
import { jvm } from './jvm.js';
import { php } from './php.js';
import { python } from './python.js';
import type { EcosystemReader } from './reader.js';
import { ruby } from './ruby.js';
import { rust } from './rust.js';
import { swift } from './swift.js';
import { zig } from './zig.js';

export const ECOSYSTEMS: readonly EcosystemReader[] = [
  javascript,
  python,
  go,
  rust,
  jvm,
  dotnet,
  ruby,
  php,
  elixir,
  c,
  swift,
  dart,
  zig,
];
