import type { ReactNode } from 'react';
import { useAnswer } from '../../use-loaded.ts';
import { PictureField } from '../ui/PictureField.tsx';
import { Fold } from '../ui/WritingLayout.tsx';

export function LeadPicture({ id }: { id: number }): ReactNode {
  const { value } = useAnswer('getMatch', { params: { id } });
  const gist = value?.lead_picture ? 'It has one.' : 'None yet.';
  return (
    <Fold title="Lead picture" gist={gist}>
      {value && <PictureField record={value} />}
    </Fold>
  );
}
