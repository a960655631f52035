import { COURT_COLOUR } from '../../site/constants.ts';
import { cropped } from '../pictures/crop.ts';
import { fitText, LINE_HEIGHT, type FittedText, type TextBox } from './fit-text.ts';
import type { ShareCard } from './share-card.ts';
import { drawable, emsOf, outlineOf } from './typeface.ts';

const [WIDTH, HEIGHT, MARGIN, GAP] = [1200, 630, 64, 32];
/** The court's short line. */
const RULE_Y = 478;
const [INK, MUTED] = ['#f4f6fa', '#a3b0c4'];

/** A picture fills the right of the card. At a byte a pixel, it keeps the file small enough for chat apps. */
const PANEL = { left: 720, width: 480, height: HEIGHT };
const CREDIT_PADDING = 14;
/** Tall enough for the longest credit, which must never be cut. */
const CREDIT = { width: PANEL.width - 2 * CREDIT_PADDING, height: 400, maxSize: 20, minSize: 16 };

/** Centred on `y`. `startOf` gives the left end of a line that is so wide. */
function outlines(
  { size, lines }: FittedText,
  y: number,
  colour: string,
  startOf: (width: number) => number = () => MARGIN,
): string {
  const firstBaseline = y + size * (0.32 - ((lines.length - 1) * LINE_HEIGHT) / 2);
  const paths = lines.map((line, index) =>
    outlineOf(line, size, startOf(emsOf(line) * size), firstBaseline + index * size * LINE_HEIGHT),
  );
  return `<g fill="${colour}">${paths.join('')}</g>`;
}

const fit = (text: string, box: TextBox): FittedText => fitText(drawable(text), box);

function wordsSvg({
  kicker,
  headline,
  billing,
  detail,
  footer,
  accent,
  picture,
}: ShareCard): string {
  const right = picture ? PANEL.left - 1.5 * GAP : WIDTH - MARGIN;
  const width = right - MARGIN;
  // The half-court line divides the foot of the card.
  const half = picture ? 440 : 760;
  const boxes = {
    kicker: { width, height: picture ? 64 : 44, maxSize: picture ? 28 : 34, minSize: 24 },
    headline: { width, height: 250, maxSize: picture ? 76 : 100, minSize: picture ? 30 : 40 },
    billing: { width, height: 60, maxSize: picture ? 36 : 46, minSize: 26 },
    detail: { width: half - MARGIN - GAP, height: 84, maxSize: picture ? 30 : 42, minSize: 24 },
    footer: { width: right - half - GAP, height: 84, maxSize: picture ? 26 : 36, minSize: 22 },
  };
  return `<path d="M${MARGIN} ${RULE_Y}h${width}M${half} ${RULE_Y}v104" stroke="${accent}" stroke-width="5"/>
    ${outlines(fit(kicker, boxes.kicker), 76, accent)}
    ${outlines(fit(headline, boxes.headline), billing ? 242 : 272, INK)}
    ${outlines(fit(billing, boxes.billing), 416, MUTED)}
    ${outlines(fit(detail, boxes.detail), 540, INK)}
    ${outlines(fit(footer, boxes.footer), 540, MUTED, (line) => right - line)}`;
}

function creditSvg(credit: string): string {
  const text = fit(credit, CREDIT);
  const height = Math.ceil(text.lines.length * text.size * LINE_HEIGHT) + 2 * CREDIT_PADDING;
  return `<rect x="${PANEL.left}" y="${HEIGHT - height}" width="${PANEL.width}" height="${height}" fill="${COURT_COLOUR}" opacity="0.8"/>
    ${outlines(text, HEIGHT - height / 2, INK, (line) => WIDTH - CREDIT_PADDING - line)}`;
}

const svgOf = (content: string): Buffer =>
  Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">${content}</svg>`,
  );

/** `file` is the content of the card's picture, if it has one. */
export async function drawCard(
  card: ShareCard,
  file?: Uint8Array,
): Promise<Uint8Array<ArrayBuffer>> {
  const { default: sharp } = await import('sharp');
  // No card is drawn twice, so the cache would only hold memory.
  sharp.cache(false);
  const ground = `<rect width="100%" height="100%" fill="${COURT_COLOUR}"/>`;
  const { picture } = card;
  const png =
    picture && file
      ? (await cropped(file, { ...PANEL, focus: picture.focus }))
          .extend({ left: PANEL.left, background: COURT_COLOUR })
          .composite([{ input: svgOf(wordsSvg(card) + creditSvg(picture.credit)) }])
          .png({ palette: true, effort: 1, compressionLevel: 6 })
      : sharp(svgOf(ground + wordsSvg(card))).png({ compressionLevel: 3 });
  return new Uint8Array(await png.removeAlpha().toBuffer());
}
