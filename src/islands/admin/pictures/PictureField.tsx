import type { ReactNode } from 'react';
import type { PlayerRecord, TournamentRecord } from '../../../api/records.ts';

export function PictureField(_props: { record: PlayerRecord | TournamentRecord }): ReactNode {
  return null;
}
