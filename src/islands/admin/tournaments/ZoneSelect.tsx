import type { ReactNode } from 'react';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import { zoneDoubt, zonesMeantBy } from '../../../squash/time/time-zones.ts';
import { Field, type Labelled } from '../ui/Field.tsx';

/** Browsers still list these cities by their former names. */
const RENAMED = new Map([
  ['Calcutta', 'Kolkata'],
  ['Katmandu', 'Kathmandu'],
  ['Kiev', 'Kyiv'],
  ['Rangoon', 'Yangon'],
  ['Saigon', 'Ho Chi Minh'],
]);

function cityOf(zone: string): string {
  const city = zone.split('/').at(-1) ?? zone;
  return RENAMED.get(city) ?? city.replaceAll('_', ' ');
}

/** Each region with its zones, by city, so that typing a city's name finds it. */
function regions(): [string, string[]][] {
  const zones = Intl.supportedValuesOf('timeZone')
    .filter((zone) => zone.includes('/'))
    .sort((a, b) => cityOf(a).localeCompare(cityOf(b)));
  const regionOf = (zone: string): string => zone.slice(0, zone.indexOf('/'));
  return [...new Set(zones.map(regionOf))]
    .sort()
    .map((region) => [region, zones.filter((zone) => regionOf(zone) === region)]);
}

const REGIONS = regions();
const LISTED = new Set(['', 'UTC', ...REGIONS.flatMap(([, zones]) => zones)]);

interface Props extends Pick<Labelled, 'field' | 'className'> {
  value: string;
  onChange: (zone: string) => void;
  /** The tournament as saved, while its place is the one on screen and it has no zone of its own. */
  place: TournamentRecord | undefined;
}

function ZoneGroup({ label, zones }: { label: string; zones: string[] }): ReactNode {
  return (
    <optgroup label={label}>
      {zones.map((zone) => (
        <option key={zone} value={zone}>
          {cityOf(zone)}
        </option>
      ))}
    </optgroup>
  );
}

/** What choosing no zone reads as, and what follows from it. */
function withNoChoice(place: Props['place']): [label: string, hint: string] {
  if (!place) return ['From the city and country', 'You are asked if they do not tell it.'];
  const [first, second] = place.place_zones ?? [];
  if (first && !second)
    return [`From the place: ${cityOf(first)}`, 'It follows the city and country.'];
  return [
    'Choose the venue’s clock',
    `The place does not tell it. Until you choose, picks close by the earliest clock in the ${first ? 'country' : 'world'}.`,
  ];
}

export function ZoneSelect({ value, onChange, place, field, className }: Props): ReactNode {
  const [label, hint] = withNoChoice(place);
  const likely = place?.place_zones ?? [];
  const chosenHint = 'A city on the venue’s clock. Readers then see their own time.';
  const doubt = zoneDoubt(value);
  return (
    <div className={className}>
      <Field label="Time zone" field={field} hint={doubt ? undefined : value ? chosenHint : hint}>
        {(control) => (
          <select {...control} value={value} onChange={({ target }) => onChange(target.value)}>
            <option value="">{label}</option>
            {!LISTED.has(value) && <option value={value}>{value}</option>}
            {doubt && <ZoneGroup label="Perhaps" zones={zonesMeantBy(value)} />}
            {likely.length > 1 && <ZoneGroup label="The country’s clocks" zones={likely} />}
            {REGIONS.map(([region, zones]) => (
              <ZoneGroup key={region} label={region} zones={zones} />
            ))}
            <option value="UTC">UTC</option>
          </select>
        )}
      </Field>
      {doubt && <p className="mt-1 text-sm text-danger">Times may be wrong: {doubt}</p>}
    </div>
  );
}
