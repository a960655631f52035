import type { ReactNode } from 'react';
import { logIn } from '../../stores/owner.ts';

export function LoginForm(): ReactNode {
  return (
    <form action={(form) => logIn(String(form.get('password')))}>
      <label>
        Password <input name="password" type="password" autoComplete="current-password" />
      </label>
      <button>Login</button>
    </form>
  );
}
