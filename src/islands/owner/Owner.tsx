import { useStore } from '@nanostores/react';
import { useEffect, useState, type ReactNode } from 'react';
import { $role, checkSession } from '../../stores/owner.ts';
import { PageTools } from './PageTools.tsx';

/** Empty in built pages. It loads only in a browser that has logged in, and then asks the server. */
export default function Owner(): ReactNode {
  const role = useStore($role);
  const [hasAsked, setHasAsked] = useState(false);
  useEffect(() => void checkSession().then(() => setHasAsked(true)), []);
  return <>{hasAsked && role !== 'visitor' && <PageTools />}</>;
}
