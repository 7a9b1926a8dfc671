/** Undefined when the result cannot be told. `input` takes all that is on standard input. */
export type Filter = (args: readonly string[], input: () => string) => { output: string; status: number } | undefined;
