import { storedId } from '../fields/values.ts';
import { LIMITS } from '../limits.ts';
import { pastedSignupForm } from '../records/signup-form.ts';
import { siteInput, siteSettings } from '../records/site.ts';
import { owned } from './declare.ts';

export const SITE = {
  getSite: owned('GET', '/api/site', {
    summary: "The site's name, texts and pinned tournament",
    output: siteSettings.extend({
      unfinished_tourn_id: storedId
        .optional()
        .describe(
          'While the current tournament is empty, another whose final is yet to be entered',
        ),
    }),
  }),
  saveSite: owned('POST', '/api/site', {
    summary: "Updates the site's settings",
    input: siteInput,
    output: siteSettings,
  }),
  saveSignupForm: owned('POST', '/api/site/signup-form', {
    summary: "Takes the address and fields of a mail service's sign-up form, for the email box",
    input: pastedSignupForm,
    output: siteSettings,
  }),
  removeSignupForm: owned('DELETE', '/api/site/signup-form', {
    summary: 'Removes the email box',
    output: siteSettings,
  }),
  saveLogo: owned('POST', '/api/site/logo', {
    summary: "Sets the site's logo, which is also its icon",
    fileBytes: LIMITS.pictureBytes,
    output: siteSettings,
  }),
  removeLogo: owned('DELETE', '/api/site/logo', {
    summary: "Removes the site's logo",
    output: siteSettings,
  }),
};
