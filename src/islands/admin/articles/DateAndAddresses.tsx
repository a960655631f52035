import type { ReactNode } from 'react';
import { Text } from '../ui/Field.tsx';
import { fromLocalInput, toLocalInput } from '../ui/moment.ts';
import type { ArticleEditor, ArticleForm } from './article-editor.ts';

interface Props {
  form: Pick<ArticleForm, 'published_at' | 'former_paths'>;
  labels: Record<keyof Props['form'], string>;
  edit: ArticleEditor['edit'];
}

export function DateAndAddresses({ form, labels, edit }: Props): ReactNode {
  return (
    <>
      <Text
        field="published_at"
        label={labels.published_at}
        type="datetime-local"
        hint="The date that readers see. Left empty, it is when the article goes out."
        value={toLocalInput(form.published_at)}
        onChange={(text) => edit({ published_at: fromLocalInput(text) })}
      />
      <Text
        field="former_paths"
        label={labels.former_paths}
        rows={3}
        autoCapitalize="none"
        spellCheck={false}
        hint="One a line, such as /2019/05/my-post/, or paste the whole address. Each leads here once the article is published."
        value={form.former_paths}
        onChange={(text) => edit({ former_paths: text })}
      />
    </>
  );
}
