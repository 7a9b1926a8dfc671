import { c } from './c/ecosystem.js';
import { dart } from './dart.js';
import { dotnet } from './dotnet/ecosystem.js';
import { elixir } from './elixir.js';
import { go } from './go/ecosystem.js';
import { javascript } from './javascript/manifests.js';
import { jvm } from './jvm/manifests.js';
import { php } from './php/ecosystem.js';
import { python } from './python/manifests.js';
import { ruby } from './ruby/ecosystem.js';
import { rust } from './rust/ecosystem.js';
import type { EcosystemReader } from './support.js';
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
