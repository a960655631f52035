import { PrivateTable } from '../db/table.ts';

export class Owner extends PrivateTable {
  passwordHash(): string | undefined {
    return this.db.get<{ password_hash: string }>('SELECT password_hash FROM owner')?.password_hash;
  }

  setPasswordHash(hash: string): void {
    this.db.run('INSERT OR REPLACE INTO owner (id, password_hash) VALUES (1, ?)', hash);
  }
}

export class Sessions extends PrivateTable {
  holds(tokenHash: string, now: string): boolean {
    const sql = 'SELECT 1 FROM sessions WHERE token_hash = ? AND expires_at > ?';
    return this.db.get(sql, tokenHash, now) !== undefined;
  }

  add(tokenHash: string, expiresAt: string): void {
    this.db.run(
      'INSERT INTO sessions (token_hash, expires_at) VALUES (?, ?)',
      tokenHash,
      expiresAt,
    );
  }

  remove(tokenHash: string): void {
    this.db.run('DELETE FROM sessions WHERE token_hash = ?', tokenHash);
  }

  removeExpired(now: string): void {
    this.db.run('DELETE FROM sessions WHERE expires_at <= ?', now);
  }

  removeAllBut(tokenHash: string | undefined): void {
    this.db.run('DELETE FROM sessions WHERE token_hash IS NOT ?', tokenHash ?? null);
  }
}
