export const PRUNED_KINDS = ['scheduled', 'manual'] as const;
export type PrunedKind = (typeof PRUNED_KINDS)[number];
/** What a restore replaced may be the only record of some work, so it is never pruned. */
export type TakenKind = PrunedKind | 'replaced';
export type BackupKind = TakenKind | `format-${number}`;

const NAME =
  /^backup-(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)-(\d{3}Z)-(scheduled|manual|replaced|format-\d+)\.tar$/;

/** An instant as every system allows it in a file's name. */
export const stampOf = (instant: Date): string => instant.toISOString().replace(/[:.]/g, '-');

/** Undefined unless the name is one that we give. */
export const madeAtOf = (name: string): string | undefined =>
  NAME.test(name) ? name.replace(NAME, '$1:$2:$3.$4') : undefined;

export const kindOf = (name: string): BackupKind => name.replace(NAME, '$5') as BackupKind;

export function freeName(
  madeAt: Date,
  kind: BackupKind,
  isTaken: (name: string) => boolean,
): string {
  const name = `backup-${stampOf(madeAt)}-${kind}.tar`;
  return isTaken(name) ? freeName(new Date(madeAt.getTime() + 1), kind, isTaken) : name;
}

/** Newest first, for backups with nothing but a name to go by. A date still to come is false. */
export function byName(now: Date): (one: string, other: string) => number {
  const isToCome = (name: string): number => Number(Date.parse(madeAtOf(name) ?? '') > +now);
  return (one, other) => isToCome(one) - isToCome(other) || (one < other ? 1 : -1);
}

/** Of backups given newest first. Each kind is counted apart, so that a busy afternoon does not push out the daily ones. */
export function surplusOf<Backup extends { name: string }>(
  backups: Backup[],
  kept: number,
): Backup[] {
  return PRUNED_KINDS.flatMap((kind) =>
    backups.filter(({ name }) => kindOf(name) === kind).slice(kept),
  );
}
