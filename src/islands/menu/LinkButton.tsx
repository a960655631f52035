import type { ComponentProps, ReactNode } from 'react';

interface Props extends ComponentProps<'a'> {
  expanded: boolean;
  onPress: (() => void) | undefined;
}

/** A link that acts as a button once it has `onPress`. It stays one element, so it keeps focus. */
export function LinkButton({ expanded, onPress, ...link }: Props): ReactNode {
  if (!onPress) return <a {...link} />;
  return (
    <a
      {...link}
      role="button"
      aria-expanded={expanded}
      onClick={(event) => {
        event.preventDefault();
        onPress();
      }}
      onKeyDown={(event) => {
        if (event.key !== ' ') return;
        event.preventDefault();
        onPress();
      }}
    />
  );
}
