import type { ReactNode } from 'react';
import { formatOfDraw } from '../../../api/rules/record-rules.ts';
import type { DrawRecord } from '../../../api/records/tournament.ts';
import type { BestOf, DrawName } from '../../../squash/model.ts';
import { usualBestOf } from '../../../squash/rules/rounds.ts';
import type { FormatCode } from '../../../squash/rules/formats.ts';
import { DRAW_TITLES } from '../../../squash/text/wording.ts';
import { readTier } from '../../../squash/tour/levels.ts';
import { Choice, type Options } from '../ui/Field.tsx';
import type { Form } from '../ui/Form.tsx';
import { PlayerPicker } from '../ui/PlayerPicker.tsx';
import { FormatSelect } from './FormatSelect.tsx';
import { DrawTier, UsualFormat } from './TierFields.tsx';
import {
  groupsToSet,
  roundsToSet,
  withBestOf,
  typedIn,
  typedPlace,
  type DrawValues,
  type TournamentValues,
} from './tournament-form.ts';

const GROUP_SIZE = 4;

interface GroupProps {
  draw: DrawName;
  group: DrawRecord['groups'][number];
  onChange: (players: string[]) => void;
}

/** An emptied place stays where it is, as an empty text, until the form is saved. */
function GroupFields({ draw, group: { name, players }, onChange }: GroupProps): ReactNode {
  const length = Math.max(GROUP_SIZE, players.length);
  const places = Array.from({ length }, (_, place) => players[place] ?? '');
  return (
    <fieldset className="grid min-w-0 grid-cols-1 content-start gap-2">
      <legend className="kicker mb-2">{name}</legend>
      {places.map((idName, place) => (
        <PlayerPicker
          key={place}
          label={`Player ${place + 1}`}
          draw={draw}
          canAdd
          value={typedIn(idName) === null ? idName || null : null}
          typing={{
            text: typedIn(idName) ?? '',
            onChange: (text) => onChange(places.with(place, typedPlace(text))),
          }}
          onChange={(chosen) => onChange(places.with(place, chosen ?? ''))}
        />
      ))}
    </fieldset>
  );
}

const lengthsFor = (usual: BestOf | undefined): Options => [
  ['', usual ? `As usual (${usual})` : 'Not stated'],
  ['3', 'Best of 3'],
  ['5', 'Best of 5'],
];

interface Props {
  form: Form<TournamentValues>;
  name: DrawName;
  tFormat: FormatCode;
}

export function DrawFields({ form, name, tFormat }: Props): ReactNode {
  const draw = form.values[name];
  const format = formatOfDraw({ tFormat, draws: form.values }, name);
  const groups = groupsToSet(draw, format);
  const change = (next: DrawValues): void => form.edit({ [name]: next });

  return (
    <details aria-label={`${DRAW_TITLES[name]} draw`} className="card col-span-2 py-0">
      <summary className="cursor-pointer py-3">
        <span className="font-semibold">{`${DRAW_TITLES[name]} draw`}</span>{' '}
        <span className="text-sm text-muted">format, tier, best-of and groups</span>
      </summary>
      <div className="grid grid-cols-2 gap-3 pb-3 roomy:grid-cols-3">
        <FormatSelect
          label="Draw format"
          none="As the tournament"
          value={draw.format}
          field={`draws.${name}.format`}
          onChange={(chosen) => change({ ...draw, format: chosen })}
        />
        <DrawTier form={form} name={name} />
        {!draw.format && !draw.places && (
          <UsualFormat
            level={readTier(form.values[`draw_tiers.${name}`])?.level ?? null}
            value={format}
            onChoose={(chosen) => change({ ...draw, format: chosen })}
          />
        )}
        {roundsToSet(draw, format).map((round) => (
          <Choice
            key={round}
            label={round}
            value={String(draw.best_of[round] ?? '')}
            onChange={(chosen) => change(withBestOf(draw, round, chosen))}
            options={lengthsFor(usualBestOf(format, round))}
          />
        ))}
        <div className="col-span-full grid gap-4 empty:hidden roomy:grid-cols-2">
          {groups.map((group, index) => (
            <GroupFields
              key={group.name}
              draw={name}
              group={group}
              onChange={(players) =>
                change({ ...draw, groups: groups.with(index, { ...group, players }) })
              }
            />
          ))}
        </div>
      </div>
    </details>
  );
}
