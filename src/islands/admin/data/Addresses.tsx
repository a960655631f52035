import { useState, type SyntheticEvent, type ReactNode } from 'react';
import { isAddress } from '../../../api/rules/import-wording.ts';
import { Text } from '../ui/Field.tsx';
import { checkAddresses } from './import.ts';

export function Addresses(): ReactNode {
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<string>();

  function check(event: SyntheticEvent): void {
    event.preventDefault();
    const addresses = typed.trim().split(/\s*\n\s*|\s+(?=https?:)/);
    const stray = addresses.findIndex((address) => !isAddress(address));
    setError(
      stray < 0
        ? undefined
        : `Line ${stray + 1} is not an address. Copy the article’s whole address, from https:// on.`,
    );
    if (stray < 0) void checkAddresses([...new Set(addresses)]);
  }

  return (
    <details>
      <summary className="cursor-pointer py-3 text-sm font-semibold">From Wikipedia</summary>
      <form className="grid gap-3" onSubmit={check}>
        <Text
          label="Articles’ addresses"
          hint="One on each line."
          rows={4}
          inputMode="url"
          autoCapitalize="off"
          spellCheck={false}
          value={typed}
          onChange={setTyped}
          error={error}
        />
        <button className="button justify-self-start">Check the articles</button>
      </form>
    </details>
  );
}
