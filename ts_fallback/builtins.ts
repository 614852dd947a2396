/** What Python has built in and JavaScript lacks. */

/** Python's `\s`, for use inside a character class. */
export const SPACE = "\\p{White_Space}\\x1c-\\x1f";

export function range(count: number): number[] {
  const numbers = [];
  for (let number = 0; number < count; number++) numbers.push(number);
  return numbers;
}

export function repeated(value: number, count: number): number[] {
  return range(count).map(() => value);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function sorted(numbers: Iterable<number>): number[] {
  return [...numbers].sort((a, b) => a - b);
}

export function count<T>(items: readonly T[], isCounted: (item: T) => unknown): number {
  return items.filter(isCounted).length;
}

/** `functools.lru_cache`. Calls whose arguments give the same key share a result. */
export function lruCache<Arguments extends unknown[], Result>(
  size: number,
  keyOf: (...given: Arguments) => string,
  work: (...given: Arguments) => Result,
): (...given: Arguments) => Result {
  const results = new Map<string, Result>();
  return (...given) => {
    const key = keyOf(...given);
    const result = results.get(key) ?? work(...given);
    results.delete(key);
    results.set(key, result);
    if (results.size > size) results.delete(results.keys().next().value!);
    return result;
  };
}
