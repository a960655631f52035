/** The part of a call's declaration that browsers are given. It is plain JSON. */
export interface Route {
  method: 'GET' | 'POST' | 'DELETE';
  /** Without its last slash, which is optional. */
  path: string;
  who: 'anyone' | 'owner';
  /** A GET that changes something, and so is guarded like any other write. */
  writes?: true;
  /** It works through the whole archive, so a browser waits longer, as it does for any file. */
  isSlow?: boolean;
  /**
   * What the admin loads again after this write. Unless it is given, that is everything, and after
   * a refusal all but the lists of players and tournaments. The players' is by far the longest
   * answer, so the commonest writes spare it.
   */
  stale?: 'nothing' | 'all but players' | 'lists, even if refused';
  /** What its answer is, for the admin's "Live" link. Unless it is given, that leads home. */
  saves?:
    | 'match'
    | 'matches'
    | 'statements'
    | 'article'
    | 'player'
    | 'tournament'
    | 'picture'
    | 'paste'
    | 'no record';
}

/** A page of another site cannot send a header of ours without the server's leave. */
export const CSRF_HEADER = 'X-CSRF';

export function isWrite({ method, writes }: Route): boolean {
  return method !== 'GET' || writes === true;
}

/** Each value fills its place in the path, or else goes into the query. */
export function addressAt({ path }: Route, params: object = {}): string {
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries(params)) {
    if (value === undefined) continue;
    const place = new RegExp(`:${key}\\b`);
    if (place.test(path)) path = path.replace(place, encodeURIComponent(value));
    else query.set(key, value);
  }
  return String(query) ? `${path}?${query}` : path;
}
