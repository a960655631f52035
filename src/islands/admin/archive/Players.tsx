import type { ReactNode } from 'react';

export default function Players(_props: { id: string | undefined }): ReactNode {
  return null;
}
