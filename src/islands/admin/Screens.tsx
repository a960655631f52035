import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { $route } from '../../stores/admin/route.ts';
import Inbox from './archive/Inbox.tsx';
import MatchList from './archive/MatchList.tsx';
import Players from './archive/Players.tsx';
import SiteForm from './archive/SiteForm.tsx';
import Tournaments from './archive/Tournaments.tsx';
import Trash from './archive/Trash.tsx';
import Data from './data/Data.tsx';
import Desk from './desk/Desk.tsx';
import Paste from './desk/Paste.tsx';
import Editor from './editor/Editor.tsx';
import More from './More.tsx';
import Publishing from './publishing/Publishing.tsx';

/** One bundle holds every screen, so a lost connection or a new release cannot strand the owner. */
export function Screens(): ReactNode {
  const page = useStore($route);
  switch (page?.route) {
    case 'paste':
      return <Paste />;
    case 'insert':
    case 'update':
      return <Editor id={Number(page.params.id)} />;
    case 'matches':
      return <MatchList id={page.params.id} />;
    case 'tournaments':
      return <Tournaments id={page.params.id} />;
    case 'players':
      return <Players id={page.params.id} />;
    case 'inbox':
      return <Inbox />;
    case 'trash':
      return <Trash />;
    case 'site':
      return <SiteForm />;
    case 'data':
      return <Data />;
    case 'publishing':
      return <Publishing />;
    case 'more':
      return <More />;
    default:
      return <Desk />;
  }
}
