import type { Weights } from '../weights.ts';
import type { Objective } from './objective.ts';

const STEPS = [1.25, 1.1, 1.05];
const MOST_SWEEPS_A_STEP = 4;
/** A smaller gain is noise, and chasing it would let a weight that matters little wander. */
const LEAST_GAIN = 2e-5;

export interface Fit {
  weights: Weights;
  loss: number;
}

/** Scales one weight for as long as that helps. Two figures are kept, so what prints was tested. */
function slide(start: Fit, name: keyof Weights, factor: number, objective: Objective): Fit {
  let best = start;
  for (;;) {
    const value = Number((best.weights[name] * factor).toPrecision(2));
    if (value === best.weights[name]) return best;
    const weights = { ...best.weights, [name]: value };
    const loss = objective(weights);
    if (!(loss < best.loss - LEAST_GAIN)) return best;
    best = { weights, loss };
  }
}

/** Coordinate descent in ever smaller steps. Yields the start, then the best after each sweep. */
export function* descend(start: Weights, objective: Objective): Generator<Fit> {
  let best: Fit = { weights: start, loss: objective(start) };
  yield best;
  for (const step of STEPS) {
    for (let sweep = 0; sweep < MOST_SWEEPS_A_STEP; sweep++) {
      const before = best;
      for (const name of Object.keys(start) as (keyof Weights)[]) {
        const raised = slide(best, name, step, objective);
        best = raised === best ? slide(best, name, 1 / step, objective) : raised;
      }
      if (best === before) break;
      yield best;
    }
  }
}
