import './polyfills.ts';
import { useStore } from '@nanostores/react';
import { useEffect, useState, type ReactNode } from 'react';
import { $role, checkSession } from '../../stores/owner.ts';
import { $lists } from '../../stores/records.ts';
import { SmallFormStyles } from '../SmallForm.tsx';
import { ChoosePassword, linkInAddress } from '../login/ChoosePassword.tsx';
import { LoginForm } from '../login/LoginForm.tsx';
import { Navigation } from './Navigation.tsx';
import { Screens } from './Screens.tsx';
import { PublishBar } from './publishing/PublishBar.tsx';
import { OtherArchiveBar } from './restore/OtherArchiveBar.tsx';
import { followAdminLink } from './route.ts';
import { connectTyping, renewTyping } from './saving/browser-typing.ts';
import { Problem } from './ui/Problem.tsx';

function Workspace(): ReactNode {
  const lists = Object.entries(useStore($lists));
  const failed = lists.filter(([, { failure }]) => failure);
  const [hasAsked, setHasAsked] = useState(false);
  if (!hasAsked && lists.every(([, { value, failure }]) => value ?? failure)) setHasAsked(true);
  const [hasTyping, setHasTyping] = useState(false);
  useEffect(() => {
    void renewTyping().then(() => setHasTyping(true));
    return connectTyping();
  }, []);
  useEffect(() => {
    document.addEventListener('click', followAdminLink);
    return () => document.removeEventListener('click', followAdminLink);
  }, []);

  return (
    <>
      <Navigation />
      <PublishBar />
      <OtherArchiveBar />
      <div className="column py-5">
        <Problem
          failure={failed[0] ? { message: `The ${failed[0][0]} did not load.` } : null}
          onRetry={() => failed.forEach(([, list]) => list.reload())}
        />
        {hasAsked && hasTyping ? <Screens /> : <p className="text-muted">Loading…</p>}
      </div>
    </>
  );
}

/** The owner's side. When a session ends the workspace stays in place, and its typing with it. */
export default function Admin(): ReactNode {
  const role = useStore($role);
  const [link, setLink] = useState<string | null>(null);
  useEffect(() => {
    const readLink = (): void => setLink(linkInAddress());
    readLink();
    void checkSession();
    // A link pasted over the admin's own address loads no page.
    addEventListener('hashchange', readLink);
    return () => removeEventListener('hashchange', readLink);
  }, []);

  if (role === 'unknown') return null;
  if (link) return <ChoosePassword link={link} onDone={() => setLink(null)} />;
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
      {/* Loaded before any typing: React drops keystrokes while it waits for a stylesheet. */}
      <SmallFormStyles />
      {role === 'expired' && (
        <section
          aria-label="Log in again"
          className="sticky top-(--rail-width) z-20 bg-surface py-4 shadow-lg desktop:top-0"
        >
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
