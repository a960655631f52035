import { useStore } from '@nanostores/react';
import {
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  type ReactNode,
} from 'react';
import { createPortal } from 'react-dom';
import { marksIn } from '../../../../api/writing/marks.ts';
import type { ControlProps } from '../../ui/Field.tsx';
import { ResultsSwitch } from '../Preview.tsx';
import { nodes } from '../document/schema.ts';
import { OUTSIDE_PICTURE } from '../preview-html.ts';
import { Mentions } from './Mentions.tsx';
import { Placed } from './Placed.tsx';
import { Toolbar } from './Toolbar.tsx';
import type { PanelProps } from './panels.tsx';
import { openText, type TextEditor } from './text-editor.ts';

export interface RichTextProps extends Pick<PanelProps, 'about'> {
  label: string;
  control: ControlProps;
  isFull: boolean;
  value: string;
  onChange: (value: string) => void;
  /** Hears whether a picture is in the editor that is not yet in the text. */
  onUploading: (isUploading: boolean) => void;
}

function Slots({
  editor,
  onUploading,
}: { editor: TextEditor } & Pick<RichTextProps, 'onUploading'>): ReactNode {
  const slots = useStore(editor.$slots);
  const isUploading = slots.some(({ node }) => node.type === nodes.upload);
  useEffect(() => onUploading(isUploading), [onUploading, isUploading]);
  return slots.map((slot) =>
    createPortal(<Placed view={editor.view} slot={slot} />, slot.dom, slot.id),
  );
}

const lostPictures = (count: number): string =>
  count === 1
    ? 'One picture did not come with the pasted text. Copy it by itself, or drop its file here.'
    : `${count} pictures did not come with the pasted text. Copy each by itself, or drop their files here.`;

/** The text as readers will see it, to type in. It gives and takes Markdown. */
export function RichText(props: RichTextProps): ReactNode {
  const { label, control, isFull, value, about, onUploading } = props;
  const place = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<TextEditor>();
  const [open, setOpen] = useState<string | null>(null);
  const [lostCount, setLostCount] = useState(0);
  const onChange = useEffectEvent((text: string) => props.onChange(text));

  useLayoutEffect(() => {
    if (!place.current) return;
    const opened = openText(place.current, value, {
      onChange,
      onAskForLink: () => setOpen('Link'),
      onLostPictures: setLostCount,
    });
    setEditor(opened);
    return () => opened.view.destroy();
  }, []);
  useLayoutEffect(() => editor?.show(value), [editor, value]);
  // Entering or leaving the full screen, the owner carries on where they were.
  useEffect(() => {
    editor?.view.focus();
    editor?.view.dispatch(editor.view.state.tr.scrollIntoView());
  }, [isFull]);

  const { id, 'aria-invalid': isInvalid, 'aria-describedby': note } = control;
  useLayoutEffect(() => {
    const attributes = {
      id,
      class: 'prose',
      role: 'textbox',
      'aria-label': label,
      'aria-multiline': 'true',
      ...(isInvalid && { 'aria-invalid': 'true' }),
      ...(note && { 'aria-describedby': note }),
    };
    editor?.view.setProps({ attributes });
  }, [editor, id, label, isInvalid, note]);

  return (
    <div className="writing-frame">
      {editor && <Toolbar {...editor} {...{ about, open }} onOpen={setOpen} />}
      <div className="writing-sheet">
        <div ref={place} />
        {editor && <Mentions {...editor} />}
      </div>
      {editor && <Slots {...{ editor, onUploading }} />}
      <div className="writing-notes">
        {lostCount > 0 && (
          <p role="alert" className="notice">
            {lostPictures(lostCount)}
          </p>
        )}
        {/(^|[^\\])!\[/.test(value) && <p className="notice">{OUTSIDE_PICTURE}</p>}
        {marksIn(value).some(({ kind }) => kind !== 'picture') && <ResultsSwitch />}
      </div>
    </div>
  );
}
