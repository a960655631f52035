import pLimit from 'p-limit';
import { Articles } from '../articles/table.ts';
import { Owner, Sessions } from '../auth/tables.ts';
import type { Clock } from '../clock.ts';
import { PendingFirstRun } from '../first-run/table.ts';
import { Rows } from '../history/rows.ts';
import { History } from '../history/tables.ts';
import { FormerNames } from '../intake/resolve/former-names.ts';
import { RecordState } from '../matches/record-state.ts';
import { Matches } from '../matches/table.ts';
import { Corrections, ErrorLog } from '../messages/tables.ts';
import { Notes } from '../notes/table.ts';
import { ChosenLead } from '../lead/table.ts';
import { EarlierPictures } from '../pictures/earlier-pictures.ts';
import { Players } from '../players/table.ts';
import { PrivateLinks } from '../private-links/table.ts';
import { Rankings } from '../rankings/table.ts';
import { References } from '../references/match-references.ts';
import { StoredTexts } from '../references/stored-texts.ts';
import { Site } from '../site/table.ts';
import { AmendmentLog } from '../snapshot/amendments.ts';
import { Listings } from '../snapshot/listings.ts';
import { HiddenFacts, Statements } from '../statements/tables.ts';
import { turnCalendar } from '../tournaments/calendar.ts';
import { InferredFacts, Tournaments } from '../tournaments/tables.ts';
import { TypingCopies } from '../typing/table.ts';
import { FollowedPages } from '../wiki/table.ts';
import { EarlierWriteUps, WriteUpChecks } from '../write-ups/tables.ts';
import { Additions } from './additions.ts';
import { ChangeLog } from './change-log.ts';
import type { Database } from './database.ts';

/** Stores what follows from a transaction's writes, as its last step. */
type FollowUp = (store: Store) => void;

type ChangeListener = (revision: number) => void;

/** The archive on disk: its tables, its revision and the order of its writes. */
export class Store {
  readonly dataDir: string;
  readonly clock: Clock;
  /** Whether opening it created the database. */
  readonly isNew: boolean;
  /** Random, and kept by a backup. It says whose a deploy target or a place of copies is. */
  readonly archiveId: string;

  readonly changes: ChangeLog;
  readonly amendments: AmendmentLog;
  readonly site: Site;
  readonly players: Players;
  readonly tournaments: Tournaments;
  readonly matches: Matches;
  readonly articles: Articles;
  readonly chosenLead: ChosenLead;
  readonly rankings: Rankings;
  readonly recordState: RecordState;
  readonly listings: Listings;
  readonly statements: Statements;
  readonly hiddenFacts: HiddenFacts;
  readonly formerNames: FormerNames;
  readonly inferredFacts: InferredFacts;
  readonly earlierWriteUps: EarlierWriteUps;
  readonly writeUpChecks: WriteUpChecks;
  readonly notes: Notes;
  readonly typingCopies: TypingCopies;
  readonly privateLinks: PrivateLinks;
  readonly followedPages: FollowedPages;
  readonly history: History;
  readonly rows: Rows;
  readonly references: References;
  readonly texts: StoredTexts;
  readonly earlierPictures: EarlierPictures;
  readonly additions: Additions;
  readonly firstRun: PendingFirstRun;
  readonly owner: Owner;
  readonly sessions: Sessions;
  readonly corrections: Corrections;
  readonly errorLog: ErrorLog;

  readonly #db: Database;
  readonly #followUp: FollowUp;
  readonly #listeners = new Set<ChangeListener>();
  #endOfTurn: (() => Promise<void>) | undefined;
  #announcedRevision: number;
  readonly #inTurn = pLimit(1);

  constructor(db: Database, dataDir: string, clock: Clock, followUp: FollowUp) {
    this.#db = db;
    this.#followUp = followUp;
    this.dataDir = dataDir;
    this.clock = clock;
    this.isNew = db.isNew;
    this.archiveId = db.one<{ id: string }>('SELECT archive_id AS id FROM identity').id;
    this.changes = new ChangeLog(db);
    this.amendments = new AmendmentLog(db, this.changes, clock);
    this.site = new Site(db, this.changes);
    this.players = new Players(db, this.changes);
    this.tournaments = new Tournaments(db, this.changes, this.amendments);
    this.matches = new Matches(db, this.changes, this.amendments, clock);
    this.articles = new Articles(db, this.changes);
    this.chosenLead = new ChosenLead(db, this.changes);
    this.rankings = new Rankings(db, this.changes);
    this.recordState = new RecordState(db, this.changes);
    this.listings = new Listings(db, this.changes);
    this.statements = new Statements(db, this.changes);
    this.hiddenFacts = new HiddenFacts(db, this.changes);
    this.formerNames = new FormerNames(db);
    this.inferredFacts = new InferredFacts(db);
    this.earlierWriteUps = new EarlierWriteUps(db);
    this.writeUpChecks = new WriteUpChecks(db);
    this.notes = new Notes(db);
    this.typingCopies = new TypingCopies(db);
    this.privateLinks = new PrivateLinks(db);
    this.followedPages = new FollowedPages(db);
    this.history = new History(db);
    this.rows = new Rows(db);
    this.references = new References(db);
    this.texts = new StoredTexts(db, this.changes);
    this.earlierPictures = new EarlierPictures(db);
    this.additions = new Additions(db);
    this.firstRun = new PendingFirstRun(db);
    this.owner = new Owner(db);
    this.sessions = new Sessions(db);
    this.corrections = new Corrections(db);
    this.errorLog = new ErrorLog(db);
    this.#announcedRevision = this.revision();
  }

  revision(): number {
    return this.changes.revision();
  }

  /** The present moment as an ISO instant. */
  now(): string {
    return this.clock().toISOString();
  }

  /** Gives a function that stops the listening. */
  onChange(listener: ChangeListener): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Refuses if the data folder has been moved, removed or replaced since it was opened. */
  requireInPlace(): void {
    this.#db.requireInPlace();
  }

  /** Several reads at one revision, even if another connection commits meanwhile. */
  read<T>(work: () => T): T {
    return this.#db.transaction('DEFERRED', work);
  }

  /** All or nothing: throwing rolls back. An inner call joins the outer. A server uses `write`. */
  transaction<T>(work: () => T): T {
    if (this.#db.inTransaction) return work();
    this.requireInPlace();
    try {
      return this.#db.transaction('IMMEDIATE', () => {
        const outcome = work();
        this.#followUp(this);
        this.listings.renew();
        if (this.changes.hasTouched('tournament') || this.changes.hasTouched('ranking'))
          turnCalendar(this);
        return outcome;
      });
    } finally {
      this.changes.endTransaction();
    }
  }

  /**
   * Runs the work when all work queued before it has ended. A worker that holds the write lock
   * runs in here, so other writes wait their turn instead of blocking the event loop in SQLite.
   * The work must not itself call `exclusive` or `write`.
   */
  exclusive<T>(work: () => T | Promise<T>): Promise<T> {
    return this.#inTurn(() =>
      Promise.resolve()
        .then(work)
        .finally(() => this.#endOfTurn?.())
        .finally(() => this.#announce()),
    );
  }

  /** Sets the work that ends every turn, before listeners hear of it. It must not throw. */
  afterEachTurn(work: () => Promise<void>): void {
    this.#endOfTurn = work;
  }

  /** A transaction, in its turn. */
  write<T>(work: () => T): Promise<T> {
    return this.exclusive(() => this.transaction(work));
  }

  close(): void {
    this.#listeners.clear();
    this.#endOfTurn = undefined;
    this.#db.close();
  }

  #announce(): void {
    const revision = this.revision();
    if (revision === this.#announcedRevision) return;
    this.#announcedRevision = revision;
    for (const listener of this.#listeners) listener(revision);
  }
}
