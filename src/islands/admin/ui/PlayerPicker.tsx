import { useStore } from '@nanostores/react';
import { useCombobox } from 'downshift';
import { useEffect, useEffectEvent, useId, useState, type ReactNode } from 'react';
import type { PlayerRecord } from '../../../api/records/player.ts';
import { genderOfDraw } from '../../../api/rules/record-rules.ts';
import { DRAW_NAMES, type DrawName } from '../../../squash/model.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { $lists, $playerRecords } from '../../../stores/records.ts';
import { useAction } from '../../use-action.ts';
import { useLoaded } from '../../use-loaded.ts';
import type { Labelled } from './Field.tsx';
import { Namesake } from './Namesake.tsx';
import { Problem } from './Problem.tsx';
import { useFieldError } from './field-errors.ts';
import { newRequestId } from './request-id.ts';
import { playsIn, suggestPlayers } from './search.ts';

export function usePlayerNames(): (idName: string) => string {
  const players = useStore($playerRecords);
  return (idName) => players.find(({ id_name }) => id_name === idName)?.name ?? idName;
}

interface UnknownProps {
  name: string;
  /** Those who might be meant. */
  candidates: PlayerRecord[];
  draw?: DrawName;
  canAdd: boolean;
  onChoose: (player: PlayerRecord) => void;
}

/** What to do about a typed name that is nobody's: take a near one, or add the player. */
function UnknownPlayer({ name, candidates, draw, canAdd, onChoose }: UnknownProps): ReactNode {
  const [request_id] = useState(newRequestId);
  const add = useAction(async (to: DrawName) => {
    onChoose(
      await ownerCall('savePlayer', { input: { name, gender: genderOfDraw(to), request_id } }),
    );
  });
  return (
    <div className="notice mt-2 flex flex-wrap gap-2">
      <p role="status" className="w-full text-sm">
        {candidates.length > 0 ? 'Did you mean:' : `No player is called ${name}.`}
      </p>
      {candidates.map((player) => (
        <button
          key={player.id_name}
          type="button"
          className="button max-w-full"
          onClick={() => onChoose(player)}
        >
          <span>
            {player.name} {player.country}
            <Namesake idName={player.id_name} />
          </span>
        </button>
      ))}
      {canAdd &&
        (draw ? [draw] : DRAW_NAMES).map((to) => (
          <button key={to} type="button" className="button max-w-full" onClick={() => add.run(to)}>
            Add {name} to the {to}
          </button>
        ))}
      <Problem failure={add.failure} />
    </div>
  );
}

const TYPING_PAUSE_MS = 300;

interface Props extends Pick<Labelled, 'label' | 'field' | 'error'> {
  /** An id_name. */
  value: string | null;
  onChange: (idName: string | null) => void;
  /** Offers only this draw's players, and gives a new player its gender. */
  draw?: DrawName;
  /** Whether an unknown name can be added in place. */
  canAdd?: boolean;
  /** For a form that keeps a name typed but not yet chosen. Typing then calls this alone. */
  typing?: { text: string; onChange: (text: string) => void };
}

export function PlayerPicker(props: Props): ReactNode {
  const { label, field, value, onChange, draw, canAdd, typing } = props;
  const error = useFieldError(field) ?? props.error;
  const players = useStore($playerRecords);
  const errorId = useId();
  const [ownText, setTyped] = useState('');
  const typed = typing?.text ?? ownText;
  const [asked, setAsked] = useState('');
  const name = value ? '' : typed.trim();
  const chosen = players.find(({ id_name }) => id_name === value);
  const inDraw = (player: PlayerRecord): boolean => playsIn(draw, player);
  const items = suggestPlayers(name, players.filter(inDraw));

  function choose(player: PlayerRecord): void {
    setTyped('');
    onChange(player.id_name);
  }

  const box = useCombobox({
    items,
    inputValue: value ? (chosen?.name ?? value) : typed,
    selectedItem: null,
    defaultHighlightedIndex: 0,
    itemToString: (player) => player?.name ?? '',
    // Leaving the box must not turn a new name into the first one that resembles it.
    stateReducer: (_, { type, changes }) =>
      type === useCombobox.stateChangeTypes.InputBlur
        ? { ...changes, selectedItem: null }
        : changes,
    onSelectedItemChange: ({ selectedItem }) => selectedItem && choose(selectedItem),
  });
  const isListed = box.isOpen && items.length > 0;

  useEffect(() => {
    const pause = setTimeout(setAsked, TYPING_PAUSE_MS, name);
    return () => clearTimeout(pause);
  }, [name]);
  const check = useLoaded(`player called ${asked}`, async () => {
    if (!/\p{L}/u.test(asked)) return null;
    const params = { playerOne: asked, playerTwo: asked };
    return (await ownerCall('checkPlayers', { params })).playerOne;
  });
  const search = name && name === asked && !isListed ? check.value : undefined;
  const found = search?.status === 'found' ? search.candidates.find(inDraw) : undefined;
  const accept = useEffectEvent((player: PlayerRecord) => {
    // The player was added elsewhere.
    if (!players.some(({ id_name }) => id_name === player.id_name)) $lists.get().players.reload();
    choose(player);
  });
  useEffect(() => {
    if (found) accept(found);
  }, [found]);

  return (
    <div className="min-w-0">
      <label {...box.getLabelProps()} className="mb-1 block text-sm font-semibold">
        {label}
      </label>
      <input
        {...box.getInputProps({
          'aria-expanded': isListed,
          ...(!isListed && { 'aria-activedescendant': undefined }),
          onChange: (event) => {
            const text = (event.target as HTMLInputElement).value;
            if (typing) return typing.onChange(text);
            setTyped(text);
            if (value) onChange(null);
          },
        })}
        className="control"
        autoCapitalize="words"
        spellCheck={false}
        aria-invalid={error ? true : undefined}
        aria-describedby={error ? errorId : undefined}
      />
      <ul {...box.getMenuProps()} hidden={!isListed} className="card mt-1 p-0">
        {isListed &&
          items.map((item, index) => (
            <li
              key={item.id_name}
              {...box.getItemProps({ item, index })}
              className={`cursor-pointer px-3 py-2.5 ${index === box.highlightedIndex ? 'bg-primary text-on-primary' : ''}`}
            >
              {item.name} <span className="text-sm">{item.country}</span>
              <Namesake idName={item.id_name} />
            </li>
          ))}
      </ul>
      {value && <Namesake idName={value} />}
      {error && (
        <p id={errorId} className="mt-1 text-sm text-danger">
          {error}
        </p>
      )}
      {search && !found && (
        <UnknownPlayer
          name={name}
          candidates={search.candidates.length > 0 ? search.candidates : items}
          draw={draw}
          canAdd={canAdd === true && search.status !== 'found'}
          onChoose={choose}
        />
      )}
      {name && <Problem failure={check.failure} onRetry={check.reload} />}
    </div>
  );
}
