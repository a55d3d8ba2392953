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

/** The median, 99th percentile and largest of some times in milliseconds. */
export function timeSummary(times: readonly number[]): string {
  const at = (share: number): string => {
    const time = quantile(times, share);
    return time === Infinity ? 'unsolved' : `${time.toFixed(time < 10 ? 2 : 0)} ms`;
  };
  return `median ${at(0.5)}, 99th percentile ${at(0.99)}, longest ${at(1)}`;
}
