import { UNCALCULATED } from './error-cells.ts';

/*
 * What a workbook's XML says that the library passes over or misreads. Any tag may have a prefix.
 * The readers that give all this cost more: hucre refuses a sheet that is formatted to its last
 * cell, @borgar/xlsx-convert takes thrice the time and memory, and exceljs and xlsx are not kept up.
 */

const attribute = (tag: string, name: string): string | undefined =>
  new RegExp(`\\s(?:\\w+:)?${name}\\s*=\\s*(["'])(.*?)\\1`).exec(tag)?.[2];

const SHEET = /<(?:\w+:)?sheet\s[^<]*>(?:<\/(?:\w+:)?sheet>)?/g;
const LINK = /<(?:\w+:)?Relationship\s[^<]*>/g;

export interface Tab {
  path: string;
  isHidden: boolean;
}

/** The tabs that hold cells, in order, and the workbook's list without the others, such as charts. */
export function worksheetsOf(workbook: string, links: string): { tabs: Tab[]; workbook: string } {
  const paths = new Map<string | undefined, string>();
  for (const [link] of links.matchAll(LINK)) {
    if (!attribute(link, 'Type')?.endsWith('/worksheet')) continue;
    const target = attribute(link, 'Target') ?? '';
    paths.set(attribute(link, 'Id'), target.startsWith('/') ? target.slice(1) : `xl/${target}`);
  }
  const tabs: Tab[] = [];
  const listed = workbook.replace(SHEET, (sheet) => {
    const id = attribute(sheet, 'id');
    const path = paths.get(id);
    if (!path || !attribute(sheet, 'name')) return '';
    // A sheet that is listed twice would be laid out twice, though measured once.
    paths.delete(id);
    tabs.push({ path, isHidden: /hidden/i.test(attribute(sheet, 'state') ?? '') });
    return sheet;
  });
  return { tabs, workbook: listed.replace(/\bdate1904\s*=\s*["']true["']/, 'date1904="1"') };
}

/** Formatting leaves these behind, sometimes down to a sheet's last row. */
const EMPTY_CELL = /<c r="[^<>]*\/>|<dimension [^<>]*\/>/g;
const EMPTY_ROW = /<row r="[^<>]*(?:\/>|><\/row>)/g;
/** The library drops an error, and reads an ISO date by the server's clock or not at all. */
const ERROR_OR_ISO_TYPE = /(<(?:\w+:)?c\s[^<>]*?\bt=)["'][de]["']/g;
const ISO_VALUE =
  /(<(?:\w+:)?c\s[^<>]*?\bt=["']d["'][^<>]*>\s*(?:<f[^<]*(?:<\/f>)?)?<(?:\w+:)?v>)([^<]+)/g;
const BARE_FORMULA =
  /<c (r="\w+")(?![^<>]*t="str")[^<>]*><f(?:[^<>]*\/>|[^<>]*>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g;

/** A cell has no zone: what it shows is the day and time as they stand. */
function asShown(iso: string): string {
  const length = /^PT(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)[.\d]*S)?$/.exec(iso);
  if (!length) return iso.replace(/^T|Z$/g, '').replace(/\.\d+$/, '');
  return length
    .slice(1)
    .map((part = '0') => part.padStart(2, '0'))
    .join(':');
}

/** The sheet with errors, ISO dates and formulas that have no value as text, and no empty cells. */
export function plainSheet(xml: string): string {
  return xml
    .replace(EMPTY_CELL, '')
    .replace(EMPTY_ROW, '')
    .replace(ISO_VALUE, (_, opening: string, iso: string) => opening + asShown(iso))
    .replace(ERROR_OR_ISO_TYPE, '$1"str"')
    .replace(BARE_FORMULA, `<c $1 t="str"><v>${UNCALCULATED}</v></c>`);
}

const columnNumber = (letters: string): number =>
  [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);

const ADDRESS = /\b(?:r|ref)\s*=\s*["'](?:\w+:)?([A-Z]*)(\d+)["'](?=[^<>]*(?<!\/)>)/g;

/** The reader fills in every gap, so one far-off cell costs the whole rectangle up to it. */
export function extentOf(xml: string): { rows: number; columns: number } {
  let [rows, columns] = [0, 1];
  for (const [, letters = '', row] of xml.matchAll(ADDRESS)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, columnNumber(letters));
  }
  return { rows, columns };
}

/** A merged cell's first column and its rows, all counted from 1. */
export interface Merge {
  column: number;
  top: number;
  bottom: number;
}

const MERGE = /<(?:\w+:)?mergeCell\s+ref\s*=\s*["']([A-Z]{1,3})(\d+):[A-Z]+(\d+)["']/g;

export function mergesIn(xml: string): Merge[] {
  return [...xml.matchAll(MERGE)].map(([, letters = '', top, bottom]) => ({
    column: columnNumber(letters),
    top: Number(top),
    bottom: Number(bottom),
  }));
}
