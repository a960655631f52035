import { CHROMIUM_FLAGS } from '../../../tests/support/chromium.ts';
import type { Figures, PageScores, Setting } from './figures.ts';
import { chromiumOrSkip, scriptOrSkip, outputOf } from './measure.ts';
import { saveWriteUp } from './saves.ts';
import { describeScores } from './targets.ts';

const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'] as const;
const DETAIL_CHARACTERS = 700;

interface Audit {
  score: number | null;
  numericValue?: number;
  displayValue?: string;
  details?: { items?: unknown[] };
}

interface Report {
  categories: Record<
    (typeof CATEGORIES)[number],
    { score: number | null; auditRefs: { id: string; weight: number }[] }
  >;
  audits: Record<string, Audit>;
}

function scoresOf(page: string, { categories, audits }: Report): PageScores {
  const score = (name: keyof typeof categories): number =>
    Math.round((categories[name].score ?? 0) * 100);
  return {
    page,
    performance: score('performance'),
    accessibility: score('accessibility'),
    bestPractices: score('best-practices'),
    seo: score('seo'),
    layoutShift: audits['cumulative-layout-shift']?.numericValue ?? NaN,
  };
}

/** Each audit that costs points, and each layout shift, with the elements at fault. */
function faultsIn({ categories, audits }: Report): string[] {
  const costly = Object.values(categories)
    .flatMap(({ auditRefs }) => auditRefs)
    .filter(({ id, weight }) => weight > 0 && (audits[id]?.score ?? 1) < 1)
    .map(({ id }) => id);
  if (audits['layout-shifts']?.details?.items?.length) costly.push('layout-shifts');
  const unwanted = ['boundingRect', 'lhId', 'path', 'type'];
  return costly.map((id) => {
    const { score, displayValue = '', details } = audits[id] as Audit;
    const items = JSON.stringify(details?.items ?? [], (key, value: unknown) =>
      unwanted.includes(key) ? undefined : value,
    );
    return `  ${id} scores ${score}: ${displayValue} ${items.slice(0, DETAIL_CHARACTERS)}`;
  });
}

export async function lighthouse({ server }: Setting): Promise<Figures> {
  const [script, chromium] = [scriptOrSkip('lighthouse'), chromiumOrSkip()];
  if (!script || !chromium) return {};
  const { site, tournaments, matches } = await server.snapshot();
  const tournament = tournaments.find(({ tourn_id }) => tourn_id === site.current_tourn_id);
  const match = matches.findLast(({ tourn_id }) => tourn_id === tournament?.tourn_id);
  if (!tournament || !match) throw new Error('The current tournament has no match to look at.');
  await saveWriteUp(server, match);

  const paths = {
    home: '/',
    'match list': tournament.url,
    preview: match.url,
    player: `/players/${match.id_name_one}`,
  };
  const flags = [
    '--quiet',
    '--output=json',
    '--no-enable-error-reporting',
    '--disable-full-page-screenshot',
    `--only-categories=${CATEGORIES.join()}`,
    `--chrome-flags=${['--headless', '--no-sandbox', ...CHROMIUM_FLAGS].join(' ')}`,
  ];
  const env = { ...process.env, CHROME_PATH: chromium };
  const all: PageScores[] = [];
  for (const [page, path] of Object.entries(paths)) {
    // Lighthouse would follow a redirect, and score the wrong page.
    await server.read(path);
    const output = await outputOf(process.execPath, [script, server.url + path, ...flags], { env });
    const report = JSON.parse(output) as Report;
    const scores = scoresOf(page, report);
    console.log([`${describeScores(scores)} (${path})`, ...faultsIn(report)].join('\n'));
    all.push(scores);
  }
  return { lighthouse: all };
}
