export interface BucketSettings {
  /** The store's web address, without a last slash. */
  endpoint: string;
  /** Amazon wants the bucket in the host's name, and other stores in the path. */
  forcePathStyle: boolean;
  region: string;
  credentials: { accessKeyId: string; secretAccessKey: string; sessionToken?: string };
}

/** Credentials come from these variables alone: no file or metadata service is ever asked. */
export function bucketSettings(neededBy: string, env: NodeJS.ProcessEnv): BucketSettings {
  const setting = (name: string): string | undefined => {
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
  const region = setting('AWS_REGION') ?? setting('AWS_DEFAULT_REGION') ?? 'us-east-1';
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
