import { useStore } from '@nanostores/react';
import { memo, useEffect, useRef, useState, type ReactNode } from 'react';
import { href, PATHS } from '../../site/paths.ts';
import {
  $tournamentsArrived,
  loadYear,
  loadYears,
  selectTournament,
} from '../../stores/catalogue.ts';
import { INTENT_FAILED, INTENT_READY } from '../intent-events.ts';
import { LinkButton } from './LinkButton.tsx';
import { Panels } from './Panels.tsx';
import { $menu, cancelAutoClose, toggleMenu, toggleYears } from './menu-state.ts';
import { useDismissal } from './use-dismissal.ts';
import stylesheet from './menu.css?url';

interface Props {
  tournamentId?: number | undefined;
  year?: number | undefined;
  /** The toggle's icon. */
  children?: ReactNode;
}

/** Built pages hold only this island's links. Its panels, styles and data come with its code. */
function Menu({ tournamentId, year, children }: Props): ReactNode {
  const [stage, setStage] = useState<'built' | 'loading' | 'ready'>('built');
  const { panelB, panelC } = useStore($menu);
  const root = useRef<HTMLDivElement>(null);
  const ready = stage === 'ready';
  useDismissal(root, panelB || panelC);

  function announce(outcome: string): void {
    root.current?.dispatchEvent(new Event(outcome, { bubbles: true }));
  }

  useEffect(() => {
    selectTournament(tournamentId ?? null);
    // The owner's lists come from the API, and are newer than the release's.
    if (!$tournamentsArrived.get()) void loadYears();
    // The page's own tournament is marked under its year.
    if (year !== undefined) void loadYear(String(year));
    setStage('loading');
  }, [tournamentId]);

  useEffect(() => {
    // The panels are drawn closed for a frame, so that even the first opening slides.
    if (ready) requestAnimationFrame(() => setTimeout(announce, 0, INTENT_READY));
  }, [ready]);

  const opener = { href: href(PATHS.tournaments), onPointerEnter: cancelAutoClose };
  return (
    <div className="menu" ref={root}>
      <LinkButton
        {...opener}
        className="rail-button"
        aria-label="Menu"
        expanded={panelB}
        onPress={ready ? toggleMenu : undefined}
      >
        {children}
      </LinkButton>
      {year !== undefined && (
        <LinkButton
          {...opener}
          className="rail-button rail-year"
          aria-label={`${year} and other years`}
          expanded={panelC}
          onPress={ready ? toggleYears : undefined}
        >
          {year}
        </LinkButton>
      )}
      {stage !== 'built' && (
        <link
          rel="stylesheet"
          href={stylesheet}
          onLoad={() => setStage('ready')}
          onError={() => announce(INTENT_FAILED)}
        />
      )}
      {ready && <Panels />}
    </div>
  );
}

export default memo(Menu);
