import { headingOf, MATCH_TEXTS, matchField } from '../../../api/fields/match.ts';
import type { ArticleRecord } from '../../../api/records/article.ts';
import type { MatchRecord } from '../../../api/records/match.ts';
import type { PlayerRecord } from '../../../api/records/player.ts';
import type { RankingRecord } from '../../../api/records/ranking.ts';
import { playersNamedBy } from '../../../api/rules/record-rules.ts';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import { tournamentsNamedBy } from '../../articles/cards.ts';
import type { Store } from '../../db/store.ts';
import { pairRecordOf } from '../../players/save.ts';
import { packed } from '../../rankings/table.ts';
import { HASHED_TEXTS, tournamentDetails, type ExportDetails } from '../rows/export-details.ts';
import { textHash } from '../rows/text-hash.ts';
import { writeUpParts } from './match-cells.ts';

const LINES = MATCH_TEXTS.filter((name) => matchField(name).text === 'line');
const UNUSUAL_SPACE = /[^\S \t\n]|\p{Cf}/u;
const UNUSUAL_SPACES = new RegExp(UNUSUAL_SPACE, 'gu');

/** Well within the 32,767 characters that a spreadsheet's cell holds. */
const RANKING_CELL_CHARACTERS = 16_000;

/** It fits such a cell even if every character must be escaped. */
const ARTICLE_CELL_CHARACTERS = 4_000;

const orNone = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);

const escaped = (text: string): string =>
  text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

function toCell(details: ExportDetails): string {
  const json = JSON.stringify(details).replace(UNUSUAL_SPACES, escaped);
  return json === '{}' ? '' : json;
}

function spacing(match: MatchRecord, { name, city, country }: TournamentRecord): ExportDetails {
  const parts = writeUpParts(match.summary);
  const ends = parts.map((part) => part.slice(part.trimEnd().length));
  const exact = Object.entries({
    tournament: name,
    city: city ?? '',
    country: country ?? '',
    ...Object.fromEntries(LINES.map((field) => [headingOf(field), match[field] ?? ''])),
    summary_continued: parts[1].trimEnd(),
  }).filter(([, text]) => UNUSUAL_SPACE.test(text));
  return {
    summary_ends: ends.some(Boolean) ? ends : undefined,
    exact: exact.length > 0 ? Object.fromEntries(exact) : undefined,
  };
}

/** Writes each row's `export_details`, describing a tournament or a player only once. */
export class DetailsWriter {
  readonly #store: Store;
  readonly #tournaments = new Set<number>();
  readonly #players = new Set<string>();

  constructor(store: Store) {
    this.#store = store;
  }

  cellFor(match: MatchRecord, tournament: TournamentRecord): string {
    const { predictionString, draft, pick, pick_log, written_at, result, summary, publish_at } =
      match;
    const statements = this.#store.statements
      .ofMatch(match.id)
      .map(({ id, origin, ...fields }) => fields);
    const hashes = HASHED_TEXTS.flatMap((name) =>
      match[name] ? [[name, textHash(match[name])] as const] : [],
    );
    const isFirst = !this.#tournaments.has(tournament.tourn_id);
    this.#tournaments.add(tournament.tourn_id);
    const named = isFirst ? Object.values(tournament.draws).flatMap(playersNamedBy) : [];
    const details: ExportDetails = {
      ...(isFirst && this.#describe(tournament)),
      ...this.#introduce([
        match.id_name_one,
        match.id_name_two,
        ...named,
        ...statements.flatMap(({ subject }) => subject ?? []),
      ]),
      ...spacing(match, tournament),
      history:
        predictionString || pick_log || written_at
          ? { predictionString, draft, pick, pick_log, written_at }
          : undefined,
      from_draw: match.from_draw || undefined,
      // An old result with no preview needs none, and those are most of a large export.
      as_exported:
        !result || summary || draft || match.headline || hashes.length > 0
          ? {
              write_up: textHash(summary),
              draft,
              publish_at,
              headline: match.headline || undefined,
              hashes: hashes.length > 0 ? Object.fromEntries(hashes) : undefined,
            }
          : undefined,
      statements: orNone(statements),
      hidden_facts: orNone(this.#store.hiddenFacts.ofMatch(match.id)),
    };
    return toCell(details);
  }

  /** For a tournament that has a draw and no match yet. */
  cellForDraws(tournament: TournamentRecord): string {
    const named = Object.values(tournament.draws).flatMap(playersNamedBy);
    return toCell({ ...this.#describe(tournament), ...this.#introduce(named) });
  }

  /** A long list, or one that brings many players, takes several rows. */
  cellsForRanking({ draw, date, entries }: RankingRecord): string[] {
    const starts = [0];
    let length = 0;
    entries.forEach((entry, index) => {
      if (length > RANKING_CELL_CHARACTERS) {
        starts.push(index);
        length = 0;
      }
      const newcomer = !this.#players.has(entry.id_name) && this.#store.players.get(entry.id_name);
      length += JSON.stringify([packed(entry), newcomer || 0]).length;
    });
    return starts.map((from, part) => {
      const own = entries.slice(from, starts[part + 1]);
      return toCell({
        ranking: { draw, date, size: entries.length, from, entries: own.map(packed) },
        ...this.#introduce(own.map(({ id_name }) => id_name)),
      });
    });
  }

  /** A long text takes several rows, and the first has all the rest. */
  cellsForArticle(article: ArticleRecord): string[] {
    const { id, body, picture, picture_terms, picture_focus, version, url, ...fields } = article;
    const parts = Math.max(1, Math.ceil(body.length / ARTICLE_CELL_CHARACTERS));
    const tournaments = tournamentsNamedBy(article)
      .flatMap((each) => this.#store.tournaments.get(each) ?? [])
      .map(({ tourn_id, name, end_date }) => ({ tourn_id, name, end_date }));
    return Array.from({ length: parts }, (_, part) => {
      const text = body.slice(part * ARTICLE_CELL_CHARACTERS, (part + 1) * ARTICLE_CELL_CHARACTERS);
      const head = part === 0 ? { ...fields, parts, tournaments } : undefined;
      return toCell({ article: { id, part, head, text } });
    });
  }

  #describe(record: TournamentRecord): ExportDetails {
    return {
      tournament: tournamentDetails(record),
      inferred: orNone([...this.#store.inferredFacts.of(record)].sort()),
    };
  }

  #introduce(idNames: string[]): ExportDetails {
    const players: PlayerRecord[] = [];
    for (const idName of idNames) {
      const player = !this.#players.has(idName) && this.#store.players.get(idName);
      if (player) players.push(player);
      this.#players.add(idName);
    }
    const records = players.flatMap(({ id_name, earlier_records }) =>
      earlier_records.map((record) => pairRecordOf(id_name, record)),
    );
    return {
      players: orNone(
        players.map(
          ({ picture, picture_credit, picture_focus, earlier_records, ...fields }) => fields,
        ),
      ),
      earlier_records: orNone(records),
    };
  }
}
