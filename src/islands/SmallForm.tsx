import type { ReactNode } from 'react';
import stylesheet from './forms.css?url';

interface Props {
  onSubmit?: (fields: FormData) => void;
  failure: { message: string } | null;
  children: ReactNode;
}

/** React holds back the whole root's updates until this has loaded. */
export function SmallFormStyles(): ReactNode {
  return <link rel="stylesheet" href={stylesheet} precedence="default" />;
}

/** Unlike a form with an `action`, it keeps what was typed when the sending fails. */
export function SmallForm({ onSubmit, failure, children }: Props): ReactNode {
  return (
    <form
      className="small-form"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit?.(new FormData(event.currentTarget));
      }}
    >
      <SmallFormStyles />
      {children}
      {failure && <p role="alert">{failure.message}</p>}
    </form>
  );
}
