import type { z } from 'zod';
import { SETTINGS, type Setting } from '../../site/settings.ts';

type Declared = typeof SETTINGS;

export type Settings = {
  [Key in keyof Declared]:
    | z.output<Declared[Key]['check']>
    | (Declared[Key] extends { default: string } ? never : undefined);
} & {
  /** Whether the starter archive is left to the first-run screen, as STARTER is not set. */
  asksFirstRun: boolean;
};

/** Reads the settings, an empty one counting as unset. The error names every bad one. */
export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const given = ({ name, isVerbatim }: Setting): string | undefined =>
    (isVerbatim ? env[name] : env[name]?.trim()) || undefined;
  const faults: string[] = [];
  const values = Object.entries<Setting>(SETTINGS).map(([key, setting]) => {
    const text = given(setting) ?? setting.default;
    const read = text === undefined ? undefined : setting.check.safeParse(text);
    if (read?.error) {
      const received = setting.isSecret ? '' : `, but it is "${text}"`;
      faults.push(`${setting.name} must be ${setting.expected ?? 'valid'}${received}.`);
    }
    return [key, read?.data];
  });
  if (faults.length > 0) throw new Error(faults.join('\n'));
  return { ...Object.fromEntries(values), asksFirstRun: !given(SETTINGS.starter) };
}
