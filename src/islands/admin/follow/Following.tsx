import { useState, type ReactNode } from 'react';
import type { FollowedPage } from '../../../api/records/followed-page.ts';
import { DRAW_NAMES, type DrawName } from '../../../squash/model.ts';
import { DRAW_TITLES } from '../../../squash/text/wording.ts';
import type { Loaded } from '../../../stores/cache.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { useLoaded } from '../../use-loaded.ts';
import { Choice, Text } from '../ui/Field.tsx';
import { SaveForm, useForm } from '../ui/Form.tsx';
import { Problem } from '../ui/Problem.tsx';
import { WikiReview } from './WikiReview.tsx';

const POLL_MS = 60_000;

interface Props {
  tournamentId: number;
}

function useFollowed(id: number): Loaded<FollowedPage[]> {
  return useLoaded(`followed:${id}`, () => ownerCall('getFollowedArticles', { params: { id } }), {
    pollMs: () => POLL_MS,
  });
}

/** What the tournament's followed articles have brought. Without one it shows nothing. */
export function Following({ tournamentId }: Props): ReactNode {
  const { value = [], failure, reload } = useFollowed(tournamentId);
  return (
    <>
      {value.map((followed) => (
        <WikiReview key={followed.id} followed={followed} />
      ))}
      {value.length > 0 && <Problem failure={failure} onRetry={reload} />}
    </>
  );
}

export function FollowForm({ tournamentId }: Props): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const blank: { address: string; draw: DrawName | '' } = { address: '', draw: '' };
  const form = useForm(`follow:${tournamentId}`, blank, async (_, { address, draw }) => {
    const input = { tourn_id: tournamentId, address, draw: draw || null };
    await ownerCall('followArticle', { input });
    setIsOpen(false);
  });
  return (
    <details
      open={isOpen}
      className="mt-2"
      onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}
    >
      <summary className="cursor-pointer py-3 text-sm font-semibold">
        Follow a Wikipedia article
      </summary>
      {isOpen && (
        <SaveForm form={form} action="Follow" isMinor>
          <Text
            label="Article’s address"
            hint="Its new results come here for you to confirm."
            inputMode="url"
            autoCapitalize="none"
            required
            className="col-span-2"
            {...form.bind('address')}
          />
          <Choice
            label="Whose draw"
            className="col-span-2"
            options={[
              ['', 'As the article says'],
              ...DRAW_NAMES.map((draw) => [draw, DRAW_TITLES[draw]] as const),
            ]}
            {...form.bind('draw')}
          />
        </SaveForm>
      )}
    </details>
  );
}
