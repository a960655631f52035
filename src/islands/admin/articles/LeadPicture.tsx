import { useState, type ReactNode } from 'react';
import type { ArticleRecord } from '../../../api/records/article.ts';
import { useAnswer } from '../../use-loaded.ts';
import { differing, fieldsOf } from '../saving/fields.ts';
import { PictureField } from '../ui/PictureField.tsx';
import { PICTURE_WORDS, type ArticleEditor, type ArticleForm } from './article-editor.ts';

/** The caption and credit in the form change with the picture, so none passes to the next one. */
export function LeadPicture({ id, editor }: { id: number; editor: ArticleEditor }): ReactNode {
  const { value } = useAnswer('getArticle', { params: { id } });
  const [unsaved, setUnsaved] = useState<Partial<ArticleForm>>({});
  const words = Object.values(unsaved).filter(Boolean);

  function follow(after: ArticleRecord, before: ArticleRecord): void {
    const isFirst = !before.picture && !after.picture_caption && !after.picture_credit;
    if (isFirst || after.picture === before.picture) return editor.adopt(after, []);
    const { base, form } = editor.$state.get();
    const typed = differing(PICTURE_WORDS, base, form);
    if (typed.length > 0) setUnsaved(fieldsOf(form, typed));
    editor.adopt(after, PICTURE_WORDS);
  }
  function takeUnsaved(): void {
    editor.edit(unsaved);
    setUnsaved({});
  }

  if (!value) return null;
  return (
    <>
      <PictureField record={value} onChange={follow} />
      {value.picture && words.length > 0 && (
        <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
          <p className="min-w-0 text-sm wrap-anywhere">
            You typed {words.map((text) => `“${text}”`).join(' and ')} before the picture changed.
          </p>
          <button type="button" className="button" onClick={takeUnsaved}>
            Use for this picture
          </button>
        </div>
      )}
    </>
  );
}
