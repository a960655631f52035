import type { TournamentInput, TournamentRecord } from '../../api/records/tournament.ts';
import { inferSeries } from '../../squash/tour/series/infer.ts';

/* Only a typed series is stored. An inferred one is added to a reply, and taken out of a request. */

/** Takes every tournament, since each one's series rests on the others. */
export function withSeries(records: TournamentRecord[]): TournamentRecord[] {
  const billed = records.map(({ tourn_id: id, name, city, country, end_date, series = null }) => {
    return { id, name, city, country, endDate: end_date, series };
  });
  const names = new Map(
    inferSeries(billed).flatMap(({ name, editionIds }) => editionIds.map((id) => [id, name])),
  );
  return records.map((record) => {
    const series = names.get(record.tourn_id);
    return record.series ? record : { ...record, series, inferred_series: series };
  });
}

/** A record that is sent back as it was read types nothing. */
export function withoutInferredSeries(input: TournamentInput): TournamentInput {
  const isEcho = input.inferred_series && input.series === input.inferred_series;
  return isEcho ? { ...input, series: undefined } : input;
}
