export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** By nearest rank: the least value that at least this percentage of them do not exceed. */
export const percentile = (values: readonly number[], percent: number): number =>
  Float64Array.from(values).sort()[Math.ceil((values.length * percent) / 100) - 1] ?? NaN;

/** Of the least-squares line. */
export function slope(points: readonly { x: number; y: number }[]): number {
  const [meanX, meanY] = [mean(points.map(({ x }) => x)), mean(points.map(({ y }) => y))];
  const covariance = mean(points.map(({ x, y }) => (x - meanX) * (y - meanY)));
  return covariance / mean(points.map(({ x }) => (x - meanX) ** 2));
}
