import { z } from 'zod';
import { publishStatus, releaseRecord, rollBackInput } from '../records/publishing.ts';
import { open, owned, PSERVICE } from './declare.ts';

export const PUBLISHING = {
  test: open('GET', `${PSERVICE}/test`, {
    summary: 'A greeting',
    output: z.object({ message: z.string() }),
    answersWhileHeld: true,
  }),
  health: open('GET', '/api/health', {
    summary: '200 once the first release is served, and 503 until then',
    details: 'It also answers 503 if the data folder has been moved.',
    output: z.object({ status: z.literal('ok') }),
    answersWhileHeld: true,
  }),
  openApi: open('GET', '/api/openapi.json', {
    summary: 'This description',
    output: z.record(z.string(), z.unknown()),
    answersWhileHeld: true,
  }),
  getPublishStatus: owned('GET', '/api/publish', {
    summary: 'Whether every saved change is live',
    details: '`state` is then `live`.',
    output: publishStatus,
  }),
  rebuild: owned('POST', '/api/publish', {
    summary: 'Starts a full rebuild',
    output: publishStatus,
  }),
  getReleases: owned('GET', '/api/releases', {
    summary: 'The releases that are kept, newest first',
    details: 'Each has its `changes` in words.',
    output: z.array(releaseRecord),
  }),
  rollBack: owned('POST', '/api/publish/rollback', {
    summary: 'Serves an earlier release, and holds publishing',
    details: 'Without `id`, it is the release before the live one.',
    input: rollBackInput,
    output: publishStatus,
  }),
  resumePublishing: owned('POST', '/api/publish/resume', {
    summary: 'Ends the hold, and publishes what is saved',
    output: publishStatus,
  }),
};
