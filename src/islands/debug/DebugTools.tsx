import type { ReactNode } from 'react';
import { Channels } from './Channels.tsx';
import stylesheet from './debug.css?url';
import { ErrorLog } from './ErrorLog.tsx';
import { Readings } from './Readings.tsx';

/** What the debug page and the panel above the content both show. */
export function DebugTools(): ReactNode {
  return (
    <div className="debug">
      <link rel="stylesheet" href={stylesheet} precedence="default" />
      <Readings />
      <Channels />
      <ErrorLog />
    </div>
  );
}
