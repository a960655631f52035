import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Parser } from 'htmlparser2';
import { DateTime } from 'luxon';
import { counted } from '../../../../squash/text/wording.ts';
import { isInYears } from '../../../../squash/time/years.ts';

/** Every platform writes UTF-8, but for an old WordPress that declares Latin-1. */
export function textOf(bytes: Uint8Array): string {
  const opening = String.fromCharCode(...bytes.subarray(0, 100));
  const isLatin = /^<\?xml[^>]+encoding=["'](?:iso-8859-1|windows-1252)["']/i.test(opening);
  return legacyHookDecode(bytes, isLatin ? 'windows-1252' : 'utf-8');
}

/** The words of a short piece of HTML, such as a title. */
export function wordsIn(html: string): string {
  let words = '';
  let isCode = false;
  const atTag = (name: string, isOpening: boolean): void => {
    isCode = isOpening && (name === 'script' || name === 'style');
    if (/^(?:p|br|div|li|h\d)$/.test(name)) words += ' ';
  };
  new Parser({
    ontext: (text) => void (words += isCode ? '' : text),
    onopentagname: (name) => atTag(name, true),
    onclosetag: (name) => atTag(name, false),
  }).end(html);
  return words.replace(/\s+/g, ' ').trim();
}

/** One with no zone is in UTC. Null for WordPress's 0000-00-00, and whatever else is no date. */
export function instantOf(given: string | number | null | undefined): string | null {
  if (!given) return null;
  const options = { zone: 'utc' };
  const readings =
    typeof given === 'number'
      ? [DateTime.fromMillis(given, options)]
      : [DateTime.fromISO, DateTime.fromSQL, DateTime.fromRFC2822].map((read) =>
          read(given.trim(), options),
        );
  const instant = readings.find(({ isValid }) => isValid)?.toISO();
  return instant && isInYears(instant) ? instant : null;
}

/** "3 comments", or nothing for none. */
export const some = (count: number, one: string, many?: string): string[] =>
  count > 0 ? [counted(count, one, many)] : [];
