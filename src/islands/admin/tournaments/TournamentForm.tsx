import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import { DRAW_NAMES } from '../../../squash/model.ts';
import { levelOf } from '../../../squash/tour/levels.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { $siteSettings } from '../../../stores/records.ts';
import { useAction } from '../../use-action.ts';
import { adminLink } from '../route.ts';
import { DeleteRecord } from '../ui/DeleteRecord.tsx';
import { Text } from '../ui/Field.tsx';
import { SaveForm, useForm } from '../ui/Form.tsx';
import { PictureField } from '../ui/PictureField.tsx';
import { Problem } from '../ui/Problem.tsx';
import { Part, Screen } from '../ui/Screen.tsx';
import { chooseDeskTournament } from '../ui/desk-tournament.ts';
import { requestIdOf } from '../ui/request-id.ts';
import { DatesWarning } from './DatesWarning.tsx';
import { DrawFields } from './DrawFields.tsx';
import { FormatSelect } from './FormatSelect.tsx';
import { GroupFixtures } from './GroupFixtures.tsx';
import { TierFields, UsualFormat } from './TierFields.tsx';
import { ZoneSelect } from './ZoneSelect.tsx';
import { tournamentChanges, tournamentValues } from './tournament-form.ts';

function Pin({ tournId }: { tournId: number }): ReactNode {
  const isPinned = useStore($siteSettings)?.pinned_tourn_id === tournId;
  const toggle = useAction(() =>
    ownerCall('saveSite', { input: { pinned_tourn_id: isPinned ? null : tournId } }),
  );
  const about = isPinned
    ? 'This one is pinned, so it is current until you unpin it.'
    : 'Without a pin, it is the biggest in progress, the next or the latest.';

  return (
    <Part title="Current tournament" about={about}>
      <button className="button justify-self-start" onClick={() => toggle.run()}>
        {isPinned ? 'Unpin' : 'Pin as current'}
      </button>
      <Problem failure={toggle.failure} />
    </Part>
  );
}

function seriesHint(inferred: string | undefined): string {
  return inferred
    ? `Left empty, it is “${inferred}”. Type another event’s series to join it, or a new one to stand apart.`
    : 'The event’s lasting title, such as British Open. Left empty, it is worked out.';
}

export function TournamentForm({ tournament }: { tournament?: TournamentRecord }): ReactNode {
  const form = useForm(
    `tournament:${tournament?.tourn_id ?? 0}`,
    tournamentValues(tournament),
    async (edits): Promise<string | undefined> => {
      const input = tournamentChanges(edits, tournament);
      if (!tournament) input.request_id = requestIdOf(form);
      const { tourn_id } = await ownerCall('saveTournament', { input });
      return tournament ? undefined : adminLink('tournaments', { id: tourn_id });
    },
  );
  const { tFormat } = form.values;
  const isPlaceSaved =
    !tournament?.time_zone &&
    (['city', 'country'] as const).every(
      (name) => form.values[name] === (tournament?.[name] ?? ''),
    );
  const links = tournament && (
    <div className="flex gap-2">
      <a
        className="button"
        href={adminLink('draw')}
        onClick={() => chooseDeskTournament(tournament.tourn_id)}
      >
        Its draw
      </a>
      <a className="button" href={adminLink('matches', { id: tournament.tourn_id })}>
        Its matches
      </a>
    </div>
  );

  return (
    <Screen title={tournament ? 'Edit tournament' : 'New tournament'} aside={links}>
      <SaveForm form={form} action="Save tournament">
        <Text {...form.bind('name')} label="Name" required className="col-span-2" />
        <Text {...form.bind('city')} label="City" />
        <Text {...form.bind('country')} label="Country" />
        <Text {...form.bind('start_date')} label="First day" type="date" />
        <Text {...form.bind('end_date')} label="Last day" type="date" required />
        {tournament && <DatesWarning tournId={tournament.tourn_id} values={form.values} />}
        <ZoneSelect
          {...form.bind('time_zone')}
          place={isPlaceSaved ? tournament : undefined}
          className="col-span-2"
        />
        <Text
          {...form.bind('watch_url')}
          label="Where to watch"
          inputMode="url"
          autoCapitalize="none"
          hint="The web address of the stream."
          className="col-span-2"
        />
        <Text {...form.bind('venue')} label="Venue" className="col-span-2" />
        <TierFields form={form} />
        <Text
          {...form.bind('prize_money')}
          label="Prize money"
          hint="With its currency."
          className="col-span-2"
        />
        <Text
          {...form.bind('series')}
          label="Series"
          hint={seriesHint(tournament?.inferred_series)}
          className="col-span-2"
        />
        <Text
          {...form.bind('holders.men')}
          label="Men’s holder"
          hint="Left empty, the last final’s winner."
        />
        <Text {...form.bind('holders.women')} label="Women’s holder" />
        <FormatSelect
          label="Format"
          required
          none={tFormat ? undefined : 'Choose the size of the draw'}
          value={tFormat || null}
          field="tFormat"
          onChange={(chosen) => chosen && form.edit({ tFormat: chosen })}
        />
        {!tournament && (
          <UsualFormat
            level={levelOf(form.values)}
            value={tFormat}
            onChoose={(chosen) => form.edit({ tFormat: chosen })}
          />
        )}
        <label className="col-span-2 flex min-h-11 items-center gap-3">
          <input
            type="checkbox"
            checked={form.values.sudden_death}
            onChange={({ target }) => form.edit({ sudden_death: target.checked })}
          />
          Sudden death: a game can end 11-10
        </label>
        {tFormat &&
          DRAW_NAMES.map((name) => <DrawFields key={name} {...{ form, name, tFormat }} />)}
      </SaveForm>
      {tournament && (
        <>
          <GroupFixtures tournament={tournament} isUnsaved={form.discard !== null} />
          <div className="card mt-5">
            <PictureField record={tournament} />
          </div>
          <Pin tournId={tournament.tourn_id} />
          <DeleteRecord
            noun="tournament"
            name={tournament.name}
            about="A tournament with no matches can be deleted, and its page with it."
            send={() => ownerCall('deleteTournament', { params: { id: tournament.tourn_id } })}
            listLink={adminLink('tournaments', {})}
          />
        </>
      )}
    </Screen>
  );
}
