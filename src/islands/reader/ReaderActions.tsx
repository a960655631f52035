import { memo, useEffect, useRef, useState, type ReactNode } from 'react';
import { INTENT_READY } from '../intent-events.ts';
import { useCorrection } from './use-correction.tsx';
import { useShare } from './use-share.tsx';

/** Built pages hold only the two buttons, which are the same for every match. */
function ReaderActions(): ReactNode {
  const [showing, setShowing] = useState<'share' | 'correction' | null>(null);
  const { share, outcome } = useShare();
  const { prepare, form } = useCorrection();
  const root = useRef<HTMLDivElement>(null);
  const isCorrecting = showing === 'correction';

  useEffect(() => {
    // A click replayed within an effect would reach React in the middle of its work.
    setTimeout(() => root.current?.dispatchEvent(new Event(INTENT_READY, { bubbles: true })));
  }, []);

  function startSharing(): void {
    setShowing('share');
    share();
  }

  function toggleCorrection(): void {
    setShowing(isCorrecting ? null : 'correction');
    if (!isCorrecting) prepare();
  }

  return (
    <>
      <div className="reader-actions" ref={root}>
        <button className="action" onClick={startSharing}>
          Share
        </button>
        <button className="action" aria-expanded={isCorrecting} onClick={toggleCorrection}>
          Suggest a correction
        </button>
      </div>
      {showing === 'share' && outcome}
      {isCorrecting && form}
    </>
  );
}

export default memo(ReaderActions);
