import type { Client } from '../../api/client.ts';
import type { MatchRecord } from '../../api/records/match.ts';
import { PLAYER_SCHEME, writeMark } from '../../api/writing/marks.ts';
import { drawCourt, drawRacket } from './drawings.ts';

const NAME = 'The Demo Drop';
const CREDIT = { author: NAME, is_own: true };

const linked = (name: string, id: string): string => `[${name}](${PLAYER_SCHEME}${id})`;
const paragraphs = (...texts: string[]): string => texts.join('\n\n');

export async function describeSite(call: Client): Promise<void> {
  await call('saveSite', {
    input: {
      name: NAME,
      byline: 'The Editor',
      about: 'This is a demo. Its players are placeholders, and its results were rolled with dice.',
    },
  });
}

export async function writePreview(call: Client, match: MatchRecord): Promise<void> {
  const { id, name_one: one, name_two: two } = match;
  await call('saveMatch', {
    input: {
      id,
      headline: `${one} can take the middle from ${two}`,
      standfirst:
        'There is little between them in the rankings, and a cold court suits the volleyer.',
      predictionString: `${one} 3-2`,
      summary: paragraphs(
        `${linked(one, match.id_name_one)} likes to settle a match early. She volleys whatever she can reach, keeps her opponent behind her, and goes short only when the court is open.`,
        `${linked(two, match.id_name_two)} will want the opposite: height on the front wall, long rallies, and a fourth game. If she can make the first one last a quarter of an hour, it hardly matters who wins it.`,
        '## What to watch',
        'Watch the backhand wall. Whoever gets the ball past the service box there will hold the **T**, and on a cold glass court the player in front usually wins the rally.',
      ),
    },
  });
  await call('saveMatchPicture', { params: { id }, input: await drawRacket() });
  await call('savePictureDetails', {
    params: { match_id: id },
    input: { caption: 'The volley, taken early.', credit: CREDIT, focus: { x: 58, y: 42 } },
  });
}

export async function writeReport(call: Client, match: MatchRecord): Promise<void> {
  const names = [match.name_one, match.name_two];
  const [winner, loser] = match.result?.winner === match.id_name_one ? names : names.reverse();
  await call('saveMatch', {
    input: {
      id: match.id,
      report: paragraphs(
        `${winner} is in the quarter-finals, and she got there by holding the middle. Once she began to step across and volley, ${loser} spent the match fetching from the back corners.`,
        `The score was ${match.result?.score}. She will need the same length tomorrow.`,
      ),
    },
  });
}

export async function writeArticle(call: Client, match: MatchRecord): Promise<void> {
  const { id } = await call('saveArticle', {
    input: {
      title: 'Why the glass court rewards the brave',
      standfirst:
        'The ball dies in the corners at the Quay Open, and patience alone will not win it.',
      tourn_id: match.tourn_id,
      tells_results: false,
      body: paragraphs(
        'A plaster court forgives. The ball stays warm, a loose drop sits up, and a good mover can run all evening. Glass is colder and slower, and a shot that is merely good elsewhere is a winner here.',
        '## Length comes first',
        'That does not make it a court for gamblers. The opening still has to be earned with a drive that fades in the back corner. The difference is that one such drive is often enough.',
        writeMark({ kind: 'match', matchId: match.id }),
        '## Who it suits',
        `It should suit ${linked(match.name_one, match.id_name_one)}, who opens today’s play. This is how the model sees the rest of the week.`,
        writeMark({ kind: 'chances', tournamentId: match.tourn_id, draw: match.draw }),
      ),
    },
  });
  await call('saveArticlePicture', { params: { id }, input: await drawCourt() });
  await call('savePictureDetails', {
    params: { article_id: id },
    input: {
      caption: 'A cross-court drive, on its way to the back corner.',
      credit: CREDIT,
    },
  });
}
