/* Word marks its lists, quotes and titles with classes and styles, and not with elements. */

const styleOf = (element: Element): string => element.getAttribute('data-style') ?? '';

function renamed(element: Element, tag: string): HTMLElement {
  const next = element.ownerDocument.createElement(tag);
  next.append(...element.childNodes);
  element.replaceWith(next);
  return next;
}

function rebuildLists(root: HTMLElement): void {
  let open: HTMLElement[] = [];
  for (const paragraph of root.querySelectorAll('p[data-style*="mso-list"]')) {
    const level = Number(/mso-list:\s*l\d+\s+level(\d)/.exec(styleOf(paragraph))?.[1]);
    if (!level) continue;
    const bullet = [...paragraph.querySelectorAll('span')].find((span) =>
      /mso-list:\s*ignore/i.test(styleOf(span)),
    );
    const number = /^\(?(\w+)[.)]/.exec(bullet?.textContent.trim() ?? '')?.[1];
    const tag = number ? 'ol' : 'ul';
    bullet?.remove();

    open = paragraph.previousElementSibling === open[0] ? open.slice(0, level) : [];
    if (open.length === level && open.at(-1)?.localName !== tag) open.pop();
    if (open.length < level) {
      const list = root.ownerDocument.createElement(tag);
      if (Number(number) > 1) list.setAttribute('start', `${number}`);
      const item = open.at(-1)?.lastElementChild;
      if (item) item.append(list);
      else paragraph.before(list);
      open.push(list);
    }
    open.at(-1)?.append(renamed(paragraph, 'li'));
  }
}

export function tidyWord(root: HTMLElement): void {
  rebuildLists(root);
  for (const title of root.querySelectorAll('p.MsoTitle')) renamed(title, 'h1');
  for (const quote of root.querySelectorAll('p.MsoQuote, p.MsoIntenseQuote'))
    renamed(quote, 'blockquote');
  // Word in a browser has these, and a list for each item.
  for (const heading of root.querySelectorAll('p[role=heading]'))
    renamed(heading, `h${/^[1-6]$/.exec(heading.getAttribute('aria-level') ?? '')?.[0] ?? 2}`);
  for (const wrapper of root.querySelectorAll('.ListContainerWrapper')) {
    const list = wrapper.firstElementChild;
    const earlier = wrapper.previousElementSibling;
    if (list && earlier?.localName === list.localName) {
      earlier.append(...list.children);
      wrapper.remove();
    } else wrapper.replaceWith(...wrapper.childNodes);
  }
}
