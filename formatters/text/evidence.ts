/** The last line of a list of evidence that is cut, or none for a whole one. */
export const omissionLines = (omitted: number): string[] => (omitted > 0 ? [`And ${omitted} more, not listed.`] : []);
