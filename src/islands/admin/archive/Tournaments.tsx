import type { ReactNode } from 'react';

export default function Tournaments(_props: { id: string | undefined }): ReactNode {
  return null;
}
