import { useState, type ReactNode } from 'react';
import { badField } from '../../../api/errors.ts';
import { LIMITS } from '../../../api/limits.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { useAction } from '../../use-action.ts';
import { Text, type TextProps } from '../ui/Field.tsx';
import { FormFailure } from '../ui/field-errors.ts';
import { Problem } from '../ui/Problem.tsx';
import { Part } from '../ui/Screen.tsx';

const NOTHING_TYPED = { current_password: '', password: '', again: '' };

/** Unlike the admin's other forms, it keeps none of its typing in the browser. */
export function ChangePassword(): ReactNode {
  const [typed, setTyped] = useState(NOTHING_TYPED);
  const [isChanged, setIsChanged] = useState(false);
  const change = useAction(async () => {
    const { again, ...input } = typed;
    setIsChanged(false);
    if (again !== input.password) throw badField('again', 'The two differ. Type them again.');
    await ownerCall('setPassword', { input });
    setIsChanged(true);
    setTyped(NOTHING_TYPED);
  });
  const bind = (field: keyof typeof typed): Omit<TextProps, 'label'> => ({
    field,
    type: 'password',
    required: true,
    autoComplete: field === 'current_password' ? 'current-password' : 'new-password',
    value: typed[field],
    onChange: (value) => setTyped({ ...typed, [field]: value }),
  });

  return (
    <Part title="Password" about="You stay logged in here, and every other device is logged out.">
      <form
        className="grid grid-cols-1 gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          void change.run();
        }}
      >
        <FormFailure value={change.failure}>
          <Text {...bind('current_password')} label="Present password" />
          <Text
            {...bind('password')}
            label="New password"
            hint={`Use ${LIMITS.shortestChosenPassword} characters or more.`}
          />
          <Text {...bind('again')} label="The same again" />
        </FormFailure>
        {!change.failure?.field && <Problem failure={change.failure} />}
        <div className="flex flex-wrap items-center gap-3">
          <button className="button">Change password</button>
          <p role="status">{change.isBusy ? 'Changing…' : isChanged && 'Password changed.'}</p>
        </div>
      </form>
    </Part>
  );
}
