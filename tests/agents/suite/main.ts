// `npm run test:agents`: asks the real agents, and stores what they answer. It fails when an answer has changed.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { AGENT_IDS, type Answered, driverOf, scenesOf, storeAnswers, storedAnswers } from './agents.js';
import { answersOf, callsOf } from './ask.js';
import { newestVersion, runAgent } from './run.js';
import { fingerprintOf, json, type Scene } from './scene.js';

const options = new Command('npm run test:agents --')
  .addOption(new Option('--agent <id>', 'ask one agent').choices(AGENT_IDS))
  .option('--only <text>', 'ask the scenes whose topic or name holds this')
  .option('--missing', 'ask the scenes that are new, changed, or answered by another version')
  .option('--newest', 'ask the newest versions in place of the pinned ones')
  .option('--keep <folder>', "save each run: what the model was told, and the agent's own logs")
  .parse()
  .opts();

async function ask(agent: string, scene: Scene, version: string): Promise<Answered> {
  const run = await runAgent(agent, scene, callsOf(scene), version);
  if (options.keep) {
    mkdirSync(join(options.keep, agent), { recursive: true });
    writeFileSync(join(options.keep, agent, `${scene.name.replaceAll(/\W+/g, '-')}.json`), json(run));
  }
  return { version, fingerprint: fingerprintOf(scene), answers: answersOf(scene, run, await driverOf(agent)) };
}

function print({ answers, fingerprint }: Answered, old: Answered | undefined): void {
  for (const [row, answer] of Object.entries(answers)) {
    const before = old?.fingerprint === fingerprint ? (old.answers[row] ?? answer) : answer;
    console.log(`  ${answer.padEnd(8)} ${row}${before === answer ? '' : `  CHANGED from ${before}`}`);
    if (before !== answer) process.exitCode = 1;
  }
}

for (const agent of options.agent ? [options.agent] : AGENT_IDS) {
  const version = options.newest ? await newestVersion(agent) : (await driverOf(agent)).version;
  const scenes = await scenesOf(agent);
  for (const scene of scenes.filter(({ topic, name }) => `${topic} ${name}`.includes(options.only ?? ''))) {
    const old = storedAnswers(agent)[scene.name];
    const hasEveryRow = Object.keys(scene.rows).every((row) => old?.answers[row]);
    if (options.missing && hasEveryRow && old.fingerprint === fingerprintOf(scene) && old.version === version) continue;
    console.log(`${agent} ${version}: ${scene.name}`);
    try {
      const answered = await ask(agent, scene, version);
      print(answered, old);
      storeAnswers(agent, { ...storedAnswers(agent), [scene.name]: answered });
    } catch (error) {
      console.error(error.message);
      process.exitCode = 1;
    }
  }
  const stored = storedAnswers(agent);
  storeAnswers(agent, Object.fromEntries(scenes.map(({ name }) => [name, stored[name]])));
}
