/** The site's own address, with its last slash. */
export const siteRoot = (): string =>
  location.origin + import.meta.env.BASE_URL.replace(/\/?$/, '/');

/** Whether following this link replaces the page with another page of the site. */
export function leadsToSitePage(link: HTMLAnchorElement): boolean {
  const isFile = link.hasAttribute('download') || /\.\w+$/.test(link.pathname);
  const scrollsOnly =
    link.href.includes('#') && link.href.split('#')[0] === document.URL.split('#')[0];
  return link.href.startsWith(siteRoot()) && !link.target && !isFile && !scrollsOnly;
}
