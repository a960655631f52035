import type { ReactNode } from 'react';

export default function Trash(): ReactNode {
  return null;
}
