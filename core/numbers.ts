export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Zero for no values. */
export const mean = (values: readonly number[]): number => (values.length > 0 ? sum(values) / values.length : 0);

/** The small addition keeps an exact half from rounding down through binary error. */
export const roundTo = (value: number, places: number): number =>
  Math.round(value * 10 ** places + 1e-9) / 10 ** places;

export const roundToTenth = (value: number): number => roundTo(value, 1);
