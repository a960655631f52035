import type { ReactNode } from 'react';

export default function Publishing(): ReactNode {
  return null;
}
