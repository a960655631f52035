import type { ReactNode } from 'react';

export default function Editor(_props: { id: number }): ReactNode {
  return null;
}
