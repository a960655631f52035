import type { ReactNode } from 'react';

export default function MatchList(_props: { id: string | undefined }): ReactNode {
  return null;
}
