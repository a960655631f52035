import { z } from 'zod';
import { noteRecord, notesInput } from '../records/note.ts';
import { owned } from './declare.ts';

export const NOTES = {
  getNotes: owned('GET', '/api/notes', {
    summary: "The desk's unsent picks, lines and holds",
    output: z.array(noteRecord),
  }),
  saveNotes: owned('POST', '/api/notes', {
    summary: 'Changes unsent notes, and answers them all',
    details: 'It raises no revision.',
    input: notesInput,
    output: z.array(noteRecord),
    stale: 'nothing',
  }),
};
