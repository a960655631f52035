import type { ReactNode } from 'react';
import { DRAW_NAMES } from '../../../squash/model.ts';
import type { RankingAddress } from '../../../api/records/ranking.ts';
import { listKey, listTitle } from '../../../squash/tour/rankings/index.ts';
import { capitalised } from '../../../squash/text/wording.ts';
import { useAnswer } from '../../use-loaded.ts';
import { counted } from '../data/wording.ts';
import { adminLink } from '../route.ts';
import { Missing } from '../ui/Directory.tsx';
import { Problem } from '../ui/Problem.tsx';
import { Rows } from '../ui/Rows.tsx';
import { Part, Screen } from '../ui/Screen.tsx';
import { AddList } from './AddList.tsx';
import { listLink } from './corrections.ts';
import { ListForm } from './ListForm.tsx';

const NO_LIST = <Missing noun="list" listLink={adminLink('rankings', {})} />;

function Lists(): ReactNode {
  const { value, failure, reload } = useAnswer('getRankings');
  return (
    <Screen title="Rankings">
      <AddList />
      <Part title="Saved lists" about="Each page shows a player’s rank as it stood on its day.">
        <Problem failure={failure} onRetry={reload} />
        {value && (
          <Rows items={value} whenEmpty="No lists yet. Paste the latest world rankings above.">
            {(list) => (
              <li key={listKey(list)} className="last:border-0">
                <a href={listLink(list)} className="block py-2.5 hover:text-accent">
                  <span className="block font-semibold">{capitalised(listTitle(list))}</span>{' '}
                  <span className="text-sm text-muted">
                    {counted(list.size, 'player')}, led by {list.leader}
                  </span>
                </a>
              </li>
            )}
          </Rows>
        )}
      </Part>
    </Screen>
  );
}

function OneList(params: RankingAddress): ReactNode {
  const { value, failure, reload } = useAnswer('getRanking', { params });
  if (value) return <ListForm list={value} />;
  return failure?.code === 'not_found' ? NO_LIST : <Problem failure={failure} onRetry={reload} />;
}

export default function Rankings({ id }: { id: string | undefined }): ReactNode {
  if (!id) return <Lists />;
  const draw = DRAW_NAMES.find((each) => id.startsWith(`${each}-`));
  return draw ? <OneList key={id} draw={draw} date={id.slice(draw.length + 1)} /> : NO_LIST;
}
