/* The words of events' names, in lower case and without accents. */

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

/** They say what kind of event it is, and not which. */
export const KINDS = setOf(`open classic cup championship international internacional invitational
  tournament trophy masters challenge challenger pro am proam`);

const JOINERS = 'of de del des du di la le the and at in on &';

/** No short name starts with one: each joins two words, or ends many a sponsor's name. */
export const LOOSE_ENDS = setOf(`${JOINERS} trust bank group ltd inc company partners insurance
  investments management lawyers hotel hotels homes`);

/** Too common to tell one event from another. */
export const COMMON = setOf(`${[...KINDS, ...LOOSE_ENDS].join(' ')} squash series tour circuit leg
  event final finals grand prix satellite week club sports sporting racquet rackets country city
  county valley coast island islands university school academy memorial national`);

/** Just before a name, they make it another: the South Australian Open. */
export const QUALIFIERS = setOf(`north south east west northern southern eastern western central
  mid new upper lower pan of de del des du di`);

/** Anywhere before a name, they make it another. */
export const CATEGORIES = setOf(`junior juniors youth senior seniors veterans masters amateur team
  doubles university college schools qualifying qualifier spring summer autumn fall winter u19 u21
  u23 under`);

/** By region, the words for a country that do not begin as its name does. */
export const NATIONAL_WORDS: Record<string, string[]> = {
  GB: ['british', 'english', 'scottish', 'welsh'],
  US: ['us'],
  IE: ['irish'],
  CH: ['swiss'],
  NL: ['dutch'],
  FR: ['french'],
  FI: ['finnish'],
  DK: ['danish'],
  PL: ['polish'],
  ES: ['spanish'],
};

/** These move from country to country. Each has its name, and then any former one. */
export const WORLD_EVENTS = [
  ['World Championship', 'World Open'],
  ['World Tour Finals'],
  ['World Series Finals'],
];

/** Fixtures of the tour that keep a sponsor for so long that no archive may show them without. */
export const STANDING_EVENTS = [
  ['Tournament of Champions'],
  ['Canary Wharf Classic'],
  ['Windy City Open'],
  ['Motor City Open'],
  ['Black Ball Open'],
  ['El Gouna International', 'El Gouna International Open'],
  ['Grasshopper Cup'],
  ['Qatar Classic'],
];
