import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/context-map/unparsable-file.js';

const broken = (path, content, line) => ({
  name: path,
  files: { [path]: content },
  findings: [{ messageId: 'malformed', path, line }],
});

new RuleTester({ test }).run('context-map/unparsable-file', rule, {
  valid: [
    { name: 'a broken fixture', files: { 'tests/fixtures/app/package.json': '{' } },
    { name: 'an empty workflow', files: { '.github/workflows/ci.yml': '' } },
    { name: 'comments where the tool allows them', files: { '.vscode/mcp.json': '{ // none yet\n "servers": {}, }' } },
    {
      name: 'a source file given to tsc',
      files: { Makefile: 'all:\n\ttsc a.ts\n\ttsc -p b.txt\n', 'a.ts': 'let a;', 'b.txt': 'b' },
    },
    {
      name: 'a list that goes on further left',
      files: { '.github/workflows/ci.yml': 'on:\n  push:\n    branches: [\n  main\n    ]\n' },
    },
    { name: 'a string that goes on further left', files: { '.gitlab-ci.yml': 'a:\n  script: "make\n  all"\n' } },
    { name: 'a comment right after a quote', files: { '.gitlab-ci.yml': 'a:\n  script: "make"# all\n' } },
    { name: 'a custom tag', files: { '.gitlab-ci.yml': 'a:\n  script: !vault make\n' } },
    {
      name: 'a template statement',
      files: { 'api/pyproject.toml': '[project]\n{% if named %}\nname = "a"\n{% endif %}\n' },
    },
    { name: 'a template value', files: { 'api/package.json': '{ "private": <%= hidden %> }\n' } },
    { name: 'a link checked out as text', files: { '.mcp.json': '../shared/mcp.json' } },
    {
      name: 'spaces that Make accepts',
      files: { Makefile: 'a: b \\\n    c\nb:\n    # none\nc:\n    FLAG = 1\ndefine HELP\nusage:\n    make a\nendef\n' },
    },
  ],
  invalid: [
    broken('.github/workflows/ci.yml', 'on: push\njobs:\n\ta: 1\n', 3),
    broken('package.json', '{\n  "scripts": {},\n}\n', 3),
    broken('.codex/config.toml', 'model = "a"\nsandbox_mode = \n', 2),
    broken('.pre-commit-config.yaml', 'repos:\n  - repo: "local\n', undefined),
    broken('.mcp.json', '{ "mcpServers": ', 1),
    broken('.github/workflows/open.yml', 'on: [push\njobs: {}\n', undefined),
    broken('Taskfile.yml', 'version: 3\ntasks:\n  a:\n    cmds:\n      - {{.GO}} test\n', 5),
    broken('Makefile', 'test:\n    go test ./...\n', 2),
  ],
});

test.run();
