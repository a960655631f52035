import { markdown } from '../../api/writing/parse.ts';
import type { Video } from '../../api/writing/video.ts';

const safe = markdown.utils.escapeHtml;

/**
 * A link that `components/shell/play-videos.ts` turns into the player when it is tapped. It has no
 * thumbnail, which would report each reader to the service. A plain one is for a feed or a mail.
 */
export function videoHtml({ service, page, player }: Video, title = '', isPlain = false): string {
  if (isPlain) {
    const words = title ? `${safe(title)} (video on ${service})` : `Watch the video on ${service}`;
    return `<p><a href="${safe(page)}">${words}</a></p>\n`;
  }
  return `<p class="video"><a href="${safe(page)}" data-player="${safe(player)}"><b>${safe(title) || 'Play the video'}</b> <small>Loads from ${service}</small></a></p>\n`;
}
