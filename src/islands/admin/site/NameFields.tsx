import type { ReactNode } from 'react';
import type { SiteSettings } from '../../../api/records/site.ts';
import { Text } from '../ui/Field.tsx';
import type { Form } from '../ui/Form.tsx';

type Names = Pick<SiteSettings, 'name' | 'byline'>;

export function NameFields({ form }: { form: Pick<Form<Names>, 'bind'> }): ReactNode {
  return (
    <>
      <Text {...form.bind('name')} label="Site name" required className="col-span-2" />
      <Text
        {...form.bind('byline')}
        label="Byline"
        hint="Who writes the previews."
        className="col-span-2"
      />
    </>
  );
}
