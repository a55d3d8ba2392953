import { seeded } from '../src/search/numbers';

export interface Knob {
  /** The object that holds the number, which is changed in place, and its key. */
  owner: Record<string, number>;
  name: string;
  /** How far a trial moves it: an amount, or for a count the logarithm of a factor. */
  spread: number;
  isCount?: boolean;
}

export interface Evolution {
  knobs: Knob[];
  /** Plays one trial with the numbers as they now are. Lower is better. */
  loss(trial: number): number;
  /** How far a difference of 1 in the loss moves a knob, in spreads. It falls to a fifth of this. */
  rate: number;
  seconds: number;
  seed: number;
}

const REPORTS = 10;

/**
 * An evolution strategy with mirrored trials: each deal is played with every number nudged one
 * way and then the other way, so the luck of the deal cancels, and the numbers lean to the better.
 */
export function evolve({ knobs, loss, rate, seconds, seed }: Evolution): void {
  const random = seeded(seed);
  const centre = knobs.map(({ owner, name, isCount }) =>
    isCount ? Math.log(owner[name]!) : owner[name]!,
  );
  const set = (signs: number[], side: number): void =>
    knobs.forEach(({ owner, name, spread, isCount }, index) => {
      const value = centre[index]! + side * signs[index]! * spread;
      owner[name] = Number((isCount ? Math.exp(value) : value).toPrecision(3));
    });

  const start = performance.now();
  const progress = (): number => (performance.now() - start) / 1000 / seconds;
  let trial = 0;
  for (let report = 1; report <= REPORTS; report++) {
    const first = trial;
    let sum = 0;
    for (; progress() < report / REPORTS; trial++) {
      const signs = knobs.map(() => (random() < 0.5 ? -1 : 1));
      const [up, down] = [1, -1].map((side) => {
        set(signs, side);
        return loss(trial);
      }) as [number, number];
      const pull = rate * (1 - 0.8 * progress()) * (down - up);
      knobs.forEach(({ spread }, index) => (centre[index]! += pull * signs[index]! * spread));
      set(signs, 0);
      sum += (up + down) / 2;
    }
    console.log(`${trial} pairs, mean loss ${(sum / (trial - first)).toFixed(3)}`);
  }
}
