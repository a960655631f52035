import { DateTime } from 'luxon';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import { zoneOf } from '../../../api/rules/record-rules.ts';
import { zoneDoubt } from '../../../squash/time/time-zones.ts';
import { placeZones } from '../../tournaments/place-zones.ts';
import type { ResolvedMatch } from '../plan/planned-rows.ts';
import { RowFault } from '../rows/refusal.ts';

/** For a tournament whose ambiguous zone was stored, or exported, before such zones were refused. */
export function zoneWarning({ name, time_zone }: TournamentRecord): string | undefined {
  const doubt = zoneDoubt(time_zone);
  return doubt ? `The time zone of "${name}" was kept, but ${doubt}` : undefined;
}

/** Moves a time that a file gives in UTC, or with an offset, to its tournament's clock. */
export function setByVenueClock({ row, plan }: ResolvedMatch): void {
  if (!row.utcOffset) return;
  const { fields, stored } = plan;
  const place_zones = placeZones({
    city: fields.city ?? stored?.city ?? null,
    country: fields.country ?? stored?.country ?? null,
    start_date: fields.start_date ?? null,
    end_date: fields.end_date ?? row.day ?? '',
  });
  const zone = zoneOf({ time_zone: fields.time_zone ?? stored?.time_zone ?? null, place_zones });
  if (!zone || zoneDoubt(zone)) {
    throw new RowFault(
      `The time is given in UTC${row.utcOffset.replace('+00:00', '')}, and the time zone of "${plan.fields.name}" is not known. ` +
        "Choose the tournament's time zone, or write the time on the venue's clock.",
    );
  }
  const local = DateTime.fromISO(`${row.day}T${row.time}${row.utcOffset}`, { zone });
  const day = local.toFormat('yyyy-MM-dd');
  plan.cover(day);
  Object.assign(row, { day, time: local.toFormat('HH:mm'), utcOffset: undefined });
}
