import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { Refusal } from '../review/Refusal.tsx';
import { Choice, Text } from '../ui/Field.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { DRAW_OPTIONS } from './ListForm.tsx';
import { ListReview, Saved } from './ListReview.tsx';
import {
  $check,
  $listFile,
  $newList,
  $saved,
  checkList,
  chooseFile,
  editList,
} from './new-list.ts';

const EXAMPLE = '1  Ann One  NZL  12,345\n2  Bea Two  EGY  9,870';

export function AddList(): ReactNode {
  const { text, date, draw } = useStore($newList);
  const file = useStore($listFile);
  const saved = useStore($saved);
  const check = useStore($check);

  return (
    <section aria-label="Add a list" className="grid grid-cols-2 gap-3 *:col-span-2">
      {saved && <Saved report={saved} />}
      {file ? (
        <p className="notice flex items-center justify-between gap-3">
          <strong>{file.name}</strong>
          <button className="button" onClick={() => chooseFile(null)}>
            Put away
          </button>
        </p>
      ) : (
        <Text
          label="Paste a ranking list"
          hint="As the site prints it. Nothing is saved until you have checked it."
          rows={check.review ? 4 : 6}
          placeholder={EXAMPLE}
          spellCheck={false}
          autoCorrect="off"
          value={text}
          onChange={(text) => editList({ text })}
        />
      )}
      <div className="grid grid-cols-2 gap-3">
        <Text
          label="Date"
          type="date"
          hint="If the list gives none"
          value={date}
          onChange={(date) => editList({ date })}
        />
        <Choice
          label="Draw"
          options={[['', 'As the list shows'], ...DRAW_OPTIONS]}
          value={draw}
          onChange={(draw) => editList({ draw })}
        />
      </div>
      <Refusal failure={check.review ? null : (check.failure ?? null)} />
      {check.review ? (
        <ListReview {...check} review={check.review} />
      ) : (
        <div className="flex flex-wrap justify-between gap-2">
          <FileButton
            label="Choose a file"
            accept=".csv,.tsv,.txt,.xlsx"
            onFile={(chosen) => {
              chooseFile(chosen);
              void checkList();
            }}
          />
          <button
            className="button button-main"
            disabled={!file && !text.trim()}
            onClick={() => checkList()}
          >
            {check.isBusy ? 'Reading…' : 'Check the list'}
          </button>
        </div>
      )}
    </section>
  );
}
