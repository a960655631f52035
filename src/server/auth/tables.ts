import { PrivateTable } from '../db/table.ts';

export class Owner extends PrivateTable {
  passwordHash(): string | undefined {
    return this.db.get<{ password_hash: string }>('SELECT password_hash FROM owner')?.password_hash;
  }

  replacedSettingHash(): string | undefined {
    const sql = 'SELECT replaced_setting_hash AS hash FROM owner';
    return this.db.get<{ hash: string | null }>(sql)?.hash ?? undefined;
  }

  setPasswordHash(hash: string, replacedSettingHash: string | null = null): void {
    this.db.run('INSERT OR REPLACE INTO owner VALUES (1, ?, ?)', hash, replacedSettingHash);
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
