import type { ReactNode } from 'react';

export default function Inbox(): ReactNode {
  return null;
}
