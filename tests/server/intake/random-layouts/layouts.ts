import type { Dice, TrueMatch, TruePlayer } from './true-tournament.ts';

/** A line of print, with the match that it is part of. */
export interface PrintedLine {
  text: string;
  match?: TrueMatch;
}

const ROUND_NAMES: Record<string, string[]> = {
  'Round 1': ['Round 1', 'R1', 'First round', 'Last 16', 'Round of 16'],
  'Quarter Final': ['Quarter Final', 'QF', 'Quarter-finals', 'Quarters', 'QUARTERFINALS'],
  'Semi Final': ['Semi Final', 'SF', 'Semi-finals', 'Semis', 'SEMIFINALS'],
  Final: ['Final', 'F', 'Final', 'The Final', 'FINAL'],
};

const STRAY_LINES = [
  'Advertisement',
  'Share this article',
  'Click here for live scores',
  'Photos by Una Twenty',
  'Page 1 of 2',
  'Tickets from £10 - £25',
  'Updated 3 minutes ago',
  'Home | Draws | Players | Contact',
  'Wales 2-1 Canada',
  'Head to head: 3-1',
  'Glass Court',
  '',
];
const WORDS_BEFORE = [
  'Upset',
  'UPSET:',
  'LIVE',
  'Result:',
  'WR-12',
  '#14',
  'No.3',
  'Match 7',
  'Top seed',
  'Egypt’s',
  'Watch',
  '*',
  '✔',
];
const WORDS_AFTER = [
  'Report',
  'Highlights',
  'H2H',
  '(Quay SC)',
  'Quay Club',
  'England',
  'WR 12',
  '(holder)',
  'Stats',
  '*',
  '| Video',
];
/** Nothing in a name never seen before shows that one of these is no part of it. */
const ANY_WORDS = ['Gritty', 'Brilliant', 'Pontefract'];

/** The habits that one source keeps to from top to bottom. */
function styleOf(dice: Dice, arePlayersKnown: boolean) {
  const spelling = dice.below(5);
  const [dash, comma] = [dice.oneOf(['-', '-', '/', '–', ':']), dice.oneOf([', ', ', ', ' ', ','])];
  const strayShare = dice.oneOf([0, 0, 0.03, 0.15]);
  const decorated = dice.oneOf<(player: TruePlayer) => string>([
    ({ name }) => name,
    ({ name }) => name,
    ({ name, country }) => `${name} (${country})`,
    ({ name, country }) => `${name} ${country}`,
    ({ name, seed }) => (seed ? `${name} [${seed}]` : name),
    ({ name, seed }) => (seed ? `(${seed}) ${name}` : name),
    ({ name, seed, country }) => `${seed && `[${seed}] `}${name} (${country})`,
  ]);
  const withStrays = (text: string) => {
    if (!dice.chance(strayShare)) return text;
    const more = arePlayersKnown ? ANY_WORDS : [];
    return dice.chance(0.5)
      ? `${dice.oneOf([...WORDS_BEFORE, ...more])} ${text}`
      : `${text} ${dice.oneOf([...WORDS_AFTER, ...more])}`;
  };
  const endings = {
    played: '',
    retired: dice.oneOf(['ret.', 'retired', 'rtd', '(ret)']),
    walkover: dice.oneOf(['w/o', 'walkover', 'W/O']),
  };
  const points = ({ games, winner }: TrueMatch, first = winner) =>
    games.map((game) => (first === winner ? game : game.toReversed()).join(dash));
  return {
    withStrays,
    points,
    round: ({ round }: TrueMatch) => ROUND_NAMES[round]![spelling]!,
    player: (player: TruePlayer) => withStrays(decorated(player)),
    ending: ({ status }: TrueMatch) => endings[status],
    score: (match: TrueMatch, first = match.winner) =>
      `${points(match, first).join(comma)} ${endings[match.status]}`.trim(),
  };
}
type Style = ReturnType<typeof styleOf>;

const pointsOf = ({ games, winner }: TrueMatch, player: TruePlayer) =>
  games.map((game) => game[player === winner ? 0 : 1]);

function gamesWonBy(match: TrueMatch, player: TruePlayer) {
  const finished = match.games.filter((game) => Math.max(...game) >= 11);
  return finished.filter(([a, b]) => a > b === (player === match.winner)).length;
}

type Column = [headers: string[], cell: (match: TrueMatch) => string | number];

function table(dice: Dice, style: Style, matches: TrueMatch[]): PrintedLine[] {
  const { player, score, points, ending } = style;
  const naming = dice.below(4);
  const isWinnerFirst = dice.chance(0.5);
  const first = (match: TrueMatch) => (isWinnerFirst ? match.winner : match.players[0]);
  const second = (match: TrueMatch) => match.players.find((each) => each !== first(match))!;
  const [one, two] = isWinnerFirst
    ? [
        ['Winner', 'winner_name', 'Won by', 'WINNER'],
        ['Loser', 'loser_name', 'Opponent', 'LOSER'],
      ]
    : [
        ['Player 1', 'player_a', 'Home', 'P1'],
        ['Player 2', 'player_b', 'Away', 'P2'],
      ];
  const status: Column = [['Status', 'Outcome', 'Ending'], ending];
  const scores = dice.oneOf<Column[]>([
    [[['Score', 'Result', 'Scores', 'Points'], (match) => score(match, first(match))]],
    [[['Score', 'Game scores'], (match) => points(match, first(match)).join(', ')], status],
    [
      ...[1, 2, 3, 4, 5].map((game): Column => [
        [[`Game ${game}`, `G${game}`, `game_${game}`, `Set ${game}`][naming]!],
        (match) => points(match, first(match))[game - 1] ?? '',
      ]),
      status,
    ],
  ]);
  const strays: Column[] = [
    [['Referee', 'Marker', 'Umpire'], () => 'Una Twenty'],
    [['No', '#', 'Match'], (match) => matches.indexOf(match) + 1],
    [['Duration', 'Mins', 'Time'], ({ minutes }) => `${minutes}m`],
    [['Attendance', 'Views', 'Rallies'], ({ minutes }) => minutes * 3],
    [['H2H', 'Previous', 'Odds'], () => `${dice.below(4)}-${dice.below(4)}`],
    [
      ['Games'],
      (match) =>
        match.status === 'played'
          ? `${gamesWonBy(match, first(match))}-${gamesWonBy(match, second(match))}`
          : '',
    ],
    [['Club', 'Venue', 'Source'], () => 'Quay SC'],
    [['Favourite', 'Served first'], ({ players }) => players[0].name],
    [[`${one![naming]} country`], (match) => first(match).country],
  ];
  const needsWinner =
    !isWinnerFirst && (dice.chance(0.7) || matches.some(({ status }) => status !== 'played'));
  const inOrder: Column[] = [
    [['Round', 'Stage', 'Rd'], style.round],
    [[one![naming]!], (match) => player(first(match))],
    [[two![naming]!], (match) => player(second(match))],
    ...(needsWinner ? [[['Winner', 'Won by'], ({ winner }) => winner.name] satisfies Column] : []),
    ...scores,
    ...strays.filter(() => dice.chance(0.15)),
  ];
  const columns = dice.chance(0.5) ? dice.shuffled(inOrder) : inOrder;
  const separator = dice.oneOf([',', ',', ';', '\t']);
  const joined = (cells: (string | number)[]) =>
    cells.map((cell) => (`${cell}`.includes(separator) ? `"${cell}"` : cell)).join(separator);
  return [
    { text: joined(columns.map(([headers]) => dice.oneOf(headers))) },
    ...matches.map((match) => ({ match, text: joined(columns.map(([, cell]) => cell(match))) })),
  ];
}

function text(dice: Dice, style: Style, matches: TrueMatch[]): PrintedLine[] {
  const { player, score } = style;
  const verb = dice.oneOf(['bt', 'beat', 'def.', 'd.', 'defeated', 'bt.']);
  const count = (match: TrueMatch, [one, two] = [match.winner, match.loser]) =>
    `${gamesWonBy(match, one)}-${gamesWonBy(match, two)}`;
  const plain = (m: TrueMatch) => [`${player(m.winner)} ${verb} ${player(m.loser)} ${score(m)}`];
  const inDrawOrder = (m: TrueMatch) => score(m, m.players[0]);
  const playedOut = dice.oneOf<(match: TrueMatch) => string[]>([
    plain,
    (m) => [`${plain(m)} (${m.minutes}m)`],
    (m) => [`${player(m.winner)} ${verb} ${player(m.loser)} ${count(m)}: ${score(m)}`],
    (m) => [`${player(m.winner)} ${verb} ${player(m.loser)} ${count(m)} (${score(m)})`],
    (m) => [`${player(m.winner)} ${verb} ${player(m.loser)}`, score(m)],
    (m) => [`${player(m.loser)} lost to ${player(m.winner)} ${score(m, m.loser)}`],
    (m) => [`${player(m.winner)} won against ${player(m.loser)}, ${score(m)}`],
    (m) => [`${m.players.map(player).join(` ${count(m, m.players)} `)} ${inDrawOrder(m)}`],
    (m) => [`${m.players.map(player).join(' v ')} ${inDrawOrder(m)}`],
    (m) => [`${m.players.map(player).join(' - ')} ${count(m, m.players)} (${inDrawOrder(m)})`],
    (m) => [[...m.players.map(player), inDrawOrder(m)].join('\t')],
    (m) => [...m.players.map(player), inDrawOrder(m)],
    (m) => m.players.map((each) => [player(each), ...pointsOf(m, each)].join(' ')),
    (m) =>
      m.players.map((each) => [player(each), gamesWonBy(m, each), ...pointsOf(m, each)].join('\t')),
  ]);
  const hasHeadings = dice.chance(0.8);
  return matches.flatMap((match, index) => {
    const lines = (match.status === 'played' ? playedOut : plain)(match);
    if (!hasHeadings) lines[0] = `${style.round(match)}: ${lines[0]}`;
    const isFirst = hasHeadings && matches[index - 1]?.round !== match.round;
    return [
      ...(isFirst ? [{ text: style.round(match) }] : []),
      ...lines.map((line) => ({ match, text: style.withStrays(line) })),
    ];
  });
}

/** A bracket drawn as a table, with a column a round, copied row by row. */
function bracket(dice: Dice, style: Style, matches: TrueMatch[]): PrintedLine[] {
  const rounds = [...Map.groupBy(matches, ({ round }) => round).values()];
  const rows: string[][] = [];
  const put = (row: number, column: number, cell: string) => ((rows[row] ??= [])[column] = cell);
  const form = dice.below(3);
  for (const [column, round] of rounds.entries()) {
    put(0, column, style.round(round[0]!));
    for (const [index, match] of round.entries()) {
      const middle = (2 * index + 1) * 2 ** (column + 1);
      const names = match.players.map(style.player);
      if (form === 0) {
        for (const [side, each] of match.players.entries())
          put(
            middle + side,
            column,
            [names[side], ...pointsOf(match, each), each === match.loser ? style.ending(match) : '']
              .join(' ')
              .trim(),
          );
      } else if (form === 1) {
        put(middle - 1, column, names[0]!);
        put(middle, column, style.score(match));
        put(middle + 1, column, names[1]!);
      } else {
        // Each winner is written in the next column, under the score that took her there.
        if (column === 0) for (const side of [0, 1]) put(middle - 1 + 2 * side, 0, names[side]!);
        put(middle, column + 1, style.score(match));
        put(middle + 1, column + 1, style.player(match.winner));
      }
    }
  }
  const separator = dice.oneOf(['\t', '\t', '\n', '  ']);
  const keepsGaps = separator === '\t' && dice.chance(0.5);
  return rows
    .flatMap((cells) => (keepsGaps ? [...cells] : cells.flat()).join(separator).split('\n'))
    .map((line) => ({ text: line }));
}

export function printed(dice: Dice, matches: TrueMatch[], arePlayersKnown: boolean): PrintedLine[] {
  const layout = dice.oneOf([table, table, text, text, text, bracket]);
  const inOrder = layout !== bracket && dice.chance(0.3) ? matches.toReversed() : matches;
  const lines = layout(dice, styleOf(dice, arePlayersKnown), inOrder);
  for (let strays = dice.oneOf([0, 0, 1, 3]); strays > 0; strays--)
    lines.splice(dice.below(lines.length + 1), 0, { text: dice.oneOf(STRAY_LINES) });
  return lines;
}
