/** Files that define an environment once they hold what the pattern asks for. */
export const ENVIRONMENT_DEFINITIONS: readonly (readonly [name: string, title: string, supplies: RegExp])[] = [
  ['flake.nix', 'A Nix development shell', /devShells?\b|mkShell|devenv\./],
  ['shell.nix', 'A Nix development shell', /mkShell|[bB]uildInputs|shellNix|shellFor/],
  ['devenv.nix', 'devenv', /languages|packages|services/],
  ['devbox.json', 'Devbox', /"packages": ?[[{]\s{0,40}"/],
  ['activate-hermit', 'Hermit', /hermit/i],
  ['pixi.toml', 'Pixi', /dependencies\]/],
  ['Vagrantfile', 'A Vagrant machine', /\.provision\b/],
  ['.gitpod.yml', 'A Gitpod workspace', /^image:|\binit:/m],
];
