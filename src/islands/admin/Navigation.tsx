import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { $route, adminLink, type ScreenName } from '../../stores/admin/route.ts';

const TABS: { label: string; link: string; screens?: ScreenName[] }[] = [
  { label: 'Desk', link: adminLink('desk'), screens: ['desk', 'paste'] },
  { label: 'Matches', link: adminLink('matches', {}), screens: ['matches', 'update'] },
  { label: 'New match', link: adminLink('insert', { id: 0 }), screens: ['insert'] },
  { label: 'More', link: adminLink('more') },
];

export function Navigation(): ReactNode {
  const screen = useStore($route)?.route ?? 'desk';
  const current = TABS.find(({ screens }) => screens?.includes(screen) ?? true);
  return (
    <nav aria-label="Admin" className="border-b border-line bg-surface">
      <div className="column flex max-w-4xl">
        {TABS.map((tab) => (
          <a
            key={tab.label}
            href={tab.link}
            aria-current={tab === current ? 'page' : undefined}
            className="grow border-b-3 border-transparent px-2 py-3 text-center font-semibold whitespace-nowrap text-muted hover:text-accent aria-[current]:border-primary aria-[current]:text-ink roomy:grow-0 roomy:px-5"
          >
            {tab.label}
          </a>
        ))}
      </div>
    </nav>
  );
}
