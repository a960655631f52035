import type { PlayerRecord } from '../../../api/records/player.ts';
import { genderOfDraw } from '../../../api/rules/record-rules.ts';
import { DRAW_NAMES, type DrawName } from '../../../squash/model.ts';
import { resolutionOf } from '../../../squash/players/name-resolver.ts';
import {
  firstNameFirst,
  isAbbreviated,
  isNobodysName,
  looksLikeName,
  nameKey,
} from '../../../squash/players/names.ts';
import type { Plan } from '../plan/plan.ts';
import type { Choice } from '../plan/questions.ts';
import type { Place } from '../rows/incoming.ts';
import { missing, RowFault } from '../rows/refusal.ts';
import { NamedPlayers, type Lineup, type Mention } from './named-players.ts';
import { otherDraw, whichOf, type PlayerCandidate } from './players.ts';
import { RenamedPlayers } from './renamed-players.ts';

/** Undefined is a name in doubt. */
export type Who = PlayerRecord | 'new' | undefined;

/** A table of so many rows is a source's own record, whose full names are taken at their word. */
const LONG_TABLE_ROWS = 200;
const MANY_NAMES = 200;
const MAX_LOOKALIKES = 3;
const DRAW_LABELS = { men: "Men's draw", women: "Women's draw" };

const asExact = (player: PlayerRecord): PlayerCandidate => ({ player, fit: 'exact' });
const namesOf = (players: { name: string }[]): string[] => players.map(({ name }) => name);

function drawChoice(draw: DrawName): Choice<DrawName> {
  return { value: draw, label: DRAW_LABELS[draw], meaning: draw };
}

export function playerChoice(player: PlayerRecord): Choice<Who> {
  const { id_name, name, country } = player;
  const label = country ? `${name} (${country})` : name;
  return { value: `player:${id_name}`, label, meaning: player };
}

/** Says whom the names of one import mean, and in which draw. Where it is unsure, it asks. */
export class Names {
  readonly #plan: Plan;
  readonly #isLong: boolean;
  /** With many names, each is set only against those that share a word with it. */
  readonly #hasManyNames: boolean;
  readonly #rows: Lineup[];
  readonly #added = new Map<string, PlayerRecord>();
  readonly #asked = new Set<string>();
  #named: NamedPlayers | undefined;
  #renamed: RenamedPlayers | undefined;

  constructor(plan: Plan, rows: Lineup[]) {
    this.#plan = plan;
    this.#rows = rows;
    this.#isLong = !plan.isText && rows.length >= LONG_TABLE_ROWS;
    this.#hasManyNames =
      !plan.isText && rows.reduce((sum, { entrants }) => sum + entrants.length, 0) >= MANY_NAMES;
  }

  get renamed(): RenamedPlayers {
    return (this.#renamed ??= new RenamedPlayers(this.#plan.store));
  }

  get #inFile(): NamedPlayers {
    return (this.#named ??= new NamedPlayers(this.#rows));
  }

  /** Those of the draw whose name this is in full, or was. */
  known(mention: Mention, draw: DrawName): PlayerRecord[] {
    const { name, idName, country } = mention;
    const { players } = this.#plan;
    const chosen = idName && players.get(idName);
    if (chosen) return chosen.gender === genderOfDraw(draw) ? [chosen] : [];
    let found = players.named(name, draw);
    // The archive may know the player by a name that ends in the country's code.
    if (found.length === 0 && country) found = players.named(`${name} ${country}`, draw);
    if (found.length === 0) return [this.renamed.find(mention, draw) ?? []].flat();
    const narrowed = [
      found.filter((player) => player.name === name),
      found.filter((player) => country && player.country === country),
    ];
    return narrowed.find(({ length }) => length === 1) ?? found;
  }

  /** Those of the draw whom a name may mean, but for any whom the file shows to be someone else. */
  candidates(row: Lineup, mention: Mention, draw: DrawName): PlayerCandidate[] {
    return this.#alike(mention, draw).filter(
      (each) => each.fit === 'exact' || !this.#inFile.rulesOut(each, row, mention),
    );
  }

  /** The draw that is stated or that the names show. A heading may be wrong, or have been missed. */
  draw(row: Lineup, stated: DrawName | undefined): DrawName | undefined {
    const { entrants, line, part } = row;
    const { questions, isText } = this.#plan;
    const isKnown = (draw: DrawName) => (each: Mention) => this.known(each, draw).length > 0;
    const mayFit = (draw: DrawName) => (each: Mention) =>
      this.candidates(row, each, draw).length > 0;
    const ask = (question: string, choices: Choice<DrawName>[]): DrawName | undefined =>
      entrants.length === 2
        ? questions.ask({ line, part, kind: 'draw', question, choices })
        : questions.ask({ line, kind: 'draw', scope: 'file', about: stated, question, choices });

    if (!stated) {
      const clues = [
        (draw: DrawName) => entrants.every(isKnown(draw)),
        (draw: DrawName) => entrants.some(isKnown(draw)),
        (draw: DrawName) => entrants.every(mayFit(draw)),
      ];
      for (const clue of clues) {
        const [draw, other] = DRAW_NAMES.filter(clue);
        if (draw && !other) return draw;
      }
      if (isText) return ask('Which draw is this match in?', DRAW_NAMES.map(drawChoice));
      return missing('draw', "The players don't show it: write men or women, or choose a draw.");
    }
    if (this.#isTrusted(row)) return stated;
    const other = otherDraw(stated);
    const strangers =
      !entrants.some(mayFit(stated)) && entrants.every(mayFit(other))
        ? entrants
        : entrants.filter((each) => !isKnown(stated)(each) && isKnown(other)(each));
    if (strangers.length === 0) return stated;
    const [are, players] = strangers.length > 1 ? ['are', 'new players'] : ['is', 'a new player'];
    const who = namesOf(strangers).slice(0, MAX_LOOKALIKES).join(' and ');
    const which = entrants.length === 2 ? 'Which draw is this match in?' : 'Which draw is this?';
    return ask(`${who} ${are} known in the ${other}'s draw, not the ${stated}'s. ${which}`, [
      drawChoice(other),
      { ...drawChoice(stated), label: `${DRAW_LABELS[stated]}, with ${players}`, isAsStated: true },
    ]);
  }

  /** Of two with one name, it is she who already plays in the row's tournament. */
  who(row: Lineup, mention: Mention, draw: DrawName, tournamentId?: number): Who {
    const { name, idName } = mention;
    const { isText, source, questions, store } = this.#plan;
    if (idName) return this.#withId(mention, idName, draw);
    const [known, namesake] = this.known(mention, draw);
    if (known && !namesake) return known;
    const playsThere = ({ id_name }: PlayerRecord): boolean =>
      store.matches.appearancesOf(id_name).some(({ tourn_id }) => tourn_id === tournamentId);
    const [entered, alsoEntered] = known ? this.known(mention, draw).filter(playsThere) : [];
    if (entered && !alsoEntered) return entered;
    if (!known && !isText && isNobodysName(name))
      throw new RowFault(`"${name}" is not a player's name.`);
    if (!known && this.#isTrusted(row) && (row.exported ?? !isAbbreviated(name))) return 'new';

    const { candidates } = resolutionOf(this.candidates(row, mention, draw));
    const isName = this.#isLong || (looksLikeName(name) && !this.#inFile.isFirstNameOnly(name));
    if (candidates.length === 0 && isName) return 'new';
    const why = candidates.length === 0 ? ' It does not look like a full name.' : '';
    // Sisters with one initial may both be in a day's play, or in a draw.
    const isPerLine = candidates.length > 1 && (isText || source === 'sheet');
    const about = this.#keyOf(mention, draw);
    this.#asked.add(name);
    const who = questions.ask<Who>({
      ...placeOfMention(row, mention),
      kind: 'player',
      scope: isPerLine ? 'line' : 'lines',
      about: isPerLine ? `${row.entrants.indexOf(mention) + 1}:${about}` : about,
      question: `Who is "${name}"?${why}`,
      choices: [
        ...candidates.filter((each) => each !== this.#added.get(about)).map(playerChoice),
        { value: 'new', label: `A new player, ${name}`, meaning: 'new', isAsStated: !known },
      ],
    });
    return (who === 'new' && this.#added.get(about)) || who;
  }

  /** Adds a new player, or keeps a known one's new spelling. Call it once the line is sure to be saved. */
  take(row: Lineup, mention: Mention, draw: DrawName, who: NonNullable<Who>): PlayerRecord {
    const { players, notes } = this.#plan;
    const { name, idName } = mention;
    if (who !== 'new') {
      const isRespelt = ({ player, fit }: PlayerCandidate): boolean =>
        player === who && (fit === 'near' || fit === 'reordered');
      if (name !== who.name && this.#alike(mention, draw).some(isRespelt))
        players.keepAlias(who, name);
      return who;
    }
    const place = placeOfMention(row, mention);
    const usual = idName ? name : firstNameFirst(name);
    const isVouchedFor = this.#asked.has(name);
    const doubt = idName || isVouchedFor ? undefined : this.#doubtAbout(row, mention, draw);
    if (doubt)
      notes.push({ line: place.line, message: `${usual} is taken as a new player, ${doubt}.` });
    const player = players.add(usual, draw, idName);
    this.#added.set(this.#keyOf(mention, draw), player);
    if (!isVouchedFor) this.#plan.newPlayers.set(player.id_name, { ...place, player });
    return player;
  }

  /** Both steps, for a name that stands by itself. */
  player(row: Lineup, mention: Mention, draw: DrawName): PlayerRecord | undefined {
    const who = this.who(row, mention, draw);
    return who && this.take(row, mention, draw, who);
  }

  #isTrusted(row: Lineup): boolean {
    return this.#isLong || row.exported !== undefined;
  }

  #keyOf({ name, country }: Mention, draw: DrawName): string {
    const hasNamesakes = country && this.#plan.players.named(name, draw).length > 1;
    return [draw, nameKey(name), ...(hasNamesakes ? [country] : [])].join(':');
  }

  /** An id decides between namesakes, but must not contradict the name beside it. */
  #withId(mention: Mention, idName: string, draw: DrawName): Who {
    const { name } = mention;
    const player = this.#plan.players.get(idName);
    if (player?.name === name) return player;
    const present = this.renamed.find(mention, draw);
    if (present ?? !player) return present ?? 'new';
    if (player && whichOf(name, [player]) !== undefined) return player;
    throw new RowFault(
      `The short name "${idName}" belongs to ${player?.name}, not "${name}". Correct the name or clear that cell.`,
    );
  }

  #alike(mention: Mention, draw: DrawName): PlayerCandidate[] {
    const { players } = this.#plan;
    const known = this.known(mention, draw);
    if (known.length > 0 || mention.idName) return known.map(asExact);
    const name = firstNameFirst(mention.name);
    const alike = this.#hasManyNames
      ? players.lookalikes(name, draw)
      : players.candidates(name, draw);
    const within = alike.length === 0 && players.namedWithin(name, [draw]);
    return within ? [{ player: within, fit: 'short' }] : alike;
  }

  /** What deserves a look about a new player. The desk's own review shows what was answered. */
  #doubtAbout(row: Lineup, mention: Mention, draw: DrawName): string | undefined {
    const { name } = mention;
    const alike = this.#alike(mention, draw);
    if (this.#plan.isText) {
      const twin = alike.find(
        (each) =>
          this.#inFile.rulesOut(each, row, mention) && !this.#inFile.isBusy(each, row, mention),
      );
      return twin && `as the text also names ${twin.player.name}`;
    }
    if (this.#plan.players.named(name, otherDraw(draw)).length > 0)
      return `but that name is known in the ${otherDraw(draw)}'s draw`;
    // Two names that one file spells in full are two players, however alike.
    const likely = (this.#isLong ? alike : this.candidates(row, mention, draw))
      .filter(
        ({ player, fit }) =>
          !this.#plan.players.isNew(player) ||
          fit === 'reordered' ||
          [name, player.name].some(isAbbreviated),
      )
      .slice(0, MAX_LOOKALIKES);
    if (likely.length > 0)
      return `but may be ${likely.map(({ player }) => player.name).join(' or ')}`;
    return looksLikeName(name) ? undefined : 'but does not look like a name';
  }
}

function placeOfMention({ line, part }: Lineup, mention: Mention): Place {
  return mention.line ? { line: mention.line } : { line, part };
}
