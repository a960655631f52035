import type { Handlers } from '../../http/handler.ts';
import { inWorker } from '../../in-worker.ts';
import type { Services } from '../../services.ts';
import type { ExportKind } from './export-bytes.ts';

const MEDIA_TYPES = { csv: 'text/csv; charset=utf-8', json: 'application/json' };

export function exportHandlers({ store }: Services): Handlers<'exports'> {
  const download = async (name: string, kind: ExportKind): Promise<Response> =>
    new Response(
      await inWorker<Uint8Array<ArrayBuffer>>(
        import.meta,
        'worker',
        { dataDir: store.dataDir, kind },
        store,
      ),
      {
        headers: {
          'content-type': MEDIA_TYPES[kind],
          'content-disposition': `attachment; filename="${name}-${store.now().slice(0, 10)}.${kind}"`,
          'cache-control': 'no-store',
        },
      },
    );
  return {
    exportMatches: () => download('matches', 'csv'),
    exportArchive: () => download('archive', 'json'),
  };
}
