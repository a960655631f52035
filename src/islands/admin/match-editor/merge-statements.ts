import { gistOfText, isSame } from '../saving/fields.ts';
import { type TypedStatement } from './form.ts';

export function gistOfStatement({ text, subject, evidence }: TypedStatement): unknown {
  return [gistOfText(text), subject, evidence];
}

function agree(a: TypedStatement | undefined, b: TypedStatement | undefined): boolean {
  return isSame(a && gistOfStatement(a), b && gistOfStatement(b));
}

const withId = (list: TypedStatement[], id: number): TypedStatement | undefined =>
  list.find((statement) => statement.id === id);

/** Both sides' changes, statement by statement. One that each changed its own way stands twice. */
export function mergeStatements(
  base: TypedStatement[],
  theirs: TypedStatement[],
  mine: TypedStatement[],
): { statements: TypedStatement[]; hasClash: boolean } {
  let hasClash = false;
  let newId = Math.min(0, ...mine.map(({ id }) => id));

  function versionsOf(id: number): (TypedStatement | undefined)[] {
    const [was, their, my] = [base, theirs, mine].map((list) => withId(list, id));
    // A new statement is among theirs already if its save arrived but the reply was lost.
    if (!was && !their) {
      return theirs.some((other) => !withId(base, other.id) && agree(other, my)) ? [] : [my];
    }
    if (agree(my, was) || agree(my, their)) return [their];
    if (agree(their, was)) return [my];
    hasClash = true;
    return [their, my && { ...my, id: --newId }];
  }

  const idsOf = (list: TypedStatement[]): number[] => list.map(({ id }) => id);
  const unmoved = [
    ...base.filter(({ id }) => withId(mine, id)),
    ...mine.filter(({ id }) => !withId(base, id)),
  ];
  const order = isSame(idsOf(mine), idsOf(unmoved)) ? [...theirs, ...mine] : [...mine, ...theirs];
  const statements = [...new Set(idsOf(order))]
    .flatMap(versionsOf)
    .filter((statement) => statement !== undefined);
  return { statements, hasClash };
}
