import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { useAnswer } from '../../use-loaded.ts';
import { Text } from '../ui/Field.tsx';
import { PictureField } from '../ui/PictureField.tsx';
import { PICTURE_LABELS, PICTURE_WORDS, type ArticleEditor } from './article-editor.ts';

export function LeadPicture({ id, editor }: { id: number; editor: ArticleEditor }): ReactNode {
  const { value } = useAnswer('getArticle', { params: { id } });
  const { base, form } = useStore(editor.$state);
  // The article's kept typing may hold these too, and they stay in view until it is saved.
  const unsaved = PICTURE_WORDS.filter((field) => form[field] !== base[field]);
  return (
    <>
      {value && <PictureField record={value} onChange={(after) => editor.adopt(after, [])} />}
      {unsaved.map((field) => (
        <Text
          key={field}
          field={field}
          label={PICTURE_LABELS[field]}
          value={form[field]}
          onChange={(text) => editor.edit({ [field]: text })}
        />
      ))}
    </>
  );
}
