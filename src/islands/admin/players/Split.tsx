import { useState, type ReactNode } from 'react';
import type { PlayerRecord } from '../../../api/records/player.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { useAction } from '../../use-action.ts';
import { useAnswer } from '../../use-loaded.ts';
import { counted } from '../data/wording.ts';
import { adminLink } from '../route.ts';
import { Text } from '../ui/Field.tsx';
import { Problem } from '../ui/Problem.tsx';
import { focusOnArrival, Part } from '../ui/Screen.tsx';
import { Done } from './Done.tsx';
import { LOCALE } from '../../../site/constants.ts';

const DAY = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium', timeZone: 'UTC' });

function toggled<Item>(items: Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
}

interface TickProps {
  isTicked: boolean;
  onChange: () => void;
  title: string;
  detail?: string;
}

function Tick({ isTicked, onChange, title, detail }: TickProps): ReactNode {
  return (
    <label className="flex min-h-11 items-center gap-3 py-1">
      <input type="checkbox" className="shrink-0" checked={isTicked} onChange={onChange} />
      <span className="min-w-0 wrap-anywhere">
        {title} {detail && <span className="block text-sm text-muted">{detail}</span>}
      </span>
    </label>
  );
}

interface ChooserProps {
  player: PlayerRecord;
  onEnd: (second?: PlayerRecord) => void;
}

function Chooser({ player: { id_name, name }, onEnd }: ChooserProps): ReactNode {
  const career = useAnswer('getCareer', { params: { id_name } });
  const { tournaments = [], ranks = [] } = career.value ?? {};
  const [chosenIds, setChosenIds] = useState<number[]>([]);
  const [leftOut, setLeftOut] = useState<number[]>([]);
  const [dates, setDates] = useState<string[]>([]);
  const [country, setCountry] = useState('');
  const split = useAction(async () => {
    const chosen = tournaments.filter(({ tourn_id }) => chosenIds.includes(tourn_id));
    const input = {
      tournaments: chosen.flatMap(({ tourn_id, matches }) => (matches[0] ? [] : tourn_id)),
      matches: chosen.flatMap(({ matches }) =>
        matches.flatMap(({ id }) => (leftOut.includes(id) ? [] : id)),
      ),
      rankings: ranks.flatMap(({ date }) => (dates.includes(date) ? date : [])),
      country: country.trim() || null,
    };
    onEnd(await ownerCall('splitPlayer', { params: { id_name }, input }));
  });

  const isAnswered = split.failure?.field === 'tournaments' && chosenIds.length + dates.length > 0;

  return (
    <>
      <Problem failure={career.failure} onRetry={career.reload} />
      <fieldset className="min-w-0">
        <legend
          ref={focusOnArrival}
          tabIndex={-1}
          className="mb-1 text-sm font-semibold outline-none"
        >
          What belongs to the other {name}?
        </legend>
        <ul className="rows max-h-96 overflow-y-auto px-1 empty:hidden">
          {tournaments.map(({ tourn_id, name, end_date, is_placed, matches }) => (
            <li key={tourn_id}>
              <Tick
                title={name}
                detail={`${DAY.format(new Date(end_date))} · ${counted(matches.length, 'match', 'matches')}`}
                isTicked={chosenIds.includes(tourn_id)}
                onChange={() => setChosenIds(toggled(chosenIds, tourn_id))}
              />
              {chosenIds.includes(tourn_id) && !is_placed && matches.length > 1 && (
                <div className="pl-8">
                  {matches.map(({ id, round, opponent }) => (
                    <Tick
                      key={id}
                      title={`${round} v ${opponent}`}
                      isTicked={!leftOut.includes(id)}
                      onChange={() => setLeftOut(toggled(leftOut, id))}
                    />
                  ))}
                </div>
              )}
            </li>
          ))}
          {ranks.map(({ date, rank }) => (
            <li key={date}>
              <Tick
                title={`World No ${rank}`}
                detail={`The list of ${DAY.format(new Date(date))}`}
                isTicked={dates.includes(date)}
                onChange={() => setDates(toggled(dates, date))}
              />
            </li>
          ))}
        </ul>
        {career.value && tournaments.length + ranks.length === 0 && (
          <p className="text-muted">{name} has no match or rank to move yet.</p>
        )}
      </fieldset>
      <Text
        label="The other player’s country"
        hint="Such as EGY or WAL. It tells the two apart."
        autoCapitalize="characters"
        value={country}
        onChange={setCountry}
      />
      <div className="flex flex-wrap gap-2">
        <button className="button" onClick={() => split.run()}>
          Split into two
        </button>
        <button className="button" disabled={split.isBusy} onClick={() => onEnd()}>
          Cancel
        </button>
      </div>
      <Problem failure={isAnswered ? null : split.failure} />
    </>
  );
}

export function Split({ player }: { player: PlayerRecord }): ReactNode {
  const [stage, setStage] = useState<'choosing' | 'ended'>();
  const [made, setMade] = useState<PlayerRecord[]>([]);
  const end = (second?: PlayerRecord): void => {
    setStage('ended');
    if (second) setMade([second, ...made]);
  };
  const notices = made.map(({ id_name, name }) => (
    <>
      What you chose now belongs to{' '}
      <a className="underline" href={adminLink('players', { id: id_name })}>
        the other {name}
      </a>
      .
    </>
  ));

  return (
    <Part
      title="Split"
      about={`If two people are called ${player.name}, give each their own entry.`}
    >
      {stage === 'choosing' ? (
        <Chooser player={player} onEnd={end} />
      ) : (
        <button
          ref={stage && focusOnArrival}
          className="button justify-self-start"
          onClick={() => setStage('choosing')}
        >
          Choose what to move
        </button>
      )}
      <div aria-live="polite" className="wrap-anywhere empty:hidden">
        {made.length > 0 && <Done kind="split" notices={notices} />}
      </div>
    </Part>
  );
}
