// The Bradley-Terry model, fitted to all games at once by Newton's method, on Elo's scale.

const MEAN_RATING = 1500;
/** 400 points are odds of ten to one. */
const POINTS_PER_LOGIT = 400 / Math.LN10;
/** A weak normal prior keeps the rating of a bot that never won, or never lost, finite. */
const PRIOR_VARIANCE = (600 / POINTS_PER_LOGIT) ** 2;
/** In logits. A longer step could overshoot where the likelihood is nearly flat. */
const MAX_STEP = 1;
const TOLERANCE = 1e-9;
const MAX_STEPS = 500;

export interface Rating {
  readonly rating: number;
  /** The standard deviation of its distance from the mean of all the ratings. */
  readonly uncertainty: number;
}

type Matrix = readonly (readonly number[])[];

/** By Gauss-Jordan elimination. A positive definite matrix needs no pivoting. */
function invert(matrix: Matrix): Matrix {
  const rows = matrix.map((row) => [...row]);
  for (const [pivot, pivotRow] of rows.entries()) {
    const scale = 1 / pivotRow[pivot];
    pivotRow[pivot] = 1;
    for (let column = 0; column < rows.length; column++) pivotRow[column] *= scale;
    for (const row of rows) {
      if (row === pivotRow) continue;
      const factor = row[pivot];
      row[pivot] = 0;
      for (let column = 0; column < rows.length; column++) row[column] -= factor * pivotRow[column];
    }
  }
  return rows;
}

/** The slope of the log posterior at these skills, and its curvature with the sign turned. */
function derivatives(points: Matrix, skills: number[]): { gradient: number[]; precision: Matrix } {
  const gradient = skills.map((skill) => -skill / PRIOR_VARIANCE);
  const precision = skills.map((_, one) =>
    skills.map((_, other) => (one === other ? 1 / PRIOR_VARIANCE : 0)),
  );
  for (const one of skills.keys()) {
    for (const other of skills.keys()) {
      if (one === other) continue;
      const games = points[one][other] + points[other][one];
      const chance = 1 / (1 + Math.exp(skills[other] - skills[one]));
      const information = games * chance * (1 - chance);
      gradient[one] += points[one][other] - games * chance;
      precision[one][one] += information;
      precision[one][other] -= information;
    }
  }
  return { gradient, precision };
}

/** Rounded, so that equal results give equal ratings, in any JavaScript engine. */
const toPoints = (logits: number, offset = 0): number =>
  Math.round(100 * (offset + logits * POINTS_PER_LOGIT)) / 100;

/** `points[one][other]` is what one bot took from another: 1 for a win, and a half for a draw. */
export function fitRatings(points: Matrix): Rating[] {
  let skills = points.map(() => 0);
  let covariance: Matrix = [];
  for (let count = 0; count < MAX_STEPS; count++) {
    const { gradient, precision } = derivatives(points, skills);
    covariance = invert(precision);
    const step = covariance.map((row) =>
      row.reduce((sum, value, column) => sum + value * gradient[column], 0),
    );
    const longest = Math.max(...step.map(Math.abs));
    if (longest < TOLERANCE) break;
    skills = skills.map((skill, bot) => skill + step[bot] * Math.min(1, MAX_STEP / longest));
  }
  // Games tell only differences. What all the ratings are unsure of together is left out.
  const sharedVariance = PRIOR_VARIANCE / points.length;
  return skills.map((skill, bot) => ({
    rating: toPoints(skill, MEAN_RATING),
    uncertainty: toPoints(Math.sqrt(Math.max(0, covariance[bot][bot] - sharedVariance))),
  }));
}
