import { randomUUID } from 'node:crypto';
import type { ArticleRecord } from '../../src/api/records/article.ts';
import type { DrawWithChances } from '../../src/api/records/draw.ts';
import type { MatchRecord } from '../../src/api/records/match.ts';
import type { StatementRecord } from '../../src/api/records/statement.ts';
import type { Random } from './random.ts';
import type { Server } from './server.ts';

const SERVICE = '/api/service.php';
const [PREVIEWS, RESULTS, DRAWN] = [1, 2, 3];
const MOST_STATEMENTS = 20;
const PAIRS = [
  ['Ann One', 'Bea Two'],
  ['Cat Three', 'Dee Four'],
  ['Eve Five', 'Fay Six'],
] as const;
const FIELD = [...PAIRS.flat(), 'Gia Seven', 'Hal Eight'];

/** All that one writer has saved, as a list of texts. */
export type Saved = string[];

/** Writes to records of its own, one call at a time, so that what they should hold is known. */
export interface Writer {
  longestPauseMs: number;
  read(server: Server): Promise<Saved>;
  next(saved: Saved, random: Random): { leaves: Saved; send(server: Server): Promise<unknown> };
}

const idOf = (name: string): string => name.toLowerCase().replace(' ', '-');

export const previewsOn = (server: Server): Promise<MatchRecord[]> =>
  server.call(`${SERVICE}/getMatches/${PREVIEWS}`);

export const articlesOn = (server: Server): Promise<ArticleRecord[]> =>
  server.call('/api/articles');

export async function addPlayersAndTournaments(server: Server): Promise<void> {
  for (const name of FIELD) await server.call(`${SERVICE}/player/add`, { name, gender: 0 });
  for (const tourn_id of [PREVIEWS, RESULTS, DRAWN]) {
    const name = `Test Open ${tourn_id}`;
    await server.call('/api/tournaments', {
      tourn_id,
      name,
      tFormat: '16',
      end_date: '2024-03-07',
    });
  }
}

/** Adds, rewrites and deletes one match. It has saved a write-up and then its statements, or nothing. */
function previewWriter([one, two]: readonly [string, string]): Writer {
  const key = {
    tourn_id: PREVIEWS,
    rndName: 'Quarter Final',
    id_name_one: idOf(one),
    id_name_two: idOf(two),
  };
  let id: number | undefined;
  return {
    longestPauseMs: 100,
    async read(server) {
      const match = (await previewsOn(server)).find((each) => each.id_name_one === key.id_name_one);
      if (!match) return [];
      id = match.id;
      const statements = await server.call<StatementRecord[]>(
        `${SERVICE}/getMatchStatements/${id}`,
      );
      const written = statements.filter(({ origin }) => origin === 'written');
      return [match.summary ?? '', ...written.map(({ text }) => text).sort()];
    },
    next([summary, ...statements], random) {
      const [text, choice] = [randomUUID(), random()];
      if (!summary || choice < 0.4) {
        const match = { ...(summary ? { id } : key), summary: text };
        return {
          leaves: [text, ...statements],
          send: async (server) =>
            ({ id } = await server.call<MatchRecord>(`${SERVICE}/matches/add`, match)),
        };
      }
      if (choice > 0.9 || statements.length === MOST_STATEMENTS) {
        return { leaves: [], send: (server) => server.call(`${SERVICE}/deleteMatch/${id}`) };
      }
      return {
        leaves: [summary, ...[...statements, text].sort()],
        send: (server) =>
          server.call(`${SERVICE}/statements/add`, { match_id: id, statements: [{ text }] }),
      };
    },
  };
}

/** Imports the same results with new lengths, so that half an import would show. */
const importWriter: Writer = {
  // Other writes queue behind an import, and must get their share.
  longestPauseMs: 3_000,
  async read(server) {
    const matches = await server.call<MatchRecord[]>(`${SERVICE}/getMatches/${RESULTS}`);
    return matches.map(({ result }) => `${result?.minutes}`);
  },
  next([last = 0]) {
    const minutes = `${20 + ((Number(last) + 1) % 100)}`;
    const rows = PAIRS.map((pair) => `Quarter Final,${pair.join()},"11-5, 11-6, 11-7",${minutes}`);
    const file = ['round,winner,loser,score,minutes', ...rows].join('\n');
    return {
      leaves: PAIRS.map(() => minutes),
      send: (server) => server.call(`/api/import?tourn_id=${RESULTS}&draw=women`, file),
    };
  },
};

const pairing = (...ids: string[]): string => ids.sort().join(' v ');

/** Enters a draw of eight afresh. It has saved the places, and then the fixtures that they make. */
const drawWriter: Writer = {
  longestPauseMs: 1_000,
  async read(server) {
    const { places } = await server.call<DrawWithChances>(`/api/draws/${DRAWN}/women`);
    const matches = await server.call<MatchRecord[]>(`${SERVICE}/getMatches/${DRAWN}`);
    return [
      ...places.map((place) => (place && place !== 'bye' ? place.id_name : `${place}`)),
      ...matches.map((match) => pairing(match.id_name_one, match.id_name_two)).sort(),
    ];
  },
  next(_saved, random) {
    const field = FIELD.map(idOf);
    const ids = FIELD.flatMap(() => field.splice(Math.floor(random() * field.length), 1));
    const draw = { tourn_id: DRAWN, draw: 'women', places: ids.map((id_name) => ({ id_name })) };
    return {
      leaves: [...ids, ...[0, 2, 4, 6].map((at) => pairing(...ids.slice(at, at + 2))).sort()],
      send: (server) => server.call('/api/draws', draw),
    };
  },
};

/** Adds, rewrites and deletes one article. It has saved a headline and a body, or nothing. */
function articleWriter(): Writer {
  let id: number | undefined;
  return {
    longestPauseMs: 500,
    async read(server) {
      const articles = await articlesOn(server);
      id = articles[0]?.id;
      return articles.flatMap(({ title, body }) => [title, body]);
    },
    next([saved], random) {
      if (saved && random() > 0.8) {
        return {
          leaves: [],
          send: (server) => server.call(`/api/articles/${id}`, undefined, 'DELETE'),
        };
      }
      const [title, body] = [randomUUID(), randomUUID()];
      const article = { ...(saved && { id }), title, body, draft: false };
      return {
        leaves: [title, body],
        send: async (server) =>
          ({ id } = await server.call<ArticleRecord>('/api/articles', article)),
      };
    },
  };
}

export const createWriters = (): Writer[] => [
  ...PAIRS.map(previewWriter),
  importWriter,
  drawWriter,
  articleWriter(),
];
