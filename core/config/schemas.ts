// A CommonJS module loads with whatever imports it. Through this one, the validators load only when they are used.
import { config, pack } from './validators.cjs';

export const validateConfig = config;
export const validatePack = pack;
