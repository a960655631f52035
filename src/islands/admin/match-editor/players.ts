import { SIDES, type MatchForm, type Side } from './form.ts';

type Pair = Pick<MatchForm, 'id_name_one' | 'id_name_two'>;

export function isSamePair(a: Pair, b: Pair): boolean {
  const keyOf = (pair: Pair): string => [pair.id_name_one, pair.id_name_two].sort().join();
  return keyOf(a) === keyOf(b);
}

/** Whether a player of the saved match has given way to another. */
export function hasReplacement(base: Pair, form: Pair): boolean {
  return (
    Boolean(base.id_name_one && form.id_name_one && form.id_name_two) && !isSamePair(base, form)
  );
}

/** The edit that puts a player on a side. A replacement inherits neither seed nor pick. */
export function choosePlayer(
  base: MatchForm,
  form: MatchForm,
  side: Side,
  idName: string,
): Partial<MatchForm> {
  const next = { ...form, [`id_name_${side}`]: idName };
  if (!idName || !base.id_name_one) return next;

  const was = SIDES.find((each) => base[`id_name_${each}`] === idName);
  for (const detail of ['seed', 'rank', 'country'] as const) {
    next[`${detail}_${side}`] = was ? base[`${detail}_${was}`] : '';
  }
  // A seed typed before the name was chosen is the newcomer's.
  const seed = `seed_${side}` as const;
  const isSeedFree = ['', base[`id_name_${side}`]].includes(form[`id_name_${side}`]);
  if (!was && isSeedFree && form[seed] !== base[seed]) next[seed] = form[seed];
  if (hasReplacement(base, next)) next.predictionString = '';
  else next.predictionString ||= base.predictionString;
  return next;
}
