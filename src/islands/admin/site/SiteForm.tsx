import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import type { SiteSettings } from '../../../api/records/site.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { $siteSettings } from '../../../stores/records.ts';
import { Text } from '../ui/Field.tsx';
import { SaveForm, useForm } from '../ui/Form.tsx';
import { Screen } from '../ui/Screen.tsx';
import { AccentField } from './AccentField.tsx';
import { ChangePassword } from './ChangePassword.tsx';
import { EmailBox } from './EmailBox.tsx';
import { LogoField } from './LogoField.tsx';
import { NameFields } from './NameFields.tsx';
import { NewLook } from './NewLook.tsx';

const MARKDOWN = 'Markdown, shown on the About page.';

function SiteFields({ site }: { site: SiteSettings }): ReactNode {
  const form = useForm(
    'site',
    {
      ...site,
      accent: site.accent ?? '',
      signup_url: site.signup_url ?? '',
      social_links: site.social_links.join('\n'),
    },
    async ({ social_links: typed, ...edits }) => {
      const links = typed !== undefined && { social_links: typed.split(/\s+/).filter(Boolean) };
      await ownerCall('saveSite', { input: { ...edits, ...links } });
    },
  );
  return (
    <SaveForm form={form} action="Save site">
      <NameFields form={form} />
      <LogoField logo={site.logo} />
      <AccentField {...form.bind('accent')} />
      <NewLook site={site} />
      <Text {...form.bind('about')} label="About" rows={8} hint={MARKDOWN} className="col-span-2" />
      <Text
        {...form.bind('contact')}
        label="Contact"
        rows={4}
        hint={MARKDOWN}
        className="col-span-2"
      />
      <Text
        {...form.bind('signup_url')}
        label="Sign-up page"
        inputMode="url"
        autoCapitalize="none"
        hint="Your mail service’s own page, which Follow and Subscribe link to."
        className="col-span-2"
      />
      <Text
        {...form.bind('social_links')}
        label="Social links"
        rows={3}
        autoCapitalize="none"
        hint="One address a line, each starting with https://. Shown under Follow."
        className="col-span-2"
      />
    </SaveForm>
  );
}

export default function SiteForm(): ReactNode {
  const site = useStore($siteSettings);
  return (
    <Screen title="Site">
      {site && <SiteFields site={site} />}
      {site && <EmailBox form={site.signup_form} />}
      <ChangePassword />
    </Screen>
  );
}
