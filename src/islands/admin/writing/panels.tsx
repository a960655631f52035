import { useStore } from '@nanostores/react';
import { useState, type ReactNode } from 'react';
import { PLAYER_SCHEME, writeMark } from '../../../api/writing/marks.ts';
import { listed } from '../../../squash/text/wording.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { $playerRecords } from '../../../stores/records.ts';
import { useAction } from '../../use-action.ts';
import { Text } from '../ui/Field.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { checkPictureSize, PICTURE_TYPES } from '../ui/PictureField.tsx';
import { PlayerPicker, usePlayerNames } from '../ui/PlayerPicker.tsx';
import { Problem } from '../ui/Problem.tsx';
import { keptTyping } from '../saving/kept-typing.ts';
import { insertBlock, linkNames, quoteOf, wrap, type Edit } from './insert.ts';

export interface PanelProps {
  /** Makes the edit at the caret, and closes the panel. */
  apply: (edit: Edit) => void;
  text: string;
  /** Where the choice of a card starts. */
  about: { tournamentId: number | null; matchId?: number | undefined };
}

const NO_WORDS = { caption: '', credit: '' };
const NO_QUOTE = { words: '', speaker: '' };

export function PicturePanel({ apply }: PanelProps): ReactNode {
  const $words = keptTyping('writing:picture', NO_WORDS);
  const words = useStore($words);
  const upload = useAction(async (input: File) => {
    checkPictureSize(input);
    const picture = await ownerCall('saveTextPicture', { input });
    apply(insertBlock(writeMark({ kind: 'picture', ...picture, ...$words.get() })));
    $words.set(NO_WORDS);
  });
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
        <FileButton label="Choose and place" accept={PICTURE_TYPES} onFile={upload.run} />
        <FileButton label="Take and place" isCamera onFile={upload.run} />
      </div>
      <p aria-live="polite" className="text-sm text-muted">
        {upload.isBusy ? 'Uploading the picture…' : 'It keeps its shape. Location data is removed.'}
      </p>
      <Problem failure={upload.failure} />
    </>
  );
}

export function QuotePanel({ apply }: PanelProps): ReactNode {
  const $quote = keptTyping('writing:quote', NO_QUOTE);
  const quote = useStore($quote);
  function place(): void {
    apply(insertBlock(quoteOf(quote.words, quote.speaker)));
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
      <button className="button" disabled={!quote.words.trim()} onClick={place}>
        Place the quote
      </button>
    </>
  );
}

export function PlayerPanel({ apply, text }: PanelProps): ReactNode {
  const players = useStore($playerRecords);
  const nameOf = usePlayerNames();
  const [{ linked }] = useState(() => linkNames(text, players));
  function linkAll(): void {
    apply((at) => {
      const { text: next } = linkNames(at.text, players);
      const caret = at.end + next.length - at.text.length;
      return { text: next, start: caret, end: caret };
    });
  }
  function link(id: string): void {
    apply((at) => {
      const close = `](${PLAYER_SCHEME}${id})`;
      const next = wrap('[', close, nameOf(id))(at);
      return { ...next, start: next.end + close.length, end: next.end + close.length };
    });
  }
  return (
    <>
      {linked.length > 0 && (
        <button className="button py-2" onClick={linkAll}>
          Link {listed(linked)}
        </button>
      )}
      <PlayerPicker label="Player to link" value={null} onChange={(id) => id && link(id)} />
    </>
  );
}
