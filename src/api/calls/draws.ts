import { z } from 'zod';
import {
  drawAddress,
  drawConflict,
  drawWithChances,
  groupFixturesReport,
  placesInput,
  settleInput,
} from '../records/draw.ts';
import { byId, open, owned } from './declare.ts';

export const DRAWS = {
  saveDraw: owned('POST', '/api/draws', {
    summary: 'Stores a draw, whose fixtures are then made as their players become known',
    input: placesInput,
    output: drawWithChances,
  }),
  getDraw: open('GET', '/api/draws/:tourn_id/:draw', {
    summary: "A draw's places, stored or inferred, and each player's chance of each round",
    details: 'Chances run from 0 to 1, and `reach` gives by round the chance of playing in it.',
    params: drawAddress,
    output: drawWithChances,
  }),
  adoptDraw: owned('POST', '/api/draws/:tourn_id/:draw/adopt', {
    summary: 'Stores the bracket that was inferred from the matches',
    params: drawAddress,
    output: drawWithChances,
  }),
  removeDraw: owned('DELETE', '/api/draws/:tourn_id/:draw', {
    summary: 'Removes a stored draw, and those of its fixtures that nobody has touched',
    params: drawAddress,
    output: drawWithChances,
  }),
  makeGroupFixtures: owned('POST', '/api/draws/:tourn_id/:draw/fixtures', {
    summary: "Makes a box league's missing group fixtures; its tables then make the semi-finals",
    details: 'A box league is format 508.',
    params: drawAddress,
    output: groupFixturesReport,
  }),
  getDrawConflicts: owned('GET', '/api/draw-conflicts', {
    summary: "The matches that hold the owner's work, and to which their draw no longer leads",
    output: z.array(drawConflict),
  }),
  settleDrawConflict: owned('POST', '/api/draw-conflicts/:id', {
    summary: 'Settles the conflict of the match with this id, and lists those left',
    params: byId,
    input: settleInput,
    output: z.array(drawConflict),
  }),
};
