import type { ReactNode } from 'react';

export default function Desk(): ReactNode {
  return null;
}
