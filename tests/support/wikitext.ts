/** A bracket's lines by their place, such as `'1-03'`: the player's cell, then the scores and seed. */
export type Lines = Record<string, [team: string, scores?: string, seed?: string]>;

export function bracket(lines: Lines, labels: string[] = [], games = 5): string {
  const parameters = Object.entries(lines).flatMap(([key, [team, scores = '', seed = '']]) => {
    const [round = '', place] = key.split('-');
    const stem = round === '3rd' ? round : `RD${round}`;
    const cells = Array.from({ length: games }, (_, game) => scores.split(' ')[game] ?? '');
    return [
      `| ${stem}-seed${place}=${seed}`,
      `| ${stem}-team${place}=${team}`,
      ...cells.map((cell, game) => `| ${stem}-score${place}-${game + 1}=${cell}`),
    ];
  });
  const named = labels.map((label, index) => `| RD${index + 1}=${label}`);
  return ['{{Some bracket', ...named, ...parameters, '}}\n'].join('\n');
}

const HALF = ['Quarter-finals', 'Semi-finals'];

/** Six women in two halves and a finals bracket, after qualifying, and a men's draw not yet begun. */
export const QUAY_OPEN = `{{Infobox squash event
| name = 2030 Quay Open
| dates = 28 April – 3 May 2030<ref>{{cite web|title=Dates|date=1 May 2029}}</ref>
}}
==Women's draw==
===Finals===
${bracket(
  {
    '1-1': ['[[Ann One]]', '11 9 11 8 12', '1'],
    '1-2': ['[[Bea Two]]', '4 11 6 11 10'],
    '1-3': ['[[Dee Four]]', '11 2'],
    '1-4': ['[[Fay Six]]', '5 1<sup>r</sup>'],
    '2-1': ['[[Ann One]]', '5 11 7 9', '1'],
    '2-2': ['[[Dee Four]]', '11 3 11 11'],
    '3rd-1': ["'''[[Bea Two]]'''", '11 11 11'],
    '3rd-2': ['[[Fay Six]]', '1 2 3'],
  },
  ['Semi-finals', 'Final'],
)}
===Top half===
${bracket(
  {
    '1-03': ["{{flagicon|DEU}} '''[[Bea Two (squash player)|B Two]]'''", "'''11''' 11 11", 'WC'],
    '1-04': ['{{nowrap|{{flagicon|}} Cat Three}}', '1 2 3', 'Q'],
    '2-01': [
      "'''{{flagicon|NZL}} [[Ann One|A One]]'''",
      '11 9 11 8 12',
      '{{TA|<small>1/WC</small>}}',
    ],
    '2-02': ['B Two', '4 11 6 11 10', '&nbsp;'],
  },
  HALF,
)}
===Bottom half===
${bracket(
  {
    '1-1': ['[[Eve Five|E Five]]<!-- | RD1-team1=[[Gil Seven]] -->'],
    '1-2': ['{{Bandiera|CHE}} [[Dee Four|D Four]]', '<small>w/o</small>'],
    '2-1': ["'''[[Dee Four|D Four]]'''", '11 2'],
    '2-2': ['[[Fay Six|F Six]]', '5 1<sup>r</sup>', '2'],
  },
  HALF,
)}
===Qualifying===
${bracket({ '1-1': ["'''Cat Three'''", '11 11 11', '1'], '1-2': ['[[Gil Seven]]', '9 9 9'] })}
==Men's draw==
${bracket({
  '1-1': ['[[Al First]]', '', '1'],
  '1-2': ['Bye'],
  '1-3': ['[[Bo Second]]'],
  '1-4': ['[[Cy Third]]'],
  '1-5': ['[[Dan Fourth]]'],
  '1-6': ['{{flagicon|ITA}}', '', 'Q'],
  '2-4': ['[[Ed Fifth]]', '', '2'],
  '3-1': [''],
})}`;

/** A round-robin table. A score is given as its winner's, who comes first, and stands in both rows. */
export function group(name: string, teams: string[], scores: Record<string, string> = {}): string {
  const cells = Object.entries(scores).map(([key, score]) => {
    const turned = score.replace(/(\d+)–(\d+)/g, '$2–$1');
    return `|${key}='''${score}''' |${key[2]}v${key[0]}=${turned}`;
  });
  const rows = teams.map((team, index) => `| team-${index + 1}=${team}`);
  return [`===${name}===`, '{{Some table', ...rows, cells.join(' '), '}}\n'].join('\n');
}

const IN_TWO = '11–4, 11–5';

/** Two groups of four, in one of which Ida Nine stands in for Cat Three, and the last two rounds. */
export const QUAY_FINALS = `{{Infobox event|2030|Quay Finals|dates=3–9 June}}
==Women==
${bracket(
  {
    ...{ '1-1': ['[[Ann One]]', '11 11'], '1-2': ['[[Fay Six]]', '1 2'] },
    ...{ '1-3': ['[[Bea Two]]', '3 4'], '1-4': ['[[Eve Five]]', '11 11'] },
    ...{ '2-1': ['[[Ann One]]', '5 6'], '2-2': ['[[Eve Five]]', '11 11'] },
  },
  ['Semi-finals', 'Final'],
  3,
)}
${group('Group A', ['[[Ann One]]', '[[Bea Two]]', '[[Cat Three]]<br />[[Ida Nine]]', 'Dee Four'], {
  ...{ '1v2': '9–11, 11–4, 11–5', '1v4': IN_TWO, '2v4': IN_TWO },
  '1v3': "4–11, 2–0, ret. <small>''(w/ [[Cat Three|Three]])''</small>",
  ...{ '2v3': `${IN_TWO} (w/ Nine)`, '4v3': 'w/o (w/ Nine)' },
})}
${group('Blue group', ['[[Eve Five]]', '[[Fay Six]]', '[[Gia Seven]]', '[[Hal Eight]]'], {
  ...{ '1v2': IN_TWO, '1v3': IN_TWO, '1v4': IN_TWO, '2v3': IN_TWO, '2v4': IN_TWO, '4v3': '2–1' },
})}`;
