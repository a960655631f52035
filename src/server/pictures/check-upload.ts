import { fileTypeFromBuffer } from 'file-type';
import type { Sharp } from 'sharp';
import { ApiError } from '../../api/errors.ts';
import { LIMITS } from '../../api/limits.ts';

/** As sharp names them: AVIF is a kind of HEIF. */
const FORMATS = ['jpeg', 'png', 'webp', 'heif', 'gif', 'tiff'];
const ADVICE = 'Choose a JPEG, PNG, WebP, AVIF, GIF or TIFF picture.';

/** SVG is text, which file-type does not tell apart, and it must never reach sharp's parser. */
const SVG_START = /^[^<]{0,20}<(?:[?!].*<)?svg[\s>]/is;

const refusal = (fault: string): ApiError => new ApiError('bad_input', fault);

async function whyUnreadable(bytes: Uint8Array): Promise<ApiError> {
  const { mime = '' } = (await fileTypeFromBuffer(bytes)) ?? {};
  if (/^image\/hei[cf]/.test(mime)) {
    return refusal('This is a HEIC photo, which cannot be read here. Save it as a JPEG first.');
  }
  // file-type knows a TIFF by its directory, which comes last and is lost when it is cut short.
  const isTiff = ['II*\0', 'MM\0*'].includes(String.fromCharCode(...bytes.subarray(0, 4)));
  if (isTiff || [...FORMATS, 'avif'].includes(mime.replace('image/', ''))) {
    return refusal('This picture is damaged or cut short. Save or download it again.');
  }
  return refusal(`This file is not a picture that can be read. ${ADVICE}`);
}

function refuseTooManyPixels(width: number, height: number): void {
  if (width * height <= LIMITS.picturePixels) return;
  const limit = `${LIMITS.picturePixels / 1e6} megapixels`;
  const message = `This picture is ${width} × ${height} pixels, and the limit is ${limit}. Make it smaller.`;
  throw new ApiError('too_large', message);
}

/** Cropping first enlarges the short side to fill the frame, and the long one with it. */
function refuseSliver(width: number, height: number): void {
  if (Math.max(width / height, height / width) <= LIMITS.pictureSideRatio) return;
  throw refusal(
    `This picture is ${width} × ${height} pixels, which is too thin to crop. Choose a squarer one.`,
  );
}

/** The upload, upright and known to be a whole picture within the limit; or else a refusal. */
export async function checkUpload(bytes: Uint8Array): Promise<Sharp> {
  const start = Buffer.from(bytes.subarray(0, 2048)).toString('latin1');
  if (SVG_START.test(start)) throw refusal(`An SVG drawing cannot be used. ${ADVICE}`);
  if (start === '') throw refusal(`The file is empty. ${ADVICE}`);
  const refuse = async (): Promise<never> => {
    throw await whyUnreadable(bytes);
  };

  // Many phones write files that draw a warning, so only an error counts.
  // Loaded only now, as it holds 30 MB that most days have no use for.
  const { default: sharp } = await import('sharp');
  const picture = sharp(bytes, { autoOrient: true, failOn: 'error', limitInputPixels: false });
  const { format, width, height } = await picture.metadata().catch(refuse);
  if (!FORMATS.includes(format)) await refuse();
  refuseTooManyPixels(width, height);
  refuseSliver(width, height);
  // A crop may never read the end of the file, so read it all once.
  await picture.clone().resize(64, 64, { fit: 'fill' }).raw().toBuffer().catch(refuse);
  return picture;
}
