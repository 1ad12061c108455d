function isExtreme(size: number): boolean {
  return size >= 1e6 || (size > 0 && size < 1e-3);
}

/** Every digit of a number, for a field. The extremes get an exponent. */
export function spellNumber(value: number): string {
  return isExtreme(Math.abs(value)) ? value.toExponential().replace('e+', 'e') : String(value);
}

/** A number to a few significant digits. Whole digits are kept up to a million, and the extremes get an exponent. */
export function formatNumber(value: number, digits = 4): string {
  if (value === 0 || !Number.isFinite(value)) return String(value);
  const size = Math.abs(value);
  if (isExtreme(size))
    return value
      .toExponential(digits - 1)
      .replace(/(\.\d*?[1-9])0*e|\.0*e/, '$1e')
      .replace('e+', 'e');
  return String(size >= 10 ** digits ? Math.round(value) : Number(value.toPrecision(digits)));
}

export function formatDuration(time_s: number): string {
  if (time_s < 120) return `${formatNumber(time_s, 3)} s`;
  const minutes = Math.round(time_s / 60);
  if (minutes < 120) return `${formatNumber(time_s / 60, 3)} min`;
  return minutes % 60 === 0 ? `${minutes / 60} h` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
