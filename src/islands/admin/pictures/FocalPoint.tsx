import {
  useId,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
} from 'react';
import type { ApiError } from '../../../api/errors.ts';
import type { Focus } from '../../../squash/picture.ts';
import { failureOf } from '../../../stores/api.ts';
import { cropPosition } from '../../../views/pictures/crop-position.ts';
import { Problem } from '../ui/Problem.tsx';

const STEP = 10;
const MOVES: Partial<Record<string, Focus>> = {
  ArrowLeft: { x: -STEP, y: 0 },
  ArrowRight: { x: STEP, y: 0 },
  ArrowUp: { x: 0, y: -STEP },
  ArrowDown: { x: 0, y: STEP },
};

const within = (percent: number): number => Math.round(Math.min(100, Math.max(0, percent)));

interface Props {
  src: string;
  alt: string;
  stored: Focus;
  /** The classes of each frame that pages crop it to. */
  frames: string[];
  save: (focus: Focus) => Promise<unknown>;
}

/** The whole picture, with the point that every crop keeps, beside those crops. */
export function FocalPoint({ src, alt, stored, frames, save }: Props): ReactNode {
  const [unsaved, setUnsaved] = useState<Focus | null>(null);
  const [failure, setFailure] = useState<ApiError | null>(null);
  const lastSave = useRef<Promise<unknown>>(Promise.resolve());
  const hintId = useId();
  const { x, y } = unsaved ?? stored;
  const crop = cropPosition({ x, y });

  /** One after another, so that the last point chosen is the one that stays. */
  function keep(focus: Focus): void {
    setUnsaved(focus);
    setFailure(null);
    lastSave.current = lastSave.current
      .then(() => save(focus))
      .catch((thrown: unknown) => setFailure(failureOf(thrown)))
      .then(() => setUnsaved((latest) => (latest === focus ? null : latest)));
  }
  function tap({ detail, currentTarget, clientX, clientY }: MouseEvent): void {
    // Enter and the space bar click too, but nowhere in particular.
    if (detail === 0) return;
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    keep({
      x: within((100 * (clientX - left)) / width),
      y: within((100 * (clientY - top)) / height),
    });
  }
  function move(event: KeyboardEvent): void {
    const by = MOVES[event.key];
    if (!by) return;
    event.preventDefault();
    const next = { x: within(x + by.x), y: within(y + by.y) };
    if (next.x !== x || next.y !== y) keep(next);
  }

  return (
    <div className="mb-3">
      <div className="flex flex-wrap items-start gap-3">
        <button
          type="button"
          aria-label="Focal point"
          aria-describedby={hintId}
          className="relative cursor-crosshair"
          onClick={tap}
          onKeyDown={move}
        >
          <img src={src} alt={alt} draggable={false} className="max-h-64 min-h-11 bg-court" />
          <span
            className="absolute size-6 -translate-1/2 rounded-full border-2 border-white bg-black/30 ring-2 ring-black"
            style={{ left: `${x}%`, top: `${y}%` }}
          />
        </button>
        <div className="flex gap-2">
          {frames.map((frame) => (
            <img
              key={frame}
              src={src}
              alt=""
              className={`h-16 object-cover ${frame}`}
              style={{ objectPosition: `${crop.x}% ${crop.y}%` }}
            />
          ))}
        </div>
      </div>
      <p id={hintId} className="mt-2 text-sm text-muted">
        Tap what every crop must keep, or use the arrow keys.{' '}
        <span aria-live="polite">
          It is {x}% across and {y}% down.
        </span>
      </p>
      <Problem failure={failure} />
    </div>
  );
}
