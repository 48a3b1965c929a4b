import assert from 'node:assert/strict';

export interface Figure {
  readonly name: string;
  readonly unit: 'ms' | '%' | 'KB' | '';
  readonly value: number;
  /** A figure without one is there to be compared with. */
  readonly target?: number;
  /** What no firmware could better, where there is such a thing. */
  readonly limit?: number;
  readonly isHigherBetter?: boolean;
  readonly samples?: number;
}

export function meetsTarget({ value, target, isHigherBetter }: Figure): boolean {
  return target === undefined || (isHigherBetter ? value >= target : value <= target);
}

/** By nearest rank. */
export function percentile(values: readonly number[], percent: number): number {
  assert.ok(values.length > 0, 'nothing was measured');
  return values.toSorted((a, b) => a - b)[Math.ceil((percent / 100) * values.length) - 1]!;
}

/** Its name, value, target, limit and samples, as text. */
export function rowOf(figure: Figure): string[] {
  const { name, unit, value, target, limit, samples, isHigherBetter } = figure;
  const show = (amount?: number): string => {
    if (amount === undefined) return '';
    const digits = amount < 10 ? 2 : amount < 100 ? 1 : 0;
    const text = amount < 0.005 ? 'under 0.01' : amount.toFixed(digits);
    return unit === '%' ? `${text}%` : `${text} ${unit}`.trim();
  };
  const goal = `${show(target)}${isHigherBetter ? ' or more' : ''}${meetsTarget(figure) ? '' : ', missed'}`;
  return [name, show(value), goal, show(limit), samples?.toLocaleString('en') ?? ''];
}
