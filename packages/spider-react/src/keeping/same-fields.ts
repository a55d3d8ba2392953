/** Whether every field of `next` holds the very same value in `current`. */
export function hasSameFields<T extends object>(current: T, next: Partial<T>): boolean {
  return (Object.keys(next) as (keyof T)[]).every((key) => next[key] === current[key]);
}
