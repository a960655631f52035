/** The only hosts that a page may frame. Neither sets a cookie for advertising. */
export const PLAYER_ORIGINS = {
  YouTube: 'https://www.youtube-nocookie.com',
  Vimeo: 'https://player.vimeo.com',
};

export interface Video {
  service: keyof typeof PLAYER_ORIGINS;
  /** Its page at the service, for a link. */
  page: string;
  /** What a frame loads to play it at once. */
  player: string;
}

/** `90`, `90s` or `1m30s`; 0 if it is none of these. */
function secondsOf(time: string | null): number {
  const [, h = 0, m = 0, s = 0] =
    /^(?:(\d{1,2})h)?(?:(\d{1,4})m)?(?:(\d{1,6})s?)?$/.exec(time ?? '') ?? [];
  return Number(h) * 3600 + Number(m) * 60 + Number(s);
}

function youTube(id: string | null | undefined, start: number): Video | null {
  // These two have the length of an id, and stand for a playlist and a channel.
  if (!id || !/^[\w-]{11}$/.test(id) || id === 'videoseries' || id === 'live_stream') return null;
  return {
    service: 'YouTube',
    page: `https://www.youtube.com/watch?v=${id}${start ? `&t=${start}s` : ''}`,
    player: `${PLAYER_ORIGINS.YouTube}/embed/${id}?autoplay=1${start ? `&start=${start}` : ''}`,
  };
}

const VIMEO_PATH =
  /^(?:\/video|\/channels\/[\w-]+|\/groups\/[\w-]+\/videos|\/(?:album|showcase)\/\d+\/video|\/manage\/videos)?\/(\d{1,12})(?:\/([0-9a-f]{6,20}))?$/;

function vimeo(path: string, typedKey: string | null, start: number): Video | null {
  const [, id, key = /^[0-9a-f]{6,20}$/.exec(typedKey ?? '')?.[0]] = VIMEO_PATH.exec(path) ?? [];
  if (!id) return null;
  const time = start ? `#t=${start}s` : '';
  // An unlisted video plays only with its key.
  return {
    service: 'Vimeo',
    page: `https://vimeo.com/${id}${key ? `/${key}` : ''}${time}`,
    player: `${PLAYER_ORIGINS.Vimeo}/video/${id}?autoplay=1&dnt=1${key ? `&h=${key}` : ''}${time}`,
  };
}

/** The one video that a YouTube or Vimeo address names; null for any other address. */
export function videoOf(address: string): Video | null {
  const parts = /^https?:\/\/(?:www\.|m\.)?([a-z.-]+)(\/[^\s?#]*)(?:\?([^\s#]*))?(?:#(\S*))?$/i;
  const [, host = '', typedPath = '', search, hash] = parts.exec(address.trim()) ?? [];
  const path = typedPath.replace(/\/$/, '');
  const query = new URLSearchParams(search);
  const start = secondsOf(
    query.get('t') ?? query.get('start') ?? new URLSearchParams(hash).get('t'),
  );
  switch (host.toLowerCase()) {
    case 'youtu.be':
      return youTube(path.slice(1), start);
    case 'youtube.com':
    case 'youtube-nocookie.com':
      if (path === '/watch') return youTube(query.get('v'), start);
      return youTube(/^\/(?:embed|shorts|live|v)\/(.+)/.exec(path)?.[1], start);
    case 'vimeo.com':
    case 'player.vimeo.com':
      return vimeo(path, query.get('h'), start);
    default:
      return null;
  }
}
