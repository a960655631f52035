import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { href } from '../../../site/paths.ts';
import { noteSaved } from '../../../stores/last-saved.ts';
import { $tournamentRecords } from '../../../stores/records.ts';
import { ClashList } from '../saving/ClashList.tsx';
import { KeptTyping } from '../saving/KeptTyping.tsx';
import { PrivateLink } from '../saving/PrivateLink.tsx';
import { SaveBar, useSave } from '../saving/SaveBar.tsx';
import { WhoSeesIt } from '../saving/WhoSeesIt.tsx';
import { mergeTexts } from '../saving/merge-texts.ts';
import { PUBLICATION_MODES } from '../saving/publication-form.ts';
import { Section } from '../match-editor/Section.tsx';
import { LeadUntil } from '../lead/LeadUntil.tsx';
import { Choice, Text } from '../ui/Field.tsx';
import { Screen } from '../ui/Screen.tsx';
import { TournamentSelect } from '../ui/TournamentSelect.tsx';
import { Fold, WritingLayout } from '../ui/WritingLayout.tsx';
import { FormFailure } from '../ui/field-errors.ts';
import { momentOf } from '../ui/moment.ts';
import { WritingBox, type Bound } from '../writing/WritingBox.tsx';
import {
  formOf,
  PICTURE_LABELS,
  type ArticleEditor,
  type ArticleForm,
  type ArticleText,
} from './article-editor.ts';
import { DateAndAddresses } from './DateAndAddresses.tsx';
import { LeadPicture } from './LeadPicture.tsx';

const LABELS: Record<keyof ArticleForm, string> = {
  title: 'Headline',
  standfirst: 'Standfirst',
  byline: 'Byline',
  body: 'Text',
  ...PICTURE_LABELS,
  tourn_id: 'Tournament',
  tells_results: 'It tells results',
  publication: 'Publishing',
  published_at: 'Date',
  former_paths: 'Old addresses',
};

const TELLING = { null: 'Yes, if it goes out just after play', true: 'Yes', false: 'No' };

export function ArticleScreen({ editor }: { editor: ArticleEditor }): ReactNode {
  const state = useStore(editor.$state);
  const tournaments = useStore($tournamentRecords);
  const { base, form, saved, clashes } = state;
  const { edit, resolve } = editor;
  const saving = useSave(editor, (article) => noteSaved('article', article));
  const bind = (field: ArticleText): Bound => ({
    field,
    value: form[field],
    onChange: (value) => edit({ [field]: value }),
  });

  function textOf(version: ArticleForm, field: keyof ArticleForm): string {
    const { mode, at } = version.publication;
    if (field === 'publication') return at ? momentOf(at) : PUBLICATION_MODES[mode];
    if (field === 'published_at') return version[field] && momentOf(version[field]);
    if (field === 'tells_results') return TELLING[`${version[field]}`];
    if (field !== 'tourn_id') return version[field];
    return tournaments.find(({ tourn_id }) => tourn_id === version.tourn_id)?.name ?? '';
  }

  const theirs = formOf(saved);
  const publicPage = saved && !saved.draft && (
    <a className="link" href={href(saved.url)}>
      Public page
    </a>
  );
  const side = (
    <>
      <Section title="Publishing">
        <WhoSeesIt state={state} edit={edit} />
        {saved && <LeadUntil kind="article" id={saved.id} publishAt={saved.publish_at} />}
        {saved?.draft && <PrivateLink kind="article" id={saved.id} />}
      </Section>
      <Section title="Lead picture">
        {saved ? (
          <LeadPicture id={saved.id} editor={editor} />
        ) : (
          <p className="text-muted">Save a draft, then add the picture that opens the article.</p>
        )}
      </Section>
      <Section title="About the article">
        <Text {...bind('byline')} label={LABELS.byline} hint="Left empty, it is the site’s." />
        <TournamentSelect
          value={form.tourn_id}
          none="None"
          onChange={(id) => edit({ tourn_id: id || null })}
        />
        <Choice
          field="tells_results"
          label={LABELS.tells_results}
          hint="If so, lists label it and hide its headline while those results are fresh."
          value={`${form.tells_results}`}
          options={Object.entries(TELLING).slice(
            saved?.published_at && !saved.results_unstated ? 1 : 0,
          )}
          onChange={(value) => edit({ tells_results: value === 'null' ? null : value === 'true' })}
        />
      </Section>
      <Fold title="Date and old addresses" gist="For a piece that first appeared elsewhere">
        <DateAndAddresses form={form} labels={LABELS} edit={edit} />
      </Fold>
    </>
  );
  return (
    <Screen title={saved ? 'Edit article' : 'New article'} aside={publicPage}>
      <KeptTyping editor={editor} />
      {clashes.length > 0 && (
        <ClashList
          noun="article"
          labels={LABELS}
          keepingBoth={{ body: () => ({ body: mergeTexts(base.body, theirs.body, form.body) }) }}
          {...{ clashes, form, theirs, textOf, resolve }}
        />
      )}
      <FormFailure value={saving.failure}>
        <WritingLayout side={side}>
          <WritingBox
            label={LABELS.body}
            headline={bind('title')}
            standfirst={bind('standfirst')}
            text={bind('body')}
            about={{ tournamentId: form.tourn_id }}
          />
        </WritingLayout>
      </FormFailure>
      <SaveBar state={state} saving={saving} />
    </Screen>
  );
}
