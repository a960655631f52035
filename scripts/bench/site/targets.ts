import { describeCost } from './changes.ts';
import type { BuildCost, ChangeName, Figures, PageScores } from './figures.ts';
import { duration } from './measure.ts';
import { TOOL_PAGES } from './scripts.ts';

/** Undefined when a figure that it needs was not measured. */
type Verdict = [figure: string, holds: boolean] | undefined;
type Target = [what: string, target: string, judge: (figures: Figures) => Verdict];

const SAVE = 'Save of a write-up until its page is served, p95';
const MEMORY = 'Peak memory of the server and its children';
const SCRIPTS = 'Scripts on a visitor’s page, as sent';
const perPage = ({ ms, pages }: BuildCost): number => ms / pages;
const times = (ratio: number): string => `${ratio.toFixed(2)} times`;

export function describeScores(scores: PageScores): string {
  const { page, performance, accessibility, bestPractices, seo, layoutShift } = scores;
  const shift = Number(layoutShift.toPrecision(2));
  return `${page} ${[performance, accessibility, bestPractices, seo].join('/')}, shift ${shift}`;
}

const isFlawless = (scores: PageScores): boolean =>
  scores.performance >= 99 &&
  Math.min(scores.accessibility, scores.bestPractices, scores.seo) === 100 &&
  scores.layoutShift === 0;

const withinTime = (ms: number | undefined, limit: number): Verdict =>
  ms ? [duration(ms), ms <= limit] : undefined;
const withinSize = (megabytes: number | undefined, limit: number): Verdict =>
  megabytes ? [`${megabytes.toFixed(0)} MB`, megabytes <= limit] : undefined;

const CHANGES: [name: ChangeName, what: string, ms: number, msAFile: number][] = [
  ['result', 'A result in the newest tournament', 500, 0],
  ['draw', 'A result in a draw of 128', 1000, 0],
  ['player', 'A new player', 500, 5],
  ['article', 'An article', 500, 5],
  ['venue', 'A venue', 500, 5],
  ['about', 'The About text', 500, 5],
  ['ranking', 'A ranking list', 500, 5],
  ['height', 'A player’s height', 500, 5],
];

const changeTargets = CHANGES.flatMap(([name, what, ms, msAFile]): Target[] => [
  [
    `${what}, until it is live`,
    `at most ${ms / 1000} s${msAFile ? `, plus ${msAFile} ms a changed file` : ''}`,
    ({ changes }) => {
      const cost = changes?.[name];
      return cost && [describeCost(cost), cost.ms <= ms + msAFile * cost.files];
    },
  ],
  [
    'The same, against the smaller archive',
    'at most 1.5 times',
    ({ changes, smallChanges }) => {
      const [cost, small] = [changes?.[name], smallChanges?.[name]];
      if (!cost || !small) return undefined;
      return [`${times(cost.ms / small.ms)} its ${describeCost(small)}`, cost.ms <= 1.5 * small.ms];
    },
  ],
]);

function heaviestScripts(
  { scriptKilobytes = {} }: Figures,
  ofTools: boolean,
  limit: number,
): Verdict {
  const [heaviest] = Object.entries(scriptKilobytes)
    .filter(([path]) => TOOL_PAGES.includes(path) === ofTools)
    .sort(([, a], [, b]) => b - a);
  return heaviest && [`${heaviest[1].toFixed(1)} KB (${heaviest[0]})`, heaviest[1] <= limit];
}

const TARGETS: Target[] = [
  ...changeTargets,
  [
    'The oldest result corrected, until it is live',
    "sooner than Hugo's full build",
    ({ oldestCorrection: cost, hugo }) =>
      cost &&
      hugo && [`${describeCost(cost)}, Hugo ${duration(hugo.buildMs)}`, cost.ms < hugo.buildMs],
  ],
  [
    'A second data folder serves the starter',
    'at most 5 s',
    ({ starterPublish }) => withinTime(starterPublish, 5000),
  ],
  [SCRIPTS, 'at most 20 KB', (figures) => heaviestScripts(figures, false, 20)],
  [
    SCRIPTS,
    'at most 90 KB for search and compare',
    (figures) => heaviestScripts(figures, true, 90),
  ],
  [
    `${MEMORY}, through first publish and nightly check`,
    'at most 650 MB',
    ({ peakMegabytes }) => withinSize(peakMegabytes, 650),
  ],
  [
    `${MEMORY}, with the import too`,
    'at most 650 MB',
    ({ footprint }) => withinSize(footprint?.peakMegabytes, 650),
  ],
  [
    MEMORY,
    'at most 0.6 GB on the starter archive',
    ({ starterFootprint }) => withinSize(starterFootprint?.peakMegabytes, 614),
  ],
  [
    'The data folder',
    'at most 1 GB',
    ({ footprint }) => withinSize(footprint?.diskMegabytes, 1024),
  ],
  [
    'First publish',
    "at most 2 times Eleventy's build",
    ({ firstPublish, eleventy }) => {
      if (!firstPublish || !eleventy) return undefined;
      const ratio = firstPublish / eleventy.buildMs;
      return [`${times(ratio)} (${duration(firstPublish)})`, ratio <= 2];
    },
  ],
  [
    'First publish',
    'the home page and current tournament in 10 s',
    ({ opening }) => withinTime(opening, 10_000),
  ],
  [
    'First save after a restart, until its page is served',
    'at most 3 s',
    ({ saveAfterRestart }) => withinTime(saveAfterRestart, 3000),
  ],
  [SAVE, 'at most 1 s', ({ saveP95 }) => withinTime(saveP95, 1000)],
  [
    SAVE,
    'at least 30 times sooner than Hugo',
    ({ saveP95, hugo }) => {
      if (!saveP95 || !hugo) return undefined;
      const ratio = hugo.editMs / saveP95;
      return [`${times(ratio)} (Hugo ${duration(hugo.editMs)})`, ratio >= 30];
    },
  ],
  [
    SAVE,
    'at most twice our time on the starter archive',
    ({ saveP95, starterSaveP95 }) => {
      if (!saveP95 || !starterSaveP95) return undefined;
      const ratio = saveP95 / starterSaveP95;
      return [`${times(ratio)} (starter ${duration(starterSaveP95)})`, ratio <= 2];
    },
  ],
  [
    'Full build',
    "at most 1.5 times Eleventy's time for each page",
    ({ build, eleventy }) => {
      if (!build || !eleventy) return undefined;
      const ratio = perPage(build) / (eleventy.buildMs / eleventy.pages);
      return [
        `${times(ratio)} (${build.pages} pages in ${duration(build.ms)}, Eleventy ${duration(eleventy.buildMs)})`,
        ratio <= 1.5,
      ];
    },
  ],
  [
    'Full build',
    'under 1 GB',
    ({ build }) => build && [`${build.peakMegabytes.toFixed(0)} MB`, build.peakMegabytes < 1024],
  ],
  [
    'Full build',
    'grows in step with the pages (within a quarter)',
    ({ build, quarterBuild }) => {
      if (!build || !quarterBuild) return undefined;
      return [
        `${times(build.pages / quarterBuild.pages)} the pages take ${times(build.ms / quarterBuild.ms)} as long`,
        perPage(build) <= 1.25 * perPage(quarterBuild),
      ];
    },
  ],
  [
    'Restart until pages are served',
    'under 2 s',
    ({ restart }) => (restart ? [duration(restart), restart < 2000] : undefined),
  ],
  [
    '`getMatch`, `getMatches`, `getMatchStatements`, p95',
    'under 20 ms',
    ({ apiP95 }) =>
      apiP95 && [
        Object.values(apiP95).map(duration).join(', '),
        Math.max(...Object.values(apiP95)) < 20,
      ],
  ],
  [
    'Lighthouse, mobile: performance/accessibility/best practices/SEO',
    '99/100/100/100, no layout shift',
    ({ lighthouse }) =>
      lighthouse && [lighthouse.map(describeScores).join('; '), lighthouse.every(isFlawless)],
  ],
];

export function targetsTable(figures: Figures): string {
  const rows = TARGETS.map(([what, target, judge]) => {
    const verdict = judge(figures);
    const cells = verdict ? [verdict[0], verdict[1] ? 'yes' : '**no**'] : ['not measured', '?'];
    return [what, target, ...cells];
  });
  return [['What', 'Target', 'Figure', 'Holds'], ['---', '---', '---', '---'], ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}
