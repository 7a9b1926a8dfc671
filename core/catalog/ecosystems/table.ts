import { c } from './c/ecosystem.js';
import { clojure } from './clojure.js';
import { dart } from './dart.js';
import { dotnet } from './dotnet/ecosystem.js';
import { elixir } from './elixir.js';
import { go } from './go/ecosystem.js';
import { javascript } from './javascript/ecosystem.js';
import { jvm } from './jvm/ecosystem.js';
import { php } from './php/ecosystem.js';
import { python } from './python/ecosystem.js';
import { ruby } from './ruby/ecosystem.js';
import { rust } from './rust/ecosystem.js';
import { swift } from './swift.js';
import { terraform } from './terraform.js';
import type { Ecosystem } from './types.js';
import { zig } from './zig.js';

export const ECOSYSTEMS: readonly Ecosystem[] = [
  javascript,
  python,
  go,
  rust,
  jvm,
  clojure,
  dotnet,
  ruby,
  php,
  elixir,
  c,
  swift,
  dart,
  zig,
  terraform,
];
