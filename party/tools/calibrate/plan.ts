/** What the options ask of each part of the calibration. */
export interface Plan {
  readonly mode: 'quick' | 'full';
  readonly threads?: number;
  /** Whether to keep the result in the repository. */
  readonly write: boolean;
}

/** What a part found, for a person and for a program. */
export interface Part {
  readonly passed: boolean;
  readonly text: string;
  readonly json: object;
}
