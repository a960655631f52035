import { EIGHT_WOMEN } from '../placeholder-names.ts';
import { richText, ROUNDS, SCORES, soon, type Changes, type Choice } from './choices.ts';

const MEN = ['Max One', 'Ned Two', 'Oli Three', 'Pat Four'];

/** Two tournaments' results. The second's have no day of their own. */
export function importResults({
  owner,
  oneOf,
  someOf,
  word,
  day,
}: Pick<Choice, 'owner' | 'oneOf' | 'someOf' | 'word' | 'day'>) {
  const lines = [true, false].flatMap((isDated) => {
    const [name, end] = [`${word()} Open`, day()];
    const draw = isDated ? 'women' : oneOf(['women', 'women', 'men']);
    const field = someOf(draw === 'men' ? MEN : EIGHT_WOMEN, 8);
    const pairs = [
      [0, 1],
      [2, 3],
      [0, 2],
    ];
    return pairs.map((pair, row) => {
      const [round, players] = [row < 2 ? 'Semi Final' : 'Final', pair.map((at) => field[at])];
      return `${name},${end},${draw},${round},${isDated ? end : ''},${players},"${oneOf(SCORES)}"`;
    });
  });
  const header = 'tournament,end_date,draw,round,date,winner,loser,score';
  return owner.importCsv([header, ...lines].join('\n'));
}

const edit = (fields: (choice: Choice) => object | Promise<object>) => async (choice: Choice) =>
  choice.owner.addMatch({ id: choice.match.id, ...(await fields(choice)) });

const add = ({ owner, tourn_id, player, rival, oneOf, day }: Choice, more: object = {}) =>
  owner.addMatch({
    tourn_id,
    rndName: oneOf(ROUNDS),
    id_name_one: player,
    id_name_two: rival,
    date_time: oneOf([`${day()} 18:00`, `${day()} 00:00`, null]),
    ...more,
  });

/** Most changes to a fixture matter only before it is played, so they look for one. */
const onFixture = (change: Changes[string]) => (choice: Choice) => {
  const fixture = choice.oneOf(choice.matches.filter(({ result }) => !result));
  return fixture ? change({ ...choice, match: fixture }) : add(choice);
};

const winnerOf = ({ match, oneOf }: Choice) => oneOf([match.id_name_one, match.id_name_two]);
const result = edit((choice) => ({
  result: { winner: winnerOf(choice), score: choice.oneOf(SCORES), minutes: 20 + choice.below(70) },
}));
const pick = edit(({ match, below, oneOf }) => ({
  predictionString: oneOf([
    `3-${below(3)} ${match.name_one}`,
    `3-${below(3)} ${match.name_two}`,
    '',
  ]),
}));

export const MATCH_CHANGES: Changes = {
  import: importResults,
  async undoImport(choice) {
    const { owner, oneOf } = choice;
    await importResults(choice);
    await owner.untilLive();
    const imports: any[] = await owner.get('/api/imports');
    await owner.post(`/api/imports/${oneOf([imports[0], oneOf(imports)]).id}/undo`);
  },
  add: (choice) => add(choice),
  result: onFixture(result),
  correctResult: result,
  unfinishedResult: edit((choice) => ({
    result: {
      winner: winnerOf(choice),
      ...choice.oneOf([{ status: 'walkover' }, { status: 'retired', score: '11-5, 3-1' }]),
    },
  })),
  removeResult: edit(() => ({ result: null })),
  pick: onFixture(pick),
  latePick: pick,
  async scoredPick(choice) {
    const { id, name_one } = await add(choice, { date_time: `${choice.dayIn(1)} 18:00` });
    const match = await choice.owner.addMatch({ id, predictionString: `3-1 ${name_one}` });
    await choice.owner.untilLive();
    await result({ ...choice, match });
  },
  writeUp: edit(({ oneOf, word }) => ({ summary: oneOf([word(), word(), '']) })),
  richWriteUp: edit(async (choice) => ({ summary: await richText(choice) })),
  standfirst: edit(({ word }) => ({ standfirst: word() })),
  report: edit(({ oneOf, word }) => ({ report: oneOf([word(), '']) })),
  video: edit(({ oneOf }) => ({ video_url: oneOf(['https://vimeo.com/1', null]) })),
  headline: edit(({ word }) => ({ headline: word() })),
  details: edit(({ oneOf, below, word }) =>
    oneOf([
      { court: word() },
      { seed_one: `${1 + below(8)}` },
      { rank_one: 1 + below(50), rank_two: 1 + below(50) },
      { country_two: oneOf(['EGY', 'WAL']) },
      { source_url: `https://example.org/${word()}` },
    ]),
  ),
  schedule: onFixture(
    edit(({ oneOf }) => ({ schedule: oneOf(['postponed', 'cancelled', 'scheduled']) })),
  ),
  move: edit(({ day, oneOf }) => ({ date_time: `${day()} ${oneOf(['00:00', '12:30', '23:59'])}` })),
  undate: edit(() => ({ date_time: null })),
  moveRound: edit(({ oneOf, tourn_id }) => oneOf([{ rndName: oneOf(ROUNDS) }, { tourn_id }])),
  replace: edit(({ player }) => ({ id_name_two: player, result: null })),
  unpublish: edit(() => ({ draft: true })),
  async publishDraft({ owner, match, word }) {
    await owner.addMatch({ id: match.id, draft: true, summary: word() });
    await owner.untilLive();
    await owner.addMatch({ id: match.id, draft: false });
  },
  async timedDraft(choice) {
    const { id } = await add(choice, { summary: choice.word(), publish_at: soon(choice) });
    await choice.untilSent(async () =>
      (await choice.snapshot()).matches.some((each: any) => each.id === id),
    );
  },
  cite: ({ owner, match, other, word }) =>
    owner.addStatements(match.id, [{ text: word(), evidence: [other.id] }]),
  editStatement({ owner, matches, match, oneOf, word }) {
    const stated = oneOf(matches.filter(({ statements }) => statements.length > 0));
    if (!stated) return owner.addStatements(match.id, [{ text: word() }]);
    const change = oneOf([{ text: word() }, { remove: true }]);
    return owner.addStatements(stated.id, [{ id: stated.statements[0].id, ...change }]);
  },
  hide: ({ owner, match }) =>
    owner.addStatements(match.id, [
      { key: 'head-to-head', hidden: match.hidden_facts.length === 0 },
    ]),
  trash: ({ owner, match }) => owner.deleteMatch(match.id),
  async restore({ owner, match, oneOf }) {
    await owner.deleteMatch(match.id);
    await owner.untilLive();
    await owner.post(`/api/trash/${oneOf<any>(await owner.get('/api/trash')).id}/restore`);
  },
  async emptyTrash({ owner, match }) {
    await owner.deleteMatch(match.id);
    await owner.untilLive();
    await owner.call('DELETE', '/api/trash');
  },
};
