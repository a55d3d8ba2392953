export function quantile(values: readonly number[], share: number): number {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? NaN;
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** Wilson's 95% confidence interval for a share. */
export function confidenceInterval(successes: number, trials: number): [number, number] {
  const z = 1.96;
  const centre = successes + (z * z) / 2;
  const spread = z * Math.sqrt((successes * (trials - successes)) / trials + (z * z) / 4);
  return [(centre - spread) / (trials + z * z), (centre + spread) / (trials + z * z)];
}

export function shareWithInterval(successes: number, trials: number): string {
  const [low, high] = confidenceInterval(successes, trials).map(percent);
  return `${percent(successes / trials)} (${low} to ${high})`;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

function meanDifference(
  first: readonly number[],
  second: readonly number[],
): { centre: number; error: number } {
  const differences = first.map((value, index) => 100 * (value - second[index]!));
  const centre = mean(differences);
  const variance = mean(differences.map((value) => (value - centre) ** 2));
  return { centre, error: Math.sqrt(variance / (differences.length - 1)) };
}

/** By how many percentage points the first shares exceed the second, pair by pair. */
export function pairedDifference(first: readonly number[], second: readonly number[]): string {
  const { centre, error } = meanDifference(first, second);
  return `${centre.toFixed(1)} ± ${(1.96 * error).toFixed(1)} points`;
}

/** It asks for three standard errors, and not two, since a run looks again after every batch. */
export function isClearDifference(first: readonly number[], second: readonly number[]): boolean {
  const { centre, error } = meanDifference(first, second);
  return Math.abs(centre) > 3 * error;
}

/**
 * The mean of all the values in percentage points, with a 95% interval that takes only the groups
 * to be independent, and not the values within one.
 */
export function groupedMean(groups: readonly (readonly number[])[]): string {
  const values = groups.flat();
  const centre = mean(values);
  const errors = groups
    .filter(({ length }) => length > 0)
    .map((group) => group.length * (mean(group) - centre));
  const squares = sum(errors.map((error) => error ** 2));
  const margin =
    (1.96 * Math.sqrt((squares * errors.length) / (errors.length - 1))) / values.length;
  return `${(100 * centre).toFixed(1)} ± ${(100 * margin).toFixed(1)}`;
}
