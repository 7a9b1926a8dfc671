import { writer } from '../../../../core/catalog/agents/codex/writer.js';
import type { Scene } from '../../suite/scene.js';
import { writtenGuards } from '../../written.js';

export const scenes: Scene[] = [writtenGuards(writer, { paths: false })];
