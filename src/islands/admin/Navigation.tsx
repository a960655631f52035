import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { $route, adminLink, type ScreenName } from './route.ts';
import { Screen } from './ui/Screen.tsx';

const TABS: { label: string; link: string; screens?: ScreenName[] }[] = [
  { label: 'Desk', link: adminLink('desk'), screens: ['desk', 'paste', 'draw'] },
  { label: 'Matches', link: adminLink('matches', {}), screens: ['matches', 'update'] },
  { label: 'New match', link: adminLink('insert', { id: 0 }), screens: ['insert'] },
  { label: 'Articles', link: adminLink('articles', {}), screens: ['articles'] },
  { label: 'More', link: adminLink('more') },
];

export function Navigation(): ReactNode {
  const screen = useStore($route)?.route ?? 'desk';
  const current = TABS.find(({ screens }) => screens?.includes(screen) ?? true);
  return (
    <nav aria-label="Admin" className="border-b border-line bg-surface">
      <div className="column flex">
        {TABS.map((tab) => (
          <a
            key={tab.label}
            href={tab.link}
            aria-current={tab === current ? 'page' : undefined}
            className="grow border-b-3 border-transparent px-1 py-3 text-center text-sm leading-6 font-semibold whitespace-nowrap text-muted hover:text-accent aria-[current]:border-primary aria-[current]:text-ink roomy:grow-0 roomy:px-5 roomy:text-base"
          >
            {tab.label}
          </a>
        ))}
      </div>
    </nav>
  );
}

const PLACES = [
  ['Tournaments', 'Dates, formats, pictures and the current one', adminLink('tournaments', {})],
  ['Players', 'Names, pictures, merges and earlier records', adminLink('players', {})],
  ['Rankings', 'Paste the world rankings, or correct a list', adminLink('rankings', {})],
  ['Inbox', 'Corrections from readers', adminLink('inbox')],
  ['Trash', 'Deleted matches and articles, to bring back', adminLink('trash')],
  ['Site', 'Name, byline, About, contact, your links and your password', adminLink('site')],
  ['Data', 'Import a file, undo an import, export, back up and restore', adminLink('data')],
  ['Publishing', 'Rebuild, or roll back to an earlier release', adminLink('publishing')],
];

export function More(): ReactNode {
  return (
    <Screen title="More">
      <ul className="rows">
        {PLACES.map(([name, about, link]) => (
          <li key={name}>
            <a href={link} className="block py-3 hover:text-accent">
              <span className="block font-semibold">{name}</span>{' '}
              <span className="text-sm text-muted">{about}</span>
            </a>
          </li>
        ))}
      </ul>
    </Screen>
  );
}
