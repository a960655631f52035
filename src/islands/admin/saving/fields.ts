export interface Typing<Form> {
  /** The saved record that the typing started from. */
  base: Form;
  form: Form;
  /** What was sent with no reply: the server may or may not hold it. */
  unanswered: Form[];
}

export interface Comparison<Form> {
  /** The fields that the form takes from the newer save. */
  taken: (keyof Form)[];
  clashes: (keyof Form)[];
  /** Values that hold both sides' changes. */
  combined?: Partial<Form>;
}

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** A text without the spacing and control characters that the server tidies. */
export function gistOfText(text: string): string {
  return text.toWellFormed().replace(/[\s\p{Cc}]/gu, '');
}

export function fieldsOf<Form>(form: Form, fields: (keyof Form)[]): Partial<Form> {
  return Object.fromEntries(fields.map((field) => [field, form[field]])) as Partial<Form>;
}

export function differing<Form>(fields: (keyof Form)[], a: Form, b: Form): (keyof Form)[] {
  return fields.filter((field) => !isSame(a[field], b[field]));
}

/**
 * Sorts the fields that a newer save changed: the form takes them, unless both sides changed one,
 * each in its own way. `gistOf` leaves out what the server tidies.
 */
export function compareFields<Form>(
  fields: (keyof Form)[],
  { base, form, unanswered }: Typing<Form>,
  saved: Form,
  gistOf: (form: Form, field: keyof Form) => unknown,
): Comparison<Form> {
  const taken: (keyof Form)[] = [];
  const clashes: (keyof Form)[] = [];
  for (const field of differing(fields, base, saved)) {
    const agrees = (other: Form): boolean => isSame(gistOf(other, field), gistOf(saved, field));
    const ownSave = unanswered.findLast(agrees);
    if (isSame(form[field], (ownSave ?? base)[field])) taken.push(field);
    else if (!ownSave) (agrees(form) ? taken : clashes).push(field);
  }
  return { taken, clashes };
}

/** After a save, these fields read as the server has them, but for what was typed meanwhile. */
export function settle<Form>(
  { base, form }: Typing<Form>,
  sent: Form,
  saved: Form,
  fields: (keyof Form)[],
): Pick<Typing<Form>, 'base' | 'form'> {
  const untouched = fields.filter((field) => isSame(form[field], sent[field]));
  return {
    base: { ...base, ...fieldsOf(saved, fields) },
    form: { ...form, ...fieldsOf(saved, untouched) },
  };
}
