import { useStore } from '@nanostores/react';
import {
  useEffect,
  useRef,
  type CSSProperties,
  type PointerEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import { HOVER_WEIGHT, PANEL_WIDTH, SLIDE } from '../../site/constants.ts';
import { href, PATHS, withinBase } from '../../site/paths.ts';
import {
  $selectedTournament,
  $tournamentsByYear,
  $tournamentsFailed,
  loadYear,
} from '../../stores/catalogue.ts';
import { Item } from './Item.tsx';
import { OwnerCorner } from './OwnerCorner.tsx';
import { $menuConfiguration, itemsUnder, TOURNAMENTS_LABEL } from './menu-items.ts';
import { $menu, cancelAutoClose, closeMenu, startAutoClose } from './menu-state.ts';

const MEASURES = {
  '--panel-b': `${PANEL_WIDTH.b}px`,
  '--panel-c': `${PANEL_WIDTH.c}px`,
  '--slide': `${SLIDE.steps * SLIDE.stepMs}ms steps(${SLIDE.steps})`,
  '--hover-weight': HOVER_WEIGHT,
} as CSSProperties;

/** A finger also "leaves" whenever it lifts, so only a mouse starts the timer. */
const AUTO_CLOSE = {
  onPointerEnter: cancelAutoClose,
  onPointerLeave: ({ pointerType }: PointerEvent): void => {
    if (pointerType === 'mouse') startAutoClose();
  },
};

/** Takes the focus into a list as it opens, since it may lie far away in the tab order. */
function useFocusOnOpening(openedBy: string | null): RefObject<HTMLUListElement | null> {
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    if (openedBy === null) return;
    const find = (selector: string): HTMLElement | null | undefined =>
      list.current?.querySelector<HTMLElement>(selector);
    (find('[aria-current]') ?? find('a, button'))?.focus();
  }, [openedBy]);
  return list;
}

/** Read from the page, so that all of a tournament's pages can share one rail. */
function pagePath(): string {
  const { pathname } = new URL(document.querySelector<HTMLLinkElement>('[rel=canonical]')!.href);
  return withinBase(href(''), pathname) ?? pathname;
}

export function Panels(): ReactNode {
  const { panelB, panelC, parent, child } = useStore($menu);
  const { parentMenu } = useStore($menuConfiguration);
  const tournament = useStore($selectedTournament);
  const failed = useStore($tournamentsFailed);
  const isLoaded = (useStore($tournamentsByYear)[child ?? ''] ?? 'loading') !== 'loading';
  const yearList = useFocusOnOpening(parent);
  const tournamentList = useFocusOnOpening(isLoaded ? child : null);
  useEffect(() => {
    if (child !== null) void loadYear(child);
  }, [child]);

  const path = pagePath();
  const isAtContact = path + location.hash === PATHS.contact;
  const here = [
    isAtContact ? PATHS.contact : path === PATHS.homeAlias ? PATHS.home : path,
    ...(tournament ? [tournament.url] : []),
  ];
  const years = itemsUnder(parentMenu.find(({ label }) => label === TOURNAMENTS_LABEL));
  const tournaments = itemsUnder(years.find(({ label }) => label === child));
  // The rail already holds the site's name and logo, so no page need carry them again for the menu.
  const brand = document.querySelector('.rail > .brand')?.innerHTML ?? '';

  return (
    <div className="menu-panels" style={MEASURES}>
      {panelB && <div className="menu-scrim" onClick={closeMenu} />}
      <nav className="menu-b" aria-label="Site" inert={!panelB} {...AUTO_CLOSE}>
        <ul>
          {parentMenu.map((item) => (
            <li key={item.label}>
              <Item item={item} here={here} selected={item.label === parent} />
              {item.label === parent && child !== null && (
                <ul
                  className="menu-tournaments"
                  aria-label={`Tournaments of ${child}`}
                  ref={tournamentList}
                >
                  {tournaments.map((grandChild) => (
                    <li key={grandChild.link ?? grandChild.label}>
                      <Item item={grandChild} here={here} />
                      {grandChild.level && <small>{grandChild.level}</small>}
                    </li>
                  ))}
                </ul>
              )}
            </li>
          ))}
        </ul>
        {failed && (
          <p className="menu-note" role="status">
            The list of years did not load. Choose Tournaments to see it as a page.
          </p>
        )}
        <OwnerCorner isMenuOpen={panelB} />
        <p className="brand menu-brand" dangerouslySetInnerHTML={{ __html: brand }} />
      </nav>
      <nav className="menu-c" aria-label="Years" inert={!panelC} {...AUTO_CLOSE}>
        <ul ref={yearList}>
          {years.map((year) => (
            <li key={year.label}>
              <Item item={year} here={here} selected={year.label === child} />
            </li>
          ))}
        </ul>
        {years.length === 0 && (
          <a className="menu-item" href={href(PATHS.tournaments)}>
            All years
          </a>
        )}
      </nav>
    </div>
  );
}
