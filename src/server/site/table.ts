import type { SignupForm } from '../../api/records/signup-form.ts';
import type { LogoRecord, SiteSettings } from '../../api/records/site.ts';
import type { VenueDays } from '../../api/records/snapshot.ts';
import { LoggedTable } from '../db/table.ts';

interface SiteRow extends Omit<SiteSettings, 'social_links' | 'accent' | 'logo' | 'signup_form'> {
  signup_form: string | null;
  social_links: string;
  accent: string | null;
  logo: string | null;
}

export class Site extends LoggedTable {
  get(): SiteSettings {
    const sql = `SELECT name, byline, about, contact, signup_url, social_links, pinned_tourn_id,
      current_tourn_id, accent, logo, signup_form FROM site`;
    const { accent, logo, signup_form, ...row } = this.db.one<SiteRow>(sql);
    return {
      ...row,
      social_links: JSON.parse(row.social_links) as string[],
      ...(signup_form && { signup_form: JSON.parse(signup_form) as SignupForm }),
      ...(accent && { accent }),
      ...(logo && { logo: JSON.parse(logo) as LogoRecord }),
    };
  }

  venueDays(): VenueDays {
    return JSON.parse(this.db.one<{ days: string }>('SELECT venue_days AS days FROM site').days);
  }

  putVenueDays(days: VenueDays): void {
    this.changes.touch('site', 'site');
    this.db.run('UPDATE site SET venue_days = ?', JSON.stringify(days));
  }

  listsAheadFrom(): string | null {
    return this.db.one<{ day: string | null }>('SELECT lists_ahead_from AS day FROM site').day;
  }

  putListsAheadFrom(day: string | null): void {
    this.changes.touch('site', 'site');
    this.db.run('UPDATE site SET lists_ahead_from = ?', day);
  }

  idBase(): string | null {
    return this.db.one<{ base: string | null }>('SELECT id_base AS base FROM site').base;
  }

  putIdBase(base: string): void {
    this.changes.touch('site', 'site');
    this.db.run('UPDATE site SET id_base = ?', base);
  }

  put(settings: SiteSettings): void {
    this.changes.touch('site', 'site');
    this.db.run(
      `UPDATE site SET name = :name, byline = :byline, about = :about, contact = :contact,
         signup_url = :signup_url, social_links = :social_links, accent = :accent, logo = :logo,
         signup_form = :signup_form,
         pinned_tourn_id = :pinned_tourn_id, current_tourn_id = :current_tourn_id`,
      {
        ...settings,
        social_links: JSON.stringify(settings.social_links),
        signup_form: settings.signup_form ? JSON.stringify(settings.signup_form) : null,
        accent: settings.accent ?? null,
        logo: settings.logo ? JSON.stringify(settings.logo) : null,
      },
    );
  }
}
