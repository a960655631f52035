/** "12,345", "12.345" and "12 345" are thousands, as no list gives points to three places. */
export function readFigure(text: string): number {
  const digits = /\d(?:[\d.,'’ ]*\d)?/.exec(text)?.[0] ?? '';
  return Number(digits.replace(/[.,'’ ](?=\d{3}(?!\d))/g, '').replace(',', '.') || NaN);
}
/** The points in a cell or field that holds nothing else. */
export function pointsIn(cell: string): number | undefined {
  const text = cell.trim().replace(/\s/g, ' ');
  if (/^\d+(\.\d+)?e\+?\d+$/i.test(text)) return Number(text);
  const points = /^'?\d[\d.,'’ ]*(pts|points)?$/i.test(text) ? readFigure(text) : NaN;
  return Number.isNaN(points) ? undefined : points;
}
