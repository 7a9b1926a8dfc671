// Each agent has a folder that is named by its id: `driver.ts`, `rows/TOPIC.ts` and `answers.json`.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Driver } from './driver.js';
import { json, type Scene } from './scene.js';

export interface Answered {
  version: string;
  fingerprint: string;
  answers: Record<string, string>;
}

const FOLDER = join(import.meta.dirname, '..');
const answersPath = (agent: string) => join(FOLDER, agent, 'answers.json');

export const AGENT_IDS = readdirSync(FOLDER).filter((name) => existsSync(join(FOLDER, name, 'rows')));

export const driverOf = async (agent: string): Promise<Driver> => (await import(`../${agent}/driver.js`)).driver;

export async function scenesOf(agent: string): Promise<(Scene & { topic: string })[]> {
  const topics = readdirSync(join(FOLDER, agent, 'rows')).map((name) => basename(name, '.ts'));
  const modules = await Promise.all(topics.map((topic) => import(`../${agent}/rows/${topic}.js`)));
  return modules.flatMap(({ scenes }, index) => scenes.map((scene) => ({ ...scene, topic: topics[index] })));
}

/** By the name of the scene. */
export function storedAnswers(agent: string): Record<string, Answered> {
  return existsSync(answersPath(agent)) ? JSON.parse(readFileSync(answersPath(agent), 'utf8')) : {};
}

export function storeAnswers(agent: string, answers: Record<string, Answered>): void {
  writeFileSync(answersPath(agent), json(answers));
}
