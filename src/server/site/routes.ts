import { isDeepStrictEqual } from 'node:util';
import type { SignupForm } from '../../api/records/signup-form.ts';
import type { LogoRecord, SiteInput, SiteSettings } from '../../api/records/site.ts';
import { DEFAULT_ACCENT } from '../../site/accent.ts';
import { kept, knownTournament } from '../db/saved.ts';
import type { Store } from '../db/store.ts';
import type { Handlers } from '../http/handler.ts';
import { checkUpload } from '../pictures/check-upload.ts';
import { storePictureFiles } from '../pictures/picture-folder.ts';
import type { Services } from '../services.ts';
import { turnCalendar } from '../tournaments/calendar.ts';
import { unfinishedTournamentId } from '../tournaments/unfinished.ts';
import { makeLogo } from './make-logo.ts';

function saveSite(store: Store, input: SiteInput): SiteSettings {
  if (input.pinned_tourn_id) knownTournament(store, 'pinned_tourn_id', input.pinned_tourn_id);
  const stored = store.site.get();
  const { accent: storedAccent = null, ...others } = stored;
  const accent = kept(input.accent, storedAccent);
  const settings: SiteSettings = {
    ...others,
    ...(accent && accent !== DEFAULT_ACCENT && { accent }),
    name: input.name ?? stored.name,
    byline: kept(input.byline, stored.byline) ?? '',
    about: kept(input.about, stored.about) ?? '',
    contact: kept(input.contact, stored.contact) ?? '',
    signup_url: kept(input.signup_url, stored.signup_url),
    social_links: [...new Set(kept(input.social_links, stored.social_links))],
    pinned_tourn_id: kept(input.pinned_tourn_id, stored.pinned_tourn_id),
  };
  if (!isDeepStrictEqual(settings, stored)) store.site.put(settings);
  turnCalendar(store);
  return store.site.get();
}

function setLogo(store: Store, logo: LogoRecord | undefined): SiteSettings {
  const stored = store.site.get();
  if (stored.logo?.picture !== logo?.picture) store.site.put({ ...stored, logo });
  return store.site.get();
}

function setSignupForm(store: Store, signup_form: SignupForm | undefined): SiteSettings {
  const stored = store.site.get();
  if (!isDeepStrictEqual(stored.signup_form, signup_form))
    store.site.put({ ...stored, signup_form });
  return store.site.get();
}

export function siteHandlers({ store }: Services): Handlers<'site'> {
  return {
    getSite: () => ({ ...store.site.get(), unfinished_tourn_id: unfinishedTournamentId(store) }),
    saveSite: ({ input }) => store.write(() => saveSite(store, input)),
    async saveSignupForm({ input }) {
      // Its HTML parser would else take up memory for as long as the server runs.
      const { readSignupForm } = await import('./read-signup-form.ts');
      const form = readSignupForm(input.form_code);
      return store.write(() => setSignupForm(store, form));
    },
    removeSignupForm: () => store.write(() => setSignupForm(store, undefined)),
    saveLogo: async ({ input }) => {
      const { logo, files } = await makeLogo(await checkUpload(input));
      await storePictureFiles(store, files);
      return store.write(() => setLogo(store, logo));
    },
    removeLogo: () => store.write(() => setLogo(store, undefined)),
  };
}
