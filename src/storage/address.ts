const BUCKET_ADDRESS = /^s3:\/\/([a-z0-9][\w.-]*)((?:\/[\w~-][\w.~-]*)*)\/?$/i;
/** One letter before a colon is a Windows drive. */
const NOT_A_FOLDER = /^[^/\\]{2,}:/;

export interface BucketPlace {
  bucket: string;
  /** Empty, or starts with a slash and ends without one. */
  prefix: string;
}

export function bucketAt(address: string): BucketPlace | undefined {
  const [, bucket, prefix = ''] = BUCKET_ADDRESS.exec(address) ?? [];
  return bucket ? { bucket, prefix } : undefined;
}

export const nameOfBucket = ({ bucket, prefix }: BucketPlace): string => `s3://${bucket}${prefix}`;

/** For an address that is no bucket's. The refusal does not repeat it, as it may hold a password. */
export function requireFolder(address: string, setting: string): void {
  if (!NOT_A_FOLDER.test(address)) return;
  throw new Error(
    `${setting} must be a folder, or s3://bucket/prefix with a plain prefix or none. ` +
      "A store's own address belongs in AWS_ENDPOINT_URL.",
  );
}
