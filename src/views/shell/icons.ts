// The site's icon for tabs and home screens: the owner's logo, or else a ball in the accent colour.
import type { LogoRecord } from '../../api/records/site.ts';
import { accentShades } from '../../site/accent.ts';
import { COURT_COLOUR } from '../../site/constants.ts';
import { href, PATHS } from '../../site/paths.ts';
import { logoFiles } from '../../site/picture-paths.ts';
import type { PictureFile } from '../pictures/picture-files.ts';
import { manyPages, onePage } from '../route.ts';
import type { Site } from '../site.ts';

export const FAVICON_PATH = '/favicon.svg';
export const MANIFEST_PATH = '/site.webmanifest';
const ICON_SIZES = [192, 512] as const;

export type IconView = { logo: PictureFile } | { ball: string };

/** Browsers keep an icon long after it has changed, unless its address does too. */
export function iconPath(size: (typeof ICON_SIZES)[number], logo?: LogoRecord): string {
  return `/icons/${size}.png${logo ? `?${logo.picture}` : ''}`;
}

function iconView({ settings: { logo, accent } }: Site): IconView {
  if (!logo) return { ball: accentShades(accent).darkFill };
  return { logo: { stored: logoFiles(logo.picture).icon, subject: 'the site’s logo' } };
}

export const FAVICON = onePage(FAVICON_PATH, iconView);

export const ICON = manyPages({
  pattern: '/icons/[size].png',
  items: () => [...ICON_SIZES],
  address: (size) => iconPath(size),
  view: (site, { size }) => ({ icon: iconView(site), size: Number(size) }),
});

export const MANIFEST = onePage(MANIFEST_PATH, ({ settings: { name, logo } }) => ({
  name,
  start_url: href(PATHS.home),
  display: 'minimal-ui',
  theme_color: COURT_COLOUR,
  background_color: COURT_COLOUR,
  icons: ICON_SIZES.map((size) => ({
    src: href(iconPath(size, logo)),
    sizes: `${size}x${size}`,
    type: 'image/png',
  })),
}));
