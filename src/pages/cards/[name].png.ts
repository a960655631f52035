import { SHARE_CARD } from '../../views/cards/share-card.ts';
import { endpointOf, loadPicture, staticPathsOf } from '../../views/site-source.ts';
import { drawCard } from '../../views/cards/draw-card.ts';

export const getStaticPaths = staticPathsOf(SHARE_CARD);
export const GET = endpointOf(SHARE_CARD, async (card) => {
  const png = await drawCard(card, card.picture && (await loadPicture(card.picture)));
  return new Response(png, { headers: { 'content-type': 'image/png' } });
});
