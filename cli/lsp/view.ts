import type { Moment } from './live-repository.js';

/** What a request is answered from. */
export interface View extends Pick<Moment, 'facts' | 'project'> {
  /** As the editor has it, else as it is saved. */
  textOf(path: string): string;
  uriOf(path: string): string;
}
