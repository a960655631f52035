import { useRef, useState, type ReactNode } from 'react';
import { addressOf } from '../../../api/client.ts';
import type { LogoRecord } from '../../../api/records/site.ts';
import { apiBase } from '../../../site/paths.ts';
import { isWordmark, logoFiles } from '../../../site/picture-paths.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { useAction } from '../../use-action.ts';
import { FileButton } from '../ui/FileButton.tsx';
import { checkPictureSize, PICTURE_TYPES } from '../ui/PictureField.tsx';
import { Problem } from '../ui/Problem.tsx';

/** From the API, as a logo just saved is not yet in any release. */
const linkTo = (file: string): string => apiBase() + addressOf('getPicture', { file });

function hintFor(logo: LogoRecord | undefined): string {
  if (!logo)
    return 'It heads every page, and is the icon for tabs and home screens. A PNG may be see-through.';
  return isWordmark(logo)
    ? 'This logo is wide, so it takes the place of the site’s name. A square one makes a clearer icon.'
    : 'This logo stands beside the site’s name.';
}

/** Saves at once, apart from the form around it. */
export function LogoField({ logo }: { logo: LogoRecord | undefined }): ReactNode {
  const [outcome, setOutcome] = useState('');
  const chooser = useRef<HTMLButtonElement>(null);
  const change = useAction(async (input: File | null) => {
    setOutcome('');
    if (input) checkPictureSize(input);
    await (input ? ownerCall('saveLogo', { input }) : ownerCall('removeLogo', {}));
    // The button that removes it goes, and the focus with it.
    chooser.current?.focus();
    setOutcome(input ? 'Logo saved.' : 'Logo removed.');
  });

  return (
    <fieldset className="col-span-2 min-w-0">
      <legend className="mb-1 text-sm font-semibold">Logo</legend>
      {logo && (
        <div className="mt-2 mb-4 flex items-center gap-6 text-4xl">
          <img
            className="logo"
            data-ground={logo.needs_ground}
            src={linkTo(logoFiles(logo.picture).logo)}
            alt="The logo"
          />
          <img
            className="size-14 shrink-0 rounded-xl border border-line"
            src={linkTo(logoFiles(logo.picture).icon)}
            alt="The icon"
          />
        </div>
      )}
      <div className="flex flex-wrap gap-2">
        <FileButton
          accept={PICTURE_TYPES}
          ref={chooser}
          label={logo ? 'Replace logo' : 'Choose logo'}
          onFile={(file) => void change.run(file)}
        />
        {logo && (
          <button type="button" className="button" onClick={() => void change.run(null)}>
            Remove logo
          </button>
        )}
      </div>
      <p className="mt-1 text-sm text-muted">{hintFor(logo)}</p>
      <p aria-live="polite" className="text-sm font-semibold">
        {change.isBusy ? 'Saving the logo…' : outcome}
      </p>
      <Problem failure={change.failure} />
    </fieldset>
  );
}
