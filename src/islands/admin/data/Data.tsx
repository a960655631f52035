import type { ReactNode } from 'react';
import { addressOf } from '../../../api/client.ts';
import { apiBase } from '../../../site/paths.ts';
import { Part, Screen } from '../ui/Screen.tsx';
import { Backups } from './Backups.tsx';
import { ImportFile } from './ImportFile.tsx';
import { ImportHistory } from './ImportHistory.tsx';

export default function Data(): ReactNode {
  return (
    <Screen title="Data">
      <ImportFile />
      <ImportHistory />
      <Part
        title="Export"
        about="The CSV opens in Excel. The JSON is the whole archive, with drafts but no pictures. Both import again."
      >
        <div className="flex flex-wrap gap-2">
          <a className="button" download href={apiBase() + addressOf('exportMatches')}>
            Matches as CSV
          </a>
          <a className="button" download href={apiBase() + addressOf('exportArchive')}>
            Archive as JSON
          </a>
        </div>
      </Part>
      <Backups />
    </Screen>
  );
}
