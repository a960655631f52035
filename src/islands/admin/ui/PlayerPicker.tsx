import type { ReactNode } from 'react';
import type { DrawName } from '../../../squash/model.ts';

interface Props {
  label: string;
  /** An id_name. */
  value: string | null;
  onChange: (idName: string | null) => void;
  /** Offers only this draw's players, and gives a new player its gender. */
  draw?: DrawName;
  /** Whether an unknown name can be added in place. */
  canAdd?: boolean;
  error?: string;
}

export function PlayerPicker(_props: Props): ReactNode {
  return null;
}
