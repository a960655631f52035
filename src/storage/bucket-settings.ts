export interface BucketSettings {
  /** The store's web address, without a last slash. */
  endpoint: string;
  /** Amazon wants the bucket in the host's name, and other stores in the path. */
  forcePathStyle: boolean;
  region: string;
  credentials: { accessKeyId: string; secretAccessKey: string; sessionToken?: string };
}

const DEFAULT_REGION = 'us-east-1';

/** What a bucket reads, with each one's help. No child process is given any of them. */
export const BUCKET_VARIABLES = {
  AWS_ACCESS_KEY_ID: 'The id of the key, which a bucket needs',
  AWS_SECRET_ACCESS_KEY: 'The secret of the key, which a bucket needs',
  AWS_SESSION_TOKEN: 'The token of a temporary key',
  AWS_REGION: `The region (${DEFAULT_REGION})`,
  AWS_DEFAULT_REGION: 'Stands in for AWS_REGION',
  AWS_ENDPOINT_URL: 'The web address of a store other than Amazon’s',
  AWS_ENDPOINT_URL_S3: 'Overrides AWS_ENDPOINT_URL',
};

/** Credentials come from these variables alone: no file or metadata service is ever asked. */
export function bucketSettings(neededBy: string, env: NodeJS.ProcessEnv): BucketSettings {
  const setting = (name: keyof typeof BUCKET_VARIABLES): string | undefined => {
    const value = env[name]?.trim() || undefined;
    if (value && /[^!-~]/.test(value)) throw new Error(`${name} must be ASCII, without spaces.`);
    return value;
  };

  const accessKeyId = setting('AWS_ACCESS_KEY_ID');
  const secretAccessKey = setting('AWS_SECRET_ACCESS_KEY');
  const sessionToken = setting('AWS_SESSION_TOKEN');
  if (!accessKeyId || !secretAccessKey) {
    throw new Error(`A bucket in ${neededBy} needs AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.`);
  }
  const region = setting('AWS_REGION') ?? setting('AWS_DEFAULT_REGION') ?? DEFAULT_REGION;
  if (!/^[\w-]+$/.test(region)) throw new Error('AWS_REGION must be a name such as eu-west-2.');

  const endpoint = setting('AWS_ENDPOINT_URL_S3') ?? setting('AWS_ENDPOINT_URL');
  if (endpoint && !(/^https?:\/\/[^@?#]+$/.test(endpoint) && URL.canParse(endpoint))) {
    throw new Error('AWS_ENDPOINT_URL must be a web address such as https://s3.example.org.');
  }
  return {
    endpoint: endpoint?.replace(/\/+$/, '') ?? `https://s3.${region}.amazonaws.com`,
    forcePathStyle: endpoint !== undefined,
    region,
    credentials: { accessKeyId, secretAccessKey, ...(sessionToken && { sessionToken }) },
  };
}
