import { useEffect, useMemo, useState, type ReactNode } from 'react';
import {
  readMark,
  writeMark,
  type Card,
  type PlacedPicture,
} from '../../../../api/writing/marks.ts';
import { ownerCall } from '../../../../stores/owner-call.ts';
import { useAction } from '../../../use-action.ts';
import { Text } from '../../ui/Field.tsx';
import { checkPictureSize } from '../../ui/PictureField.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { nodes } from '../document/schema.ts';
import { LOST_PICTURE, markHtml } from '../preview-html.ts';
import { usePublishedSite } from '../published-site.ts';
import type { Slot, TextEditor } from './text-editor.ts';

interface Props extends Pick<TextEditor, 'view'> {
  slot: Slot;
}

function Drawn({ html, onError }: { html: string; onError?: () => void }): ReactNode {
  const markup = useMemo(() => ({ __html: html }), [html]);
  return (
    <div
      // Following a card's link would leave the editor.
      onClick={(event) => event.preventDefault()}
      onDragStart={(event) => event.preventDefault()}
      onErrorCapture={onError}
      dangerouslySetInnerHTML={markup}
    />
  );
}

function Remove({ view, slot, what }: Props & { what: string }): ReactNode {
  function remove(): void {
    const at = slot.position();
    if (at !== undefined) view.dispatch(view.state.tr.delete(at, at + slot.node.nodeSize));
    view.focus();
  }
  return (
    <button className="placed-remove" aria-label={`Remove this ${what}`} onClick={remove}>
      Remove
    </button>
  );
}

function LiveCard({ card, ...props }: Props & { card: Card }): ReactNode {
  const { value: site = null, failure, reload } = usePublishedSite(true);
  const html = useMemo(() => markHtml(card, site), [card, site]);
  return (
    <>
      {failure && !site ? <Problem failure={failure} onRetry={reload} /> : <Drawn html={html} />}
      <Remove {...props} what="card" />
    </>
  );
}

function Picture({ picture, view, slot }: Props & { picture: PlacedPicture }): ReactNode {
  const [isLost, setIsLost] = useState(false);
  // The text holds the words without the space that was just typed after them.
  const [typed, setTyped] = useState(picture);
  const shown = writeMark(typed) === writeMark(picture) ? typed : picture;
  function type(words: Partial<PlacedPicture>): void {
    const [next, at] = [{ ...shown, ...words }, slot.position()];
    setTyped(next);
    if (at !== undefined)
      view.dispatch(view.state.tr.setNodeAttribute(at, 'line', writeMark(next)));
  }
  return (
    <>
      <Drawn
        html={markHtml({ ...picture, caption: '', credit: '' }, null)}
        onError={() => setIsLost(true)}
      />
      <Remove view={view} slot={slot} what="picture" />
      {isLost && <p className="notice mt-2 text-sm">{LOST_PICTURE}</p>}
      <div className="placed-words">
        <Text label="Caption" value={shown.caption} onChange={(caption) => type({ caption })} />
        <Text label="Credit" value={shown.credit} onChange={(credit) => type({ credit })} />
      </div>
    </>
  );
}

function Upload({ view, slot }: Props): ReactNode {
  const { file, caption, credit } = slot.node.attrs;
  const upload = useAction(async () => {
    checkPictureSize(file);
    const picture = await ownerCall('saveTextPicture', { input: file });
    const line = writeMark({ kind: 'picture', ...picture, caption, credit });
    const at = view.isDestroyed ? undefined : slot.position();
    if (at === undefined) return;
    const change = view.state.tr.replaceWith(at, at + 1, nodes.placed.create({ line }));
    // Undo takes the picture out. Were it to bring the upload back, that would only run again.
    view.dispatch(change.setMeta('addToHistory', false));
  });
  useEffect(() => void upload.run(), []);
  return (
    <>
      {upload.failure ? (
        <Problem failure={upload.failure} onRetry={upload.run} />
      ) : (
        <p role="status" className="notice">
          Uploading the picture…
        </p>
      )}
      <Remove view={view} slot={slot} what="picture" />
    </>
  );
}

/** A card or a picture in the text, as readers will see it. */
export function Placed(props: Props): ReactNode {
  const { line = '' } = props.slot.node.attrs;
  const mark = useMemo(() => readMark(line), [line]);
  return (
    <div className="placed">
      {!mark ? (
        <Upload {...props} />
      ) : mark.kind === 'picture' ? (
        <Picture {...props} picture={mark} />
      ) : (
        <LiveCard {...props} card={mark} />
      )}
    </div>
  );
}
