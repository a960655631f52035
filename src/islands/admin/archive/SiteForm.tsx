import type { ReactNode } from 'react';

export default function SiteForm(): ReactNode {
  return null;
}
