import { useStore } from '@nanostores/react';
import type { Command, EditorState } from 'prosemirror-state';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { PLAYER_SCHEME } from '../../../../api/writing/marks.ts';
import { videoOf } from '../../../../api/writing/video.ts';
import { listed } from '../../../../squash/text/wording.ts';
import { $playerRecords } from '../../../../stores/records.ts';
import { keptTyping } from '../../saving/kept-typing.ts';
import { Text } from '../../ui/Field.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import { PICTURE_TYPES } from '../../ui/PictureField.tsx';
import { PlayerPicker, usePlayerNames } from '../../ui/PlayerPicker.tsx';
import { nodes, paragraphOf } from '../document/schema.ts';
import { typedAddress } from '../paste/addresses.ts';
import { insertBlocks, linkAt, quoteOf, removeLink, setLink } from './commands.ts';
import { linkNames } from './link-names.ts';

export interface PanelProps {
  /** Makes the edit at the caret, and closes the panel. */
  apply: (command: Command) => void;
  state: EditorState;
  /** Where the choice of a card starts. */
  about: { tournamentId: number | null; matchId?: number | undefined };
}

const NO_WORDS = { caption: '', credit: '' };
const NO_QUOTE = { words: '', speaker: '' };

const onEnter = (act: () => void) => (event: KeyboardEvent) => {
  if (event.key !== 'Enter') return;
  // Or it would reach the text, which has the caret by then.
  event.preventDefault();
  act();
};

export function LinkPanel({ apply, state }: PanelProps): ReactNode {
  const present = linkAt(state);
  const [address, setAddress] = useState<string>(present?.link.attrs.href ?? '');
  const [words, setWords] = useState('');
  const [error, setError] = useState<string>();
  function link(): void {
    const href = typedAddress(address);
    if (href) apply(setLink(href, words.trim() || address.trim()));
    else setError('Type a web or mail address, such as example.com/news.');
  }
  return (
    <>
      <Text
        label="Link to"
        inputMode="url"
        autoCapitalize="none"
        autoFocus
        error={error}
        value={address}
        onChange={setAddress}
        onKeyDown={onEnter(link)}
      />
      {!present && state.selection.empty && (
        <Text label="Words to show" value={words} onChange={setWords} onKeyDown={onEnter(link)} />
      )}
      <div className="flex flex-wrap gap-2">
        <button className="button" onClick={link}>
          {present ? 'Change the link' : 'Add the link'}
        </button>
        {present && (
          <button className="button" onClick={() => apply(removeLink)}>
            Remove the link
          </button>
        )}
      </div>
    </>
  );
}

export function VideoPanel({ apply }: PanelProps): ReactNode {
  const [address, setAddress] = useState('');
  const [error, setError] = useState<string>();
  function place(): void {
    const video = videoOf(typedAddress(address) ?? '');
    if (video) apply(insertBlocks([paragraphOf(video.page)]));
    else setError('Paste the address of one video on YouTube or Vimeo.');
  }
  return (
    <>
      <Text
        label="YouTube or Vimeo address"
        inputMode="url"
        autoCapitalize="none"
        autoFocus
        error={error}
        value={address}
        onChange={setAddress}
        onKeyDown={onEnter(place)}
      />
      <button className="button justify-self-start" onClick={place}>
        Place the video
      </button>
    </>
  );
}

export function PicturePanel({ apply }: PanelProps): ReactNode {
  const $words = keptTyping('writing:picture', NO_WORDS);
  const words = useStore($words);
  function place(file: File): void {
    apply(insertBlocks([nodes.upload.create({ file, ...$words.get() })]));
    $words.set(NO_WORDS);
  }
  return (
    <>
      <Text
        label="Caption"
        value={words.caption}
        onChange={(caption) => $words.set({ ...words, caption })}
      />
      <Text
        label="Credit"
        hint="Who took it."
        value={words.credit}
        onChange={(credit) => $words.set({ ...words, credit })}
      />
      <div className="flex flex-wrap gap-2">
        <FileButton label="Choose and place" accept={PICTURE_TYPES} onFile={place} />
        <FileButton label="Take and place" isCamera onFile={place} />
      </div>
      <p className="text-sm text-muted">It keeps its shape. Location data is removed.</p>
    </>
  );
}

export function QuotePanel({ apply }: PanelProps): ReactNode {
  const $quote = keptTyping('writing:quote', NO_QUOTE);
  const quote = useStore($quote);
  function place(): void {
    apply(insertBlocks([quoteOf(quote.words, quote.speaker)]));
    $quote.set(NO_QUOTE);
  }
  return (
    <>
      <Text
        label="What was said"
        rows={3}
        value={quote.words}
        onChange={(words) => $quote.set({ ...quote, words })}
      />
      <Text
        label="Who said it"
        value={quote.speaker}
        onChange={(speaker) => $quote.set({ ...quote, speaker })}
      />
      <button className="button justify-self-start" disabled={!quote.words.trim()} onClick={place}>
        Place the quote
      </button>
    </>
  );
}

export function PlayerPanel({ apply, state }: PanelProps): ReactNode {
  const players = useStore($playerRecords);
  const nameOf = usePlayerNames();
  const [linked] = useState(() => linkNames(state.tr, players));
  const linkAll: Command = ({ tr }, dispatch) => {
    linkNames(tr, players);
    dispatch?.(tr);
    return true;
  };
  return (
    <>
      {linked.length > 0 && (
        <button className="button py-2" onClick={() => apply(linkAll)}>
          Link {listed(linked)}
        </button>
      )}
      <PlayerPicker
        label="Player to link"
        value={null}
        onChange={(id) => id && apply(setLink(PLAYER_SCHEME + id, nameOf(id)))}
      />
      <p className="text-sm text-muted">In the text, you can also type @ and a name.</p>
    </>
  );
}
