import type { Sharp } from 'sharp';
import type { Focus } from '../../squash/picture.ts';
import { cropPosition } from './crop-position.ts';

export interface Crop {
  width: number;
  height: number;
  focus: Focus;
}

/** As CSS's `object-position` crops, so a file keeps the same part of a picture as a page. */
export async function cropped(bytes: Uint8Array, { width, height, focus }: Crop): Promise<Sharp> {
  const { default: sharp } = await import('sharp');
  const own = await sharp(bytes).metadata();
  const scale = Math.min(own.width / width, own.height / height);
  const kept = { width: Math.round(width * scale), height: Math.round(height * scale) };
  const { x, y } = cropPosition(focus);
  const left = Math.round(((own.width - kept.width) * x) / 100);
  const top = Math.round(((own.height - kept.height) * y) / 100);
  return sharp(bytes)
    .extract({ ...kept, left, top })
    .resize(width, height);
}
