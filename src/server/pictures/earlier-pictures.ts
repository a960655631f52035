import type { EarlierPicture, PictureHolder } from '../../api/records/earlier-picture.ts';
import type { PictureRecord } from '../../api/records/picture.ts';
import { PrivateTable } from '../db/table.ts';

/** For each record. An older one is let go, so that its files can be deleted in time. */
const KEPT_PICTURES = 10;

type Row = Omit<EarlierPicture, 'credit' | 'focus'> & { credit: string; focus: string | null };

const BELONGS_TO = `(?1 IS NULL OR id_name = ?1) AND (?2 IS NULL OR tourn_id = ?2)
  AND (?3 IS NULL OR article_id = ?3) AND (?4 IS NULL OR match_id = ?4)`;

function valuesOf(holder: PictureHolder): (string | number | null)[] {
  return [holder.id_name, holder.tourn_id, holder.article_id, holder.match_id].map(
    (id) => id ?? null,
  );
}

function toRecord(row: Row): EarlierPicture {
  return {
    ...row,
    credit: JSON.parse(row.credit) as EarlierPicture['credit'],
    focus: JSON.parse(row.focus ?? 'null') as EarlierPicture['focus'],
  };
}

/** The pictures that were removed or replaced, each with the words that belonged to it. */
export class EarlierPictures extends PrivateTable {
  get(id: number): EarlierPicture | undefined {
    const row = this.db.get<Row>('SELECT * FROM earlier_pictures WHERE id = ?', id);
    return row && toRecord(row);
  }

  newestFirst(holder: PictureHolder): EarlierPicture[] {
    const sql = `SELECT * FROM earlier_pictures WHERE ${BELONGS_TO} ORDER BY id DESC`;
    return this.db.all<Row>(sql, ...valuesOf(holder)).map(toRecord);
  }

  add(holder: PictureHolder, { picture, caption, credit, focus }: PictureRecord, at: string): void {
    this.db.run(
      `INSERT INTO earlier_pictures (id_name, tourn_id, article_id, match_id, picture, caption,
        credit, focus, replaced_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
      ...valuesOf(holder),
      picture,
      caption,
      JSON.stringify(credit),
      focus && JSON.stringify(focus),
      at,
    );
    for (const { id } of this.newestFirst(holder).slice(KEPT_PICTURES)) this.remove(id);
  }

  remove(id: number): void {
    this.db.run('DELETE FROM earlier_pictures WHERE id = ?', id);
  }

  changePlayer(from: string, to: string): void {
    this.db.run('UPDATE earlier_pictures SET id_name = ? WHERE id_name = ?', to, from);
  }
}
