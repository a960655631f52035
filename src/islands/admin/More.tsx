import type { ReactNode } from 'react';
import { adminLink } from '../../stores/admin/route.ts';
import { Screen } from './ui/Screen.tsx';

const PLACES = [
  ['Tournaments', 'Dates, formats, pictures and the current one', adminLink('tournaments', {})],
  ['Players', 'Names, pictures, merges and earlier records', adminLink('players', {})],
  ['Inbox', 'Corrections from readers', adminLink('inbox')],
  ['Trash', 'Deleted matches, to bring back', adminLink('trash')],
  ['Site', 'Name, byline, About and contact text', adminLink('site')],
  ['Data', 'Import a file, undo an import, export and back up', adminLink('data')],
  ['Publishing', 'Rebuild, or roll back to an earlier release', adminLink('publishing')],
];

export default function More(): ReactNode {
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
