export function clip01(value: number): number {
  return Math.min(1, Math.max(0, value));
}
