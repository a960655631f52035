import type { Questions } from '../questions.ts';

/* Anyone can edit a wiki, so an article fills gaps. Importing and following share these rules. */

/** Something that the owner has, and an article has otherwise. */
export interface Overwrite {
  line: number;
  of: 'result' | 'seed' | 'place';
  /** Each is a sentence's ending, after "You have" and "The article has". */
  yours: string;
  theirs: string;
  /** Whether two spellings of one name would explain it. */
  mayBeMisspelt?: boolean;
}

/** Whether the article's is to be taken. */
export type MayOverwrite = (overwrite: Overwrite) => boolean;

export function objectionTo({ yours, mayBeMisspelt }: Overwrite): string {
  const advice = ' If a name is only spelt otherwise, add that spelling to the player.';
  return `You have ${yours}.${mayBeMisspelt ? advice : ''}`;
}

/**
 * "It is right as it stands" is said of the archive here, so a program that gives that answer to
 * everything overwrites nothing. Both sides are in the key, so a tick covers only what was shown.
 */
export function askingOwner(questions: Questions): MayOverwrite {
  return (overwrite) =>
    questions.ask({
      line: overwrite.line,
      kind: 'overwrite',
      scope: 'file',
      about: `${overwrite.yours} > ${overwrite.theirs}`,
      question: `The article has ${overwrite.theirs}. ${objectionTo(overwrite)}`,
      choices: [
        { value: 'keep', label: 'Keep yours', meaning: false, isAsStated: true },
        { value: 'take', label: 'Take the article’s', meaning: true },
      ],
    }) ?? false;
}

/** The article's seed, unless the owner has another and keeps it. */
export function seedToSave(
  mayOverwrite: MayOverwrite,
  line: number,
  name: string,
  yours: string | null | undefined,
  theirs: string | undefined,
): string | undefined {
  if (!yours || !theirs || yours === theirs) return theirs;
  const sides = { yours: `${name} seeded ${yours}`, theirs: `${name} seeded ${theirs}` };
  return mayOverwrite({ line, of: 'seed', ...sides }) ? theirs : yours;
}
