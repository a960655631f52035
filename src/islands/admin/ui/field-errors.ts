import { createContext, use, useEffect } from 'react';

interface Failure {
  message: string;
  /** As the API names it, such as `result.score`. */
  field?: string;
}

/** Why a form's last save failed, for its fields to find. */
export const FormFailure = createContext<Failure | null>(null);

const liesIn = ({ field }: Failure, name: string): boolean => `${field}.`.startsWith(`${name}.`);

/** The form's complaint about this field, if it has one. */
export function useFieldError(field: string | undefined): string | undefined {
  const failure = use(FormFailure);
  const isAtFault = failure && field && liesIn(failure, field);
  useEffect(() => {
    const control = isAtFault && document.querySelector<HTMLElement>('[aria-invalid=true]');
    if (!control) return;
    control.closest('details')?.setAttribute('open', '');
    control.focus();
  }, [failure, isAtFault]);
  return isAtFault ? failure.message : undefined;
}
