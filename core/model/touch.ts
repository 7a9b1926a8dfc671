/**
 * What a change has touched, as far as that decides which rules could find something new.
 * `paths`: a file of the product is gone. `names`: its code has lost a name that a document gives.
 * `tooling`: anything else that rules read, such as a manifest, a workflow, a script or an agent's settings.
 */
export type Touch = 'paths' | 'names' | 'tests' | 'documents' | 'tooling';
