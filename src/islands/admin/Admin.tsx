import { useStore } from '@nanostores/react';
import { useEffect, type ReactNode } from 'react';
import { $role, checkSession } from '../../stores/owner.ts';
import { LoginForm } from '../login/LoginForm.tsx';
import { Workspace } from './Workspace.tsx';

/** The owner's side. When a session ends the workspace stays in place, and its typing with it. */
export default function Admin(): ReactNode {
  const role = useStore($role);
  useEffect(() => void checkSession(), []);

  if (role === 'unknown') return null;
  if (role === 'visitor') {
    return (
      <div className="admin column max-w-sm py-10">
        <h1 className="headline mb-4 text-3xl">Log in</h1>
        <LoginForm />
      </div>
    );
  }
  return (
    <div className="admin">
      {role === 'expired' && (
        <section aria-label="Log in again" className="sticky top-0 z-20 bg-surface py-4 shadow-lg">
          <div className="column max-w-sm">
            <p role="alert" className="mb-2 font-semibold">
              Your session has ended. Log in again: nothing you typed is lost.
            </p>
            <LoginForm />
          </div>
        </section>
      )}
      <Workspace />
    </div>
  );
}
