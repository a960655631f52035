import type { FirstRun } from '../../api/records/first-run.ts';
import { PrivateTable } from '../db/table.ts';

/** Has a row from a new folder's first start until the owner has been through the screen. */
export class PendingFirstRun extends PrivateTable {
  get(): FirstRun {
    const row = this.db.get<{ id: number | null }>(`SELECT imports.id FROM first_run
      LEFT JOIN imports ON imports.id = starter_import_id AND undo IS NULL`);
    return { is_pending: row !== undefined, starter_import_id: row?.id ?? null };
  }

  begin(starterImportId: number | null): void {
    this.db.run('INSERT INTO first_run VALUES (1, ?)', starterImportId);
  }

  end(): void {
    this.db.run('DELETE FROM first_run');
  }
}
