import { useStore } from '@nanostores/react';
import { useEffect, type ReactNode } from 'react';
import { $role, checkSession } from '../../stores/owner.ts';
import { LoginForm } from '../login/LoginForm.tsx';
import { DebugTools } from './DebugTools.tsx';

export default function DebugPage(): ReactNode {
  const role = useStore($role);
  useEffect(() => void checkSession(), []);

  if (role === 'unknown') return null;
  if (role === 'owner') return <DebugTools />;
  return (
    <div className="max-w-sm">
      <LoginForm />
    </div>
  );
}
