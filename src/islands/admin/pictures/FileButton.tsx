import { useRef, type ChangeEvent, type ReactNode, type Ref } from 'react';

/** Naming the types makes an iPhone hand over a JPEG in place of a HEIC. */
const PICTURE_TYPES = 'image/jpeg,image/png,image/webp,image/avif,image/gif,image/tiff';

interface Props {
  label: string;
  /** Opens the camera, and is offered only on a touch screen. */
  isCamera?: boolean;
  onFile: (file: File) => void;
  ref?: Ref<HTMLButtonElement>;
}

export function FileButton({ label, isCamera, onFile, ref }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);

  function take({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (file) onFile(file);
    // Or choosing the same file after a failure would do nothing.
    target.value = '';
  }

  return (
    <span className={isCamera ? 'not-pointer-coarse:hidden' : undefined}>
      <button ref={ref} type="button" className="button" onClick={() => input.current?.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept={isCamera ? 'image/*' : PICTURE_TYPES}
        capture={isCamera ? 'environment' : undefined}
        onChange={take}
      />
    </span>
  );
}
