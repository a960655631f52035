import type { DrawAddress, DrawWithChances } from '../../api/records/draw.ts';
import { ApiError } from '../../api/errors.ts';
import { answerSaved, type Handlers } from '../http/handler.ts';
import type { Services } from '../services.ts';
import { drawConflicts, settleConflict } from './conflicts.ts';
import { makeGroupFixtures } from './groups.ts';
import { readDraw } from './read.ts';
import { removeDraw, saveDraw } from './save.ts';

export function drawHandlers({ store, published }: Services): Handlers<'draws'> {
  const read = (address: DrawAddress): DrawWithChances =>
    readDraw(store, published.archive(), address);
  return {
    async saveDraw({ input, c }) {
      const { change } = await store.write(() => saveDraw(store, input));
      return answerSaved(c, { record: read(input), change });
    },

    getDraw: ({ params }) => read(params),

    async adoptDraw({ params, c }) {
      const { change } = await store.write(() => {
        const { places } = read(params);
        if (places.length > 0) return saveDraw(store, { ...params, places });
        throw new ApiError(
          'clash',
          'This draw has no knock-out bracket to adopt. Enter the draw, or publish its first round.',
        );
      });
      return answerSaved(c, { record: read(params), change });
    },

    async removeDraw({ params }) {
      await store.write(() => removeDraw(store, params));
      return read(params);
    },

    makeGroupFixtures: ({ params }) => store.write(() => makeGroupFixtures(store, params)),

    getDrawConflicts: () => drawConflicts(store),

    async settleDrawConflict({ params, input }) {
      await store.write(() => settleConflict(store, params.id, input.way));
      return drawConflicts(store);
    },
  };
}
