/** Why a change is not safe to make, as a clause such as "docs/a.md already exists". */
export class Refusal extends Error {}
