import { randomBytes } from 'node:crypto';
import type { DraftAddress } from '../../api/records/draft.ts';
import { PrivateTable } from '../db/table.ts';

const TOKEN_BYTES = 16;

/** The schema's triggers withdraw a link when its draft goes to the trash, by whatever way. */
export class PrivateLinks extends PrivateTable {
  tokenOf({ kind, id }: DraftAddress): string | undefined {
    const sql = 'SELECT token FROM private_links WHERE kind = ? AND id = ?';
    return this.db.get<{ token: string }>(sql, kind, id)?.token;
  }

  addressOf(token: string): DraftAddress | undefined {
    return this.db.get<DraftAddress>('SELECT kind, id FROM private_links WHERE token = ?', token);
  }

  /** One that it has stays, so a request that is sent twice breaks no link. */
  add({ kind, id }: DraftAddress): void {
    // Hex, as messengers leave a last dash or underscore out of a link.
    const token = randomBytes(TOKEN_BYTES).toString('hex');
    this.db.run('INSERT OR IGNORE INTO private_links VALUES (?, ?, ?)', token, kind, id);
  }

  withdraw({ kind, id }: DraftAddress): void {
    this.db.run('DELETE FROM private_links WHERE kind = ? AND id = ?', kind, id);
  }
}
