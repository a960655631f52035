import { MATCH_MARKDOWN } from '../../../../api/fields/match.ts';
import { wordsFor } from '../../../../api/fields/field-words.ts';
import type { ImportReport } from '../../../../api/records/import.ts';
import type { LeadRecord } from '../../../../api/records/lead.ts';
import { capitalised, counted, listed } from '../../../../squash/text/wording.ts';
import { noteHold } from '../../../matches/pick-log.ts';
import { packed } from '../../../rankings/table.ts';
import { keepingDeadReferencesDead } from '../../../references/dead-references.ts';
import { turnCalendar } from '../../../tournaments/calendar.ts';
import type { Plan } from '../../plan/plan.ts';
import type { ExportedArchive } from '../../rows/exported-records.ts';
import { differences } from '../differences.ts';
import { applyExportedArticles } from '../exported-articles.ts';
import { ExportedIds } from '../exported-ids.ts';
import { applyExportedRankings } from '../exported-rankings.ts';
import { emptyReport, noteChange } from '../report.ts';
import { followed, isOverdue, STAYS_A_DRAFT, tell, type Arrival } from './arrival.ts';
import { gapsIn, notTaken } from './counterparts.ts';
import { placeMatches } from './match-ids.ts';
import { applyArchiveMatches, playersOf } from './matches.ts';
import { applyArchivePlayers } from './players.ts';
import { applyArchiveTournaments } from './tournaments.ts';
import { applyArchiveWriting } from './writing.ts';

/** What the first migration calls a site that has not been named. */
const UNNAMED = 'Squash Previews';
const MAX_NAMED_PICTURES = 10;

function applyRankings({ store, archive, ids, report }: Arrival): void {
  const rows = archive.rankings.map(({ line, record: { draw, date, entries } }) => {
    const here = entries.map(({ id_name, rank, points }) =>
      packed({ id_name: ids.player(id_name), rank, points: points ?? undefined }),
    );
    return { line, part: { draw, date, size: here.length, from: 0, entries: here }, details: {} };
  });
  applyExportedRankings(store, rows, report);
}

function applyArticles(arrival: Arrival): void {
  const { store, archive, ids, report } = arrival;
  const all = [...archive.articles, ...archive.article_trash];
  // Those that can keep their ids go first, so that a new id never takes one of them.
  const rows = all
    .map((row) => ({ ...row, isTaken: store.texts.isTaken('article', row.record.id) }))
    .sort((a, b) => Number(a.isTaken) - Number(b.isTaken) || a.record.id - b.record.id)
    .map(({ line, record: { id, body, picture, ...fields } }) => {
      const publish_at = isOverdue(arrival, fields) ? null : fields.publish_at;
      const head = { ...fields, publish_at, parts: 1, tournaments: [] };
      return { line, article: { id, part: 0, head, text: body } };
    });
  const before = new Set(store.articles.all().map(({ id }) => id));
  applyExportedArticles(store, rows, ids, report);
  for (const { line, record } of archive.articles) {
    if (isOverdue(arrival, record) && !before.has(ids.find('article', record.id) ?? 0))
      tell(arrival, line, [`The article “${record.title}” ${STAYS_A_DRAFT}`]);
  }
}

const LACKS_LOGO =
  'An export holds no pictures, so it lacks the site’s logo. Add it again, or restore a backup instead.';

/** Unless its time is up, or the owner has chosen another here. Says whether it came. */
function bringBackLead({ store, ids }: Arrival, lead: LeadRecord): boolean {
  const id = ids.find(lead.kind, lead.id);
  if (!id || lead.until <= store.now() || store.chosenLead.get()) return false;
  store.chosenLead.put({ ...lead, id });
  return true;
}

function applySite(arrival: Arrival): void {
  const { store, archive, ids, report } = arrival;
  for (const { line, record } of archive.site) {
    const stored = store.site.get();
    const textOf = (name: 'about' | 'contact'): string | undefined => {
      const text = record[name];
      if (!text || text === stored[name]) return text;
      const title = capitalised(wordsFor(name) ?? name);
      return stored[name] ? ids.follow(text).text : followed(arrival, line, title, text);
    };
    const {
      pinned_tourn_id: pinned,
      lead,
      logo,
      ...settings
    } = {
      ...record,
      name: record.name === UNNAMED ? undefined : record.name,
      about: textOf('about'),
      contact: textOf('contact'),
    };
    const unset = { ...stored, name: stored.name === UNNAMED ? '' : stored.name };
    const pinned_tourn_id = pinned && ids.find('tournament', pinned);
    const gaps = gapsIn(unset, { ...settings, pinned_tourn_id }) as Partial<typeof stored>;
    const filled = Object.entries(gaps).map(([name, value]) =>
      name === 'pinned_tourn_id'
        ? ['Current tournament', store.tournaments.get(Number(value))?.name]
        : name === 'signup_form'
          ? ['Email box', gaps.signup_form?.action]
          : [capitalised(name.replaceAll('_', ' ')), [value].flat().join(', ')],
    );
    if (filled.length > 0) {
      store.site.put({ ...stored, ...gaps });
      turnCalendar(store);
      const found = differences({}, Object.fromEntries(filled) as Record<string, string>);
      noteChange(report.changes.updates, {
        title: 'The site’s settings',
        line,
        differences: found,
      });
    }
    const isLeading = lead !== undefined && bringBackLead(arrival, lead);
    report[filled.length > 0 || isLeading ? 'updated' : 'unchanged']++;
    tell(arrival, line, notTaken('The site', store.site.get(), settings));
    if (logo && !stored.logo) tell(arrival, line, [LACKS_LOGO]);
  }
}

/** Those that are placed in texts are told of with each text. */
function missingPictures({ store, archive, ids }: Arrival): string[] {
  const lacking = {
    player: archive.players.flatMap(({ record: { picture, id_name, name } }) =>
      picture && !store.players.get(ids.player(id_name))?.picture ? name : [],
    ),
    tournament: archive.tournaments.flatMap(({ record: { picture, tourn_id, name } }) =>
      picture && !store.tournaments.get(ids.find('tournament', tourn_id) ?? 0)?.picture ? name : [],
    ),
    preview: archive.matches.flatMap(({ record: { hasPicture, id } }) => {
      const match = hasPicture && store.matches.get(ids.find('match', id) ?? 0);
      return match && !match.lead_picture ? playersOf(match) : [];
    }),
    article: archive.articles.flatMap(({ record: { picture, id, title } }) =>
      picture && !store.articles.get(ids.find('article', id) ?? 0)?.picture ? `“${title}”` : [],
    ),
  };
  return Object.entries(lacking).flatMap(([noun, names]) => {
    if (names.length === 0) return [];
    const more = names.length - MAX_NAMED_PICTURES;
    const shown = [...names.slice(0, MAX_NAMED_PICTURES), ...(more > 0 ? [`${more} more`] : [])];
    const pictures = counted(names.length, `${noun}’s picture`, `${noun}s’ pictures`);
    return `An export holds no pictures, so it lacks ${pictures}: ${listed(shown)}. Add them again, or restore a backup instead.`;
  });
}

/**
 * Brings back what a JSON export has and the archive lacks. A stored record only has its gaps
 * filled, unless it is as the starter archive left it. Call it inside a transaction.
 */
export function applyArchive(
  { store, options: { siteUrl } }: Plan,
  archive: ExportedArchive,
): ImportReport {
  const texts = [
    ...[...archive.matches, ...archive.trash].flatMap(({ record }) =>
      MATCH_MARKDOWN.map((name) => record[name] ?? ''),
    ),
    ...[...archive.articles, ...archive.article_trash].map(({ record }) => record.body),
  ];
  const arrival: Arrival = {
    store,
    archive,
    ids: new ExportedIds(store, siteUrl),
    report: emptyReport(),
    asStarted: {
      player: store.changes.asStarted('player'),
      tournament: store.changes.asStarted('tournament'),
      match: store.changes.asStarted('match'),
    },
  };
  return keepingDeadReferencesDead(store, { texts, siteUrl }, () => {
    applyArchivePlayers(arrival);
    applyArchiveTournaments(arrival);
    applyRankings(arrival);
    const matches = placeMatches(arrival);
    applyArticles(arrival);
    applyArchiveWriting(arrival, applyArchiveMatches(arrival, matches));
    applySite(arrival);
    store.recordState.raiseErasedPicks(archive.erasedPicks);
    // Picks that waited for a hold to end over there wait only if there is one here.
    noteHold(store, store.recordState.isHeld());
    tell(arrival, 1, missingPictures(arrival));
    return arrival.report;
  });
}
