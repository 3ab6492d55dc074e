/** Formats the numbers that the widgets show. */

export const percent = (share: number, decimals = 0) => `${(100 * share).toFixed(decimals)}%`;

export const withCommas = (count: number) => count.toLocaleString("en");
