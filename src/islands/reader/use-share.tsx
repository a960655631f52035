import { useState, type ReactNode } from 'react';
import { apiOrigin } from '../../site/origins.ts';
import { SmallForm } from '../SmallForm.tsx';
import { useAction } from '../use-action.ts';
import { fetchShortLink } from './short-link.ts';

/** Says what is left to do. */
async function copy(url: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(url);
    return 'Link copied.';
  } catch {
    return 'Copy the link to share it.';
  }
}

/** Hands the link to the device's share sheet, or else copies it. */
async function passOn(url: string): Promise<string> {
  try {
    await navigator.share({ title: document.title, url });
    return '';
  } catch (error) {
    // The reader closed the sheet. Any other error means that there is none to be had.
    return (error as Error).name === 'AbortError' ? '' : copy(url);
  }
}

/** Shares the page's own address, which needs no API and which link previews can read on any host. */
export function useShare(): { share: () => void; outcome: ReactNode } {
  const [link, setLink] = useState('');
  const [note, setNote] = useState('');
  const { run: share } = useAction(async () => {
    setLink(canonicalAddress());
    setNote(await passOn(canonicalAddress()));
  });
  const shorten = useAction(async () => {
    const short = await fetchShortLink(canonicalAddress());
    setLink(short);
    setNote(await copy(short));
  });
  // Where the site is hosted apart from its API, a short link is a missing page to link previews.
  const canShorten = !apiOrigin();

  const outcome = (
    <SmallForm onSubmit={shorten.run} failure={shorten.failure}>
      <label>
        Link
        <input readOnly value={link} onFocus={({ target }) => target.select()} />
      </label>
      {canShorten && <button className="action">Shorten</button>}
      <p role="status">{shorten.isBusy ? 'Getting the link…' : note}</p>
    </SmallForm>
  );
  return { share, outcome };
}

/** A copy of the site on another host still names the page by its public address. */
function canonicalAddress(): string {
  return document.querySelector<HTMLLinkElement>('link[rel=canonical]')?.href ?? location.href;
}
