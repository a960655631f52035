import { useState, type ReactNode } from 'react';
import type { SignupForm } from '../../../api/records/signup-form.ts';
import { href, PATHS } from '../../../site/paths.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { useAction } from '../../use-action.ts';
import { Text } from '../ui/Field.tsx';
import { FormFailure } from '../ui/field-errors.ts';
import { Problem } from '../ui/Problem.tsx';
import { Part } from '../ui/Screen.tsx';

function Taken({ form: { action, email_field, fields } }: { form: SignupForm }): ReactNode {
  const sent = [{ name: email_field, value: 'The reader’s address' }, ...fields];
  return (
    <div className="grid grid-cols-1 gap-2 text-sm wrap-anywhere">
      <p>
        The box sends these to <strong>{new URL(action).host}</strong>:
      </p>
      <dl className="grid grid-cols-2 border-t border-line">
        {sent.map(({ name, value }, at) => (
          <div key={at} className="col-span-2 grid grid-cols-2 gap-3 border-b border-line py-1.5">
            <dt className="font-semibold">{name}</dt>
            <dd className={value ? undefined : 'text-muted'}>{value || 'Left empty'}</dd>
          </div>
        ))}
      </dl>
      <p className="text-muted">Its whole address is {action}</p>
      {action.includes('/jsonp/') && (
        <p>
          This service may answer readers with a line of code, not a page of thanks. If it does, use
          its own page as the sign-up page instead.
        </p>
      )}
      <p>
        <a className="link" href={href(PATHS.subscribe)}>
          Try it with your own address
        </a>
      </p>
    </div>
  );
}

/** The pasted code is not kept as unsaved typing, since none of it is ever stored. */
export function EmailBox({ form }: { form: SignupForm | undefined }): ReactNode {
  const [code, setCode] = useState('');
  const [outcome, setOutcome] = useState('');
  const save = useAction(async (pasted: string | null) => {
    setOutcome('');
    if (pasted === null) await ownerCall('removeSignupForm');
    else await ownerCall('saveSignupForm', { input: { form_code: pasted } });
    setCode('');
    setOutcome(pasted === null ? 'The box is removed.' : 'The box is under each story.');
  });

  return (
    <Part
      title="Email box"
      about="Readers join your mailing list from a box under each story. Your mail service keeps the list."
    >
      {form && <Taken form={form} />}
      <form
        className="grid grid-cols-1 gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          void save.run(code);
        }}
      >
        <FormFailure value={save.failure}>
          <Text
            field="form_code"
            label={form ? 'Another form’s code' : 'The form’s code'}
            rows={4}
            required
            autoCapitalize="none"
            spellCheck={false}
            hint="Paste the HTML that Buttondown, Mailchimp, Listmonk or another service gives for embedding. Only its address and fields are kept."
            value={code}
            onChange={setCode}
          />
        </FormFailure>
        {!save.failure?.field && <Problem failure={save.failure} />}
        <div className="flex flex-wrap items-center gap-3">
          <button className="button">Use this form</button>
          {form && (
            <button
              type="button"
              className="button"
              onClick={() => confirm('Remove the box from every page?') && void save.run(null)}
            >
              Remove the box
            </button>
          )}
          <p role="status">{save.isBusy ? 'Saving…' : outcome}</p>
        </div>
      </form>
    </Part>
  );
}
