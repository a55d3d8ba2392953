// The engines learn on deals from FIRST_TUNING_DEAL up, and are measured on lower ones.
export const FIRST_TUNING_DEAL = 1_000_001;
export const FIRST_BENCHMARK_DEAL = 20_001;

/** A deal to learn on, for a number from 0 up to 1. */
export function tuningDeal(random: number): number {
  return FIRST_TUNING_DEAL + Math.floor(random * 2_000_000_000);
}
