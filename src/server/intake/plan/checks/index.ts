import type { Plan } from '../plan.ts';

/** Sets a plan against the sport. It asks through `plan.questions`, or adds to `plan.notes`. */
export type Check = (plan: Plan) => void;

const CHECKS: Check[] = [];

/** Runs inside the plan's transaction, when its rows are saved and the draws have advanced. */
export function checkPlan(plan: Plan): void {
  for (const check of CHECKS) check(plan);
}
