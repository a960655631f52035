import type { ReactNode } from 'react';
import type { DrawName } from '../../../squash/model.ts';
import type { FormatCode } from '../../../squash/rules/formats.ts';
import {
  levelOf,
  LEVELS,
  readTier,
  USUAL_FORMATS,
  type Level,
} from '../../../squash/tour/levels.ts';
import { Choice, Text } from '../ui/Field.tsx';
import type { Form } from '../ui/Form.tsx';
import { formatWords } from './FormatSelect.tsx';
import type { TournamentValues } from './tournament-form.ts';

interface Props {
  form: Form<TournamentValues>;
}

const WIDTH = 'col-span-2 roomy:col-span-1';

export function TierFields({ form }: Props): ReactNode {
  const { name, tier, level } = form.values;
  const read = levelOf({ name, tier });
  const source = read === readTier(tier)?.level ? 'tier' : 'name';
  const isUnread = tier.trim() !== '' && !read && !level;
  return (
    <>
      <Text {...form.bind('tier')} label="Tier" hint="Such as Platinum." className={WIDTH} />
      <Choice
        {...form.bind('level')}
        label="Level"
        hint={isUnread ? 'The tier does not tell it, so choose one.' : 'Change it if it is wrong.'}
        className={WIDTH}
        options={[
          ['', read ? `${read} (by ${source})` : 'Not known'],
          ...LEVELS.map((each) => [each, each] as const),
        ]}
      />
    </>
  );
}

export function DrawTier({ form, name }: Props & { name: DrawName }): ReactNode {
  const bound = form.bind(`draw_tiers.${name}`);
  const read = readTier(bound.value)?.level;
  const reading = read
    ? `Its level is ${read}.`
    : 'This tells no level, so the tournament’s is used. Try a word such as Gold.';
  return (
    <Text
      {...bound}
      label="Draw tier"
      hint={bound.value.trim() ? reading : 'Only if it is not the tournament’s.'}
      className="col-span-full"
    />
  );
}

interface UsualProps {
  level: Level | null;
  value: FormatCode | '';
  onChoose: (format: FormatCode) => void;
}

/** It is only offered, because a wrong size would misname every round. */
export function UsualFormat({ level, value, onChoose }: UsualProps): ReactNode {
  const usual = level && USUAL_FORMATS[level];
  if (!usual || usual === value) return null;
  return (
    <p className="col-span-full flex flex-wrap items-center gap-x-3 text-sm text-muted">
      Usual for {level}:
      <button type="button" className="button" onClick={() => onChoose(usual)}>
        Use {formatWords(usual).toLowerCase()}
      </button>
    </p>
  );
}
