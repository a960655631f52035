import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { More } from './Navigation.tsx';
import Articles from './articles/Articles.tsx';
import Data from './data/Data.tsx';
import Desk from './desk/Desk.tsx';
import Draw from './draw/Draw.tsx';
import Editor from './match-editor/Editor.tsx';
import { FirstRun } from './first-run/FirstRun.tsx';
import MatchList from './matches/MatchList.tsx';
import Paste from './paste/Paste.tsx';
import Players from './players/Players.tsx';
import Publishing from './publishing/Publishing.tsx';
import Rankings from './rankings/Rankings.tsx';
import Restore from './restore/Restore.tsx';
import { $route } from './route.ts';
import SiteForm from './site/SiteForm.tsx';
import Tournaments from './tournaments/Tournaments.tsx';
import Trash from './trash/Trash.tsx';
import Inbox from './inbox/Inbox.tsx';

/** One bundle holds every screen, so a lost connection or a new release cannot strand the owner. */
export function Screens(): ReactNode {
  const page = useStore($route);
  switch (page?.route) {
    case 'paste':
      return <Paste />;
    case 'draw':
      return <Draw />;
    case 'insert':
    case 'update':
      return <Editor id={Number(page.params.id)} />;
    case 'matches':
      return <MatchList id={page.params.id} />;
    case 'tournaments':
      return <Tournaments id={page.params.id} />;
    case 'players':
      return <Players id={page.params.id} />;
    case 'rankings':
      return <Rankings id={page.params.id} />;
    case 'articles':
      return <Articles id={page.params.id} />;
    case 'inbox':
      return <Inbox />;
    case 'trash':
      return <Trash />;
    case 'site':
      return <SiteForm />;
    case 'data':
      return <Data />;
    case 'restore':
      return <Restore />;
    case 'publishing':
      return <Publishing />;
    case 'more':
      return <More />;
    default:
      return (
        <FirstRun>
          <Desk />
        </FirstRun>
      );
  }
}
