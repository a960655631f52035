import { isUtf8 } from 'node:buffer';
import { crc32 } from 'node:zlib';
import { fromBufferPromise, type Entry } from 'yauzl';
import { LIMITS } from '../../../api/limits.ts';
import { tooLarge } from './refusals.ts';

export interface ZippedFile {
  path: string;
  /** Reading stops with an error at the first byte past this. */
  size: number;
  read: () => Promise<Buffer>;
}

/** Folders, and the copies that macOS adds. */
const NO_FILE = /\/$|(?:^|\/)(?:__MACOSX\/|\._)/;

/** macOS writes names in UTF-8 without saying so. */
const pathOf = ({ fileName, fileNameRaw }: Entry): string =>
  isUtf8(fileNameRaw) ? fileNameRaw.toString().replaceAll('\\', '/') : fileName;

/** Lists a zip's files, and unpacks none of them. */
export async function filesInZip(bytes: Uint8Array): Promise<ZippedFile[]> {
  const zip = await fromBufferPromise(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  if (zip.entryCount > LIMITS.blogZipFiles)
    throw tooLarge(`${LIMITS.blogZipFiles.toLocaleString('en-GB')} files in its zip`);

  async function read(entry: Entry): Promise<Buffer> {
    const content = Buffer.concat(await (await zip.openReadStreamPromise(entry)).toArray());
    if (crc32(content) !== entry.crc32) throw new Error(`${entry.fileName} is damaged.`);
    return content;
  }
  return (await Array.fromAsync(zip.eachEntry()))
    .filter(({ fileName }) => !NO_FILE.test(fileName))
    .map((entry) => ({
      path: pathOf(entry),
      size: entry.uncompressedSize,
      read: () => read(entry),
    }));
}
