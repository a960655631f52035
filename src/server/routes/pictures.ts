import type { Handlers } from '../http/handler.ts';
import type { Services } from '../services.ts';
type Names =
  | 'savePlayerPicture'
  | 'removePlayerPicture'
  | 'saveTournamentPicture'
  | 'removeTournamentPicture'
  | 'getPicture';
export function pictureHandlers(_services: Services): Handlers<Names> {
  const todo = (): never => {
    throw new Error('To be written');
  };
  return {
    savePlayerPicture: todo,
    removePlayerPicture: todo,
    saveTournamentPicture: todo,
    removeTournamentPicture: todo,
    getPicture: todo,
  };
}
