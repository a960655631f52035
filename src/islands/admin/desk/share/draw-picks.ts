import type { PickSheet } from './day-picks.ts';

const [WIDTH, MARGIN, HEAD, ROW, FOOT] = [1080, 64, 250, 124, 110];
/** A longer list is set in two columns, since chats shrink a tall picture. */
const ONE_COLUMN = 8;
const [COURT, INK, MUTED, LINE] = ['#0b1220', '#f4f6fa', '#a3b0c4', '#2a3444'];
const FACE = 'Newsreader, Georgia, serif';

/** The picks as a PNG, in the look of the share cards. */
export async function drawPicks(sheet: PickSheet, accent: string): Promise<Blob> {
  const { siteName, title, picks, url } = sheet;
  // Offline, the picture is set in the fallback.
  await document.fonts.load(`600 40px ${FACE}`, JSON.stringify(sheet)).catch(() => []);
  const columns = picks.length > ONE_COLUMN ? 2 : 1;
  const rows = Math.ceil(picks.length / columns);
  const canvas = document.createElement('canvas');
  canvas.width = columns === 1 ? WIDTH : 1.5 * WIDTH;
  canvas.height = HEAD + rows * ROW + FOOT;
  const pen = canvas.getContext('2d')!;
  const measure = canvas.width - 2 * MARGIN;
  const columnWidth = (measure - (columns - 1) * MARGIN) / columns;

  function fill(colour: string, ...box: [number, number, number, number]): void {
    pen.fillStyle = colour;
    pen.fillRect(...box);
  }

  /** Text too long for its room is set smaller. */
  function write(
    text: string,
    size: number,
    colour: string,
    x: number,
    y: number,
    room = measure,
  ): void {
    pen.font = `600 ${size}px ${FACE}`;
    const fit = Math.max(0.6, Math.min(1, room / pen.measureText(text).width));
    pen.font = `600 ${Math.floor(size * fit)}px ${FACE}`;
    pen.fillStyle = colour;
    pen.fillText(text, x, y, room);
  }

  fill(COURT, 0, 0, canvas.width, canvas.height);
  write('Our picks', 92, INK, MARGIN, 136);
  write(title, 40, accent, MARGIN, 202);
  fill(accent, MARGIN, HEAD - 12, measure, 5);
  picks.forEach(({ time, matchup, pick }, index) => {
    const x = MARGIN + Math.floor(index / rows) * (columnWidth + MARGIN);
    const y = HEAD + (index % rows) * ROW;
    write(time ? `${time} · ${matchup}` : matchup, 32, MUTED, x, y + 44, columnWidth);
    write(pick, 46, INK, x, y + 96, columnWidth);
    fill(LINE, x, y + ROW - 4, columnWidth, 2);
  });
  write(`${siteName} · ${new URL(url).host}`, 30, MUTED, MARGIN, canvas.height - 46);

  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error('This browser could not make the picture. Copy the picks instead.');
  return png;
}
