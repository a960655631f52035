import type { ImportOptions, ImportProblem } from '../../../api/records/import.ts';
import type { PlayerRecord } from '../../../api/records/player.ts';
import type { Store } from '../../db/store.ts';
import { PlayerDirectory } from '../resolve/players.ts';
import type { Place } from '../rows/incoming.ts';
import { RowsRefused } from '../rows/refusal.ts';
import type { SavedRow } from './planned-rows.ts';
import { Questions } from './questions.ts';

/** A table and a wiki state each fact in a place of its own. Text has to be made out. */
export type SourceKind = 'table' | 'text' | 'sheet' | 'ranking' | 'wiki' | 'export' | 'blog';

/** What a reader is given beside its file. */
export type ReadOptions = ImportOptions & { questions: Questions };

/**
 * What one import or paste would do: its changes, its notes and its questions. The changes are
 * made in the store as they are planned, in a transaction that `applyPlan` keeps or rolls back.
 */
export class Plan {
  readonly store: Store;
  readonly source: SourceKind;
  readonly options: ReadOptions;
  readonly questions: Questions;
  /** The matches saved so far, each with the row that it came from. */
  readonly rows: SavedRow[] = [];
  /** By id, the players whom matches and draws have added, each where first named. */
  readonly newPlayers = new Map<string, Place & { player: PlayerRecord }>();
  /** What deserves a look, but does not stop the save. */
  readonly notes: ImportProblem[] = [];
  /** By line, why `skip_bad_rows` leaves it out. */
  readonly faults: Map<number, string[]>;
  /** Whether a table's row was understood as no match, such as a bye. */
  hasMatchlessRows = false;
  #players: PlayerDirectory | undefined;

  constructor(store: Store, source: SourceKind, options: ImportOptions = {}, earlier?: Plan) {
    this.store = store;
    this.source = source;
    this.questions = earlier?.questions ?? new Questions(options.choices);
    this.options = { ...options, questions: this.questions };
    this.faults = earlier?.faults ?? new Map<number, string[]>();
  }

  get players(): PlayerDirectory {
    return (this.#players ??= new PlayerDirectory(this.store));
  }

  /** Whether the rows were made out from pasted text, where a table or a wiki states them. */
  get isText(): boolean {
    return this.source === 'text';
  }

  /** A plan with the same answers and players, whose questions go unheard. */
  trial(): Plan {
    const trial = new Plan(this.store, this.source, this.options);
    trial.#players = this.players;
    return trial;
  }

  /** Without the rows that are skipped, by an answer or as bad. */
  kept<Row extends { line: number; part?: unknown }>(rows: Row[]): Row[] {
    return rows.filter(
      ({ line, part }) =>
        !this.faults.has(line) &&
        !this.questions.isSkipped({ line, part: typeof part === 'number' ? part : undefined }),
    );
  }

  /** Refuses the file for these rows, unless bad rows are to be skipped. */
  leaveOut(faults: ImportProblem[]): void {
    if (faults.length > 0 && !this.options.skip_bad_rows) throw new RowsRefused(faults);
    for (const { line, message } of faults) {
      this.faults.set(line, [...new Set(this.faults.get(line)).add(message)]);
    }
  }
}
