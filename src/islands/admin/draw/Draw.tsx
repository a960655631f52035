import { useStore } from '@nanostores/react';
import { useState, type ReactNode } from 'react';
import type { PlaceRecord } from '../../../api/records/draw.ts';
import type { SheetPlace } from '../../../api/records/draw-sheet.ts';
import type { Question } from '../../../api/records/question.ts';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import type { DrawName } from '../../../squash/model.ts';
import { counted, DRAW_TITLES } from '../../../squash/text/wording.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { useAction } from '../../use-action.ts';
import { useAnswer } from '../../use-loaded.ts';
import type { Answers } from '../review/answers.ts';
import { linesOf } from '../review/lines-of.ts';
import { Review } from '../review/Review.tsx';
import { adminLink } from '../route.ts';
import { AtTournament } from '../ui/AtTournament.tsx';
import { usePlayerNames } from '../ui/PlayerPicker.tsx';
import { Problem } from '../ui/Problem.tsx';
import { Screen } from '../ui/Screen.tsx';
import { DRAW_OPTIONS } from '../ui/billing.ts';
import { useUnsavedWords } from '../saving/kept-typing.ts';
import { Bracket } from './Bracket.tsx';
import { SheetBox } from './SheetBox.tsx';
import { isInDoubt, losersIn, tallyOf } from './places.ts';
import {
  changesOf,
  checkSheet,
  drawInView,
  isAnswerUnchecked,
  keepPlaces,
  NOTHING_UNSAVED,
  placesKey,
  fingerprintOf,
  savePlaces,
  sheetOf,
  unsavedOf,
} from './unsaved.ts';

interface Props {
  tournament: TournamentRecord;
  draw: DrawName;
}

/** Offers the bracket that the matches show, if they show one. */
function Adoption({ tournament: { tourn_id }, draw }: Props): ReactNode {
  const places = useAnswer('getDraw', { params: { tourn_id, draw } }).value?.places ?? [];
  const adopt = useAction(() => ownerCall('adoptDraw', { params: { tourn_id, draw } }));
  if (places.length === 0) return null;
  return (
    <div className="card mt-4 grid justify-items-start gap-2">
      <p>
        The matches already show a bracket of{' '}
        {counted(places.filter((place) => place && place !== 'bye').length, 'player')}. Once it is
        the draw, winners move on by themselves.
      </p>
      <button className="button" onClick={() => adopt.run()}>
        Adopt this bracket
      </button>
      <Problem failure={adopt.failure} />
    </div>
  );
}

function OneDraw({ tournament, draw }: Props): ReactNode {
  const nameOf = usePlayerNames();
  const $unsaved = unsavedOf(tournament, draw);
  const unsaved = useStore($unsaved);
  const unsavedWords = useUnsavedWords(placesKey(tournament, draw));
  const $sheet = sheetOf(tournament);
  const sheet = useStore($sheet);
  const check = useAction(() => checkSheet(tournament));
  const [hasSaved, setHasSaved] = useState(false);
  const [asked, setAsked] = useState<Question[]>([]);
  const [answers, setAnswers] = useState<Answers>({});
  const save = useAction(async () => {
    const questions = await savePlaces(tournament, draw, answers);
    setAsked(questions);
    setHasSaved(questions.length === 0);
    if (questions.length === 0) setAnswers({});
  });
  const matches = useAnswer('getMatches', { params: { tournamentId: tournament.tourn_id } }).value;

  // A name is looked up as it is shown, since a player may be added or renamed meanwhile.
  const named = (place: PlaceRecord | SheetPlace): SheetPlace => {
    if (place === null || place === 'bye') return place;
    return place.id_name ? { ...place, name: nameOf(place.id_name) } : (place as SheetPlace);
  };
  const places = (unsaved.places ?? tournament.draws[draw]?.places)?.map(named);
  function forgetQuestions(): void {
    setAsked([]);
    setAnswers({});
  }
  function change(next: SheetPlace[]): void {
    keepPlaces(tournament, draw, next);
    forgetQuestions();
  }
  const isSettled = !isAnswerUnchecked(sheet) && !places?.some(isInDoubt);
  const isOvertaken =
    unsaved.places &&
    unsaved.over &&
    !save.isBusy &&
    unsaved.over !== fingerprintOf(tournament, draw);

  function discard(): void {
    if (!confirm('Discard all that is not saved?')) return;
    $unsaved.set(NOTHING_UNSAVED);
    $sheet.set({ ...sheet, choices: {}, checked: null });
    setHasSaved(false);
    forgetQuestions();
  }

  function answer(choices: Answers): void {
    $sheet.set({ ...sheet, choices });
    void check.run();
  }

  function standing(): string {
    if (save.isBusy) return 'Saving…';
    if (check.isBusy) return 'Reading…';
    if (!places) return '';
    if (!isSettled) return 'Check the draw again first.';
    if (unsaved.places) return unsavedWords;
    return hasSaved ? 'Saved. Winners now move on by themselves.' : 'Saved.';
  }

  if (tournament.draws[draw]?.groups.length) {
    return (
      <p className="notice mt-3">
        This draw is played in groups, which are set on{' '}
        <a className="link" href={adminLink('tournaments', { id: tournament.tourn_id })}>
          the tournament’s form
        </a>
        .
      </p>
    );
  }
  return (
    <>
      <div onInput={forgetQuestions}>
        <SheetBox tournament={tournament} isMinor={places !== undefined} check={check} />
      </div>
      {!places && <Adoption tournament={tournament} draw={draw} />}
      <Review
        asking={
          asked.length > 0
            ? { questions: asked, answers, onAnswers: setAnswers, isLineless: true }
            : {
                questions: sheet.checked?.questions ?? [],
                answers: sheet.choices,
                onAnswers: answer,
                lines: linesOf(sheet.checked?.text ?? ''),
              }
        }
        changes={changesOf(sheet, unsaved)}
        notes={sheet.checked?.problems}
        status={standing()}
        save={
          unsaved.places ? { label: 'Save the draw', isReady: isSettled, run: save.run } : undefined
        }
        alerts={
          <>
            {isOvertaken && (
              <p role="alert" className="notice notice-danger w-full">
                The saved draw has changed since you began. Saving replaces it; Discard shows it.
              </p>
            )}
            <Problem failure={save.failure} />
          </>
        }
        otherActions={
          unsaved.places ? (
            <button className="link min-h-11 px-1 text-sm" onClick={discard}>
              Discard
            </button>
          ) : (
            <a className="button" href={adminLink('desk')}>
              To the desk
            </a>
          )
        }
      >
        {places && (
          <div>
            <h2 className="headline text-xl">{DRAW_TITLES[draw]} draw</h2>
            <p className="text-sm text-muted">
              {tallyOf(places)} Tap a place to move it, fill it or set its seed.
            </p>
            <Bracket
              draw={draw}
              places={places}
              losers={losersIn(matches ?? [], draw)}
              onChange={change}
            />
          </div>
        )}
      </Review>
    </>
  );
}

function DrawTab({ tournament, draw, label }: Props & { label: string }): ReactNode {
  const $sheet = sheetOf(tournament);
  const sheet = useStore($sheet);
  const isUnsaved = useStore(unsavedOf(tournament, draw)).places !== null;
  return (
    <button
      className="button flex-1 aria-[current]:border-primary aria-[current]:bg-primary aria-[current]:text-on-primary"
      aria-current={drawInView(tournament, sheet) === draw || undefined}
      onClick={() => $sheet.set({ ...sheet, draw })}
    >
      {label} {isUnsaved && <span className="text-sm font-normal">not saved</span>}
    </button>
  );
}

function Draws({ tournament }: Pick<Props, 'tournament'>): ReactNode {
  const draw = drawInView(tournament, useStore(sheetOf(tournament)));
  return (
    <>
      <div role="group" aria-label="Draw" className="mt-3 flex gap-2">
        {DRAW_OPTIONS.map(([name, label]) => (
          <DrawTab key={name} tournament={tournament} draw={name} label={label} />
        ))}
      </div>
      <OneDraw key={draw} tournament={tournament} draw={draw} />
    </>
  );
}

export default function Draw(): ReactNode {
  return (
    <Screen title="Draw">
      <AtTournament>{(tournament) => <Draws tournament={tournament} />}</AtTournament>
    </Screen>
  );
}
