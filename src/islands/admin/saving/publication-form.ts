import { badField } from '../../../api/errors.ts';
import { isSame } from './fields.ts';

export interface PublicationForm {
  mode: 'draft' | 'now' | 'timed';
  /** An instant in UTC, so the browser's time zone cannot move it. */
  at: string;
}

export const PUBLICATION_MODES: Record<PublicationForm['mode'], string> = {
  draft: 'Draft: only you',
  now: 'Published: everyone',
  timed: 'Everyone, from a set time',
};

interface Published {
  draft: boolean;
  publish_at: string | null;
}

export function publicationOf({ draft, publish_at }: Published): PublicationForm {
  return { mode: publish_at ? 'timed' : draft ? 'draft' : 'now', at: publish_at ?? '' };
}

export function publicationInput({ mode, at }: PublicationForm): Published {
  return { draft: mode !== 'now', publish_at: at };
}

export function checkPublication(base: PublicationForm, typed: PublicationForm, now: Date): void {
  if (typed.mode === 'timed' && !(new Date(typed.at) > now) && !isSame(typed, base)) {
    throw badField('publish_at', 'Choose a time to publish that is still to come.');
  }
}
