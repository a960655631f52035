/* Read as the code runs, so that one bundle serves any address. A browser has them from the page. */

export const API_ORIGIN_META = 'api-origin';

/** The origin of the site's public address, which may not be the one that a browser is at. */
export function siteOrigin(): string {
  const address =
    typeof document === 'undefined'
      ? process.env.SITE_URL
      : document.querySelector<HTMLLinkElement>('link[rel=canonical]')?.href;
  return new URL(address || 'http://localhost').origin;
}

/** Only when the API is not at the site's own origin. */
export function apiOrigin(): string | undefined {
  return typeof document === 'undefined'
    ? process.env.API_URL
    : document.querySelector<HTMLMetaElement>(`meta[name=${API_ORIGIN_META}]`)?.content;
}
