import type { ReactNode } from 'react';

export default function Paste(): ReactNode {
  return null;
}
