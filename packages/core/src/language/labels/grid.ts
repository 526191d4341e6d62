/** The words of `NumberGrid`. */
export interface GridLabels {
  /** The name of the grid. */
  grid?: string
  /** Follows, in its name, a number that the verdicts have ruled out. */
  ruledOut?: string
}

export const gridLabels: Required<GridLabels> = {
  grid: 'Numbers to guess',
  ruledOut: 'Ruled out',
}
