export interface Lap {
  kind: 'step' | 'fact' | 'rule';
  name: string;
  milliseconds: number;
}

/** Shares time out among nested pieces of work: each is charged only while nothing inside it is running. */
export interface Stopwatch {
  /** Gives the function that ends this piece of work. */
  start(kind: Lap['kind'], name: string): () => void;
  /** Longest first. */
  laps(): Lap[];
}

export function createStopwatch(clock: () => number = () => performance.now()): Stopwatch {
  const laps = new Map<string, Lap>();
  let running: Lap | undefined;
  let since = 0;

  function switchTo(next: Lap | undefined): void {
    const now = clock();
    if (running) running.milliseconds += now - since;
    running = next;
    since = now;
  }

  function start(kind: Lap['kind'], name: string): () => void {
    const outer = running;
    const lap = laps.get(`${kind} ${name}`) ?? { kind, name, milliseconds: 0 };
    laps.set(`${kind} ${name}`, lap);
    switchTo(lap);
    return () => switchTo(outer);
  }

  return { start, laps: () => [...laps.values()].sort((a, b) => b.milliseconds - a.milliseconds) };
}
