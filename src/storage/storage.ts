/** How a bucket serves a file. A folder's web server decides that for itself. */
export interface ServedAs {
  contentType?: string;
  cacheControl?: string;
}

/**
 * A folder or a bucket's prefix. A key is a path inside it, such as `pictures/a.webp`.
 * Every write appears whole or not at all, and every failure is in the owner's words.
 */
export interface Storage {
  /** Safe to print. */
  name: string;
  /** Undefined if there is no such file. */
  read(key: string): Promise<string | undefined>;
  put(key: string, body: Uint8Array | string, servedAs?: ServedAs): Promise<void>;
  /** Leaves a file that is already there. Read it back to see who came first. */
  putIfAbsent(key: string, text: string, servedAs?: ServedAs): Promise<void>;
  /** For a file of any size. */
  putFile(key: string, fromFile: string): Promise<void>;
  getFile(key: string, toFile: string): Promise<void>;
  /** Every key that starts so, at any depth, in no order. Some may not be ours. */
  list(prefix?: string): Promise<string[]>;
  /** A file that is already gone is no fault. */
  remove(key: string): Promise<void>;
  /** The place that holds this one. Undefined at the top of a disk or a bucket. */
  parent(): Storage | undefined;
}

export interface StorageOptions {
  /** Ends the requests under way. */
  signal?: AbortSignal | undefined;
  /**
   * For what a web server reads, and can be made again. Otherwise a folder's files are
   * their owner's alone, and are flushed to outlast a power cut.
   */
  isPublic?: boolean;
}

/** The server's user or keys may not use the place. */
export class AccessDenied extends Error {}
