import type { Suits } from '../src';
import { calibrated, termsOf } from '../src/coach/calibration';
import { outlookAt } from '../src/coach/outlook';
import { CHANCE_BUDGET } from '../src/coach/win-chance';
import { visibleStateOf } from '../src/hint/visible-state';
import { runToEnd } from '../src/search/task';
import { FIRST_TUNING_DEAL } from './deal-ranges';
import { recordedGames, trialsOf } from './recorded-trials';

/** A game has one position from weak play and some forty from hints, and both kinds must fit. */
const WEAK_WEIGHT = 10;
const SWEEPS = 200;
/** The weights that take the network at its word, and their pull where there are few samples. */
const PRIOR = [0, 1, 0, 0];
const PRIOR_PULL = 10;

interface Sample {
  terms: number[];
  outcome: number;
  weight: number;
}

/** Logistic regression, by Newton steps on one weight at a time. */
function regress(samples: readonly Sample[]): number[] {
  const weights = [...PRIOR];
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const index of weights.keys()) {
      let slope = PRIOR_PULL * (PRIOR[index]! - weights[index]!);
      let curvature = PRIOR_PULL;
      for (const { terms, outcome, weight } of samples) {
        const chance = calibrated(weights, terms);
        slope += weight * (outcome - chance) * terms[index]!;
        curvature += weight * chance * (1 - chance) * terms[index]! ** 2;
      }
      weights[index]! += slope / curvature;
    }
  }
  return weights.map((weight) => Number(weight.toFixed(3)));
}

/** The weights that best turn the network's log-odds into the share that hints win at a level. */
export function fitChance(suits: Suits, deals: number, folder: string): number[] {
  const samples: Sample[] = [];
  for (let deal = FIRST_TUNING_DEAL; deal < FIRST_TUNING_DEAL + deals; deal++) {
    for (const trial of recordedGames(folder, suits, deal).flatMap(trialsOf)) {
      const state = visibleStateOf(suits, trial.game.table);
      const { logOdds } = runToEnd(outlookAt(state, CHANCE_BUDGET));
      if (logOdds === undefined) continue;
      const weight = trial.isWeak ? WEAK_WEIGHT : 1;
      samples.push({ terms: termsOf(state, logOdds), outcome: trial.fairlyWon, weight });
    }
  }
  return regress(samples);
}
