import { z } from 'zod';
import { byName, maxOf, textsAfterSave } from '../../../api/fields/field.ts';
import {
  MATCH_FIELDS,
  MATCH_MARKDOWN,
  MATCH_TEXTS,
  type MatchText,
} from '../../../api/fields/match.ts';
import { clearable, line, prose, recordId } from '../../../api/fields/values.ts';
import { LIMITS } from '../../../api/limits.ts';
import { articleInput } from '../../../api/records/article.ts';
import { leadRecord } from '../../../api/records/lead.ts';
import { matchInput, matchRecord, type MatchRecord } from '../../../api/records/match.ts';
import { correctionInput } from '../../../api/records/message.ts';
import { noteRecord } from '../../../api/records/note.ts';
import { playerInput, wholeRecord } from '../../../api/records/player.ts';
import { rankingInput } from '../../../api/records/ranking.ts';
import { signupForm } from '../../../api/records/signup-form.ts';
import { siteInput } from '../../../api/records/site.ts';
import { statementsInput } from '../../../api/records/statement.ts';
import { tournamentInput } from '../../../api/records/tournament.ts';
import { slugify } from '../../../squash/text/slug.ts';
import { storedZone } from '../table/cells.ts';
import { exportDetails } from './export-details.ts';

/*
 * The records of a JSON export, as any release wrote them. Each is read as the API's input for it,
 * with what no save may set. Only the limits that stored records have outgrown are lifted.
 */

const details = exportDetails.shape;
const instant = z.iso.datetime();
const count = z.int().min(0).max(999);
const markdown = prose(LIMITS.writeUpCharacters);
const slug = line().refine(
  (id) => slugify(id) === id,
  'expected lowercase words joined by hyphens',
);
const picture = z.string().nullish();

export const exportedSite = siteInput.extend({
  about: markdown.optional(),
  contact: markdown.optional(),
  lead: leadRecord.extend({ until: instant }).optional(),
  signup_form: signupForm.optional(),
  logo: z.object({ picture }).nullish(),
});

const player = playerInput.omit({ picture_credit: true, request_id: true }).extend({
  id_name: line().min(1),
  name: playerInput.shape.name.unwrap(),
  gender: playerInput.shape.gender.unwrap(),
  aliases: z.array(line()).default([]),
  picture,
  earlier_records: z
    .array(
      z.object({ opponent: line(), wins: count, losses: count, whole: wholeRecord.optional() }),
    )
    .default([]),
  former_ids: z.array(slug).default([]),
});

const tournament = details.tournament
  .unwrap()
  .omit({ request_id: true })
  .extend({
    tourn_id: recordId,
    name: tournamentInput.shape.name.unwrap(),
    end_date: tournamentInput.shape.end_date.unwrap(),
    time_zone: clearable(line().refine((zone) => storedZone.read(zone), 'expected a time zone')),
    picture,
  });

const statement = details.statements.unwrap().element.extend({ id: recordId.optional() });

const match = matchInput
  .extend({
    ...byName(MATCH_MARKDOWN, (name) => clearable(prose(maxOf(MATCH_FIELDS[name])))),
    ...details.history.unwrap().pick({ pick: true, pick_log: true, written_at: true }).shape,
    ...matchRecord.pick({ draw: true, date_known: true, schedule: true, draft: true }).shape,
    id: recordId,
    version: recordId,
    from_draw: z.boolean().optional(),
    lead_picture: z.object({}).optional(),
    deleted_at: instant.optional(),
    statements: z.array(statement).max(LIMITS.statementsPerMatch).default([]),
    hidden_facts: z.array(line(500)).default([]),
    earlier_write_ups: z.array(z.object({ summary: markdown, replaced_at: instant })).default([]),
  })
  .required({ tourn_id: true, rndName: true, id_name_one: true, id_name_two: true })
  .transform(({ result, lead_picture, ...fields }) => ({
    hasPicture: lead_picture !== undefined,
    ...(fields as Omit<typeof fields, MatchText>),
    ...textsAfterSave<MatchText, MatchRecord>(MATCH_FIELDS, MATCH_TEXTS, fields, undefined),
    from_draw: fields.from_draw ?? false,
    result: result ? { ...result, score: result.score ?? '' } : null,
  }));

const article = details.article
  .unwrap()
  .shape.head.unwrap()
  .omit({ parts: true, tournaments: true })
  .extend({ id: recordId, body: markdown, picture })
  .refine(({ draft, published_at }) => draft || published_at, {
    path: ['published_at'],
    error: 'expected the moment when it went out, as it is no draft',
  });

const formerName = z.object({
  name: line().min(1),
  id_name: line().optional(),
  tourn_id: recordId.optional(),
});

const inTrash = <Read extends { deleted_at?: string | undefined }>(
  schema: z.ZodType<Read>,
): z.ZodType<Read> =>
  schema.refine(({ deleted_at }) => deleted_at, {
    path: ['deleted_at'],
    error: 'expected the moment when it was deleted',
  });

const matchAsSent = matchInput.extend({
  statements: z.array(statementsInput.shape.statements.element).optional(),
});

/** Each list: what its records are called, how they are read, and what an edited one must pass too. */
export const EXPORTED_LISTS = {
  players: { noun: 'player', schema: player, asSent: playerInput },
  tournaments: { noun: 'tournament', schema: tournament, asSent: tournamentInput },
  matches: { noun: 'match', schema: match, asSent: matchAsSent },
  trash: { noun: 'match', schema: inTrash(match), asSent: matchAsSent },
  rankings: { noun: 'ranking list', schema: rankingInput },
  articles: { noun: 'article', schema: article, asSent: articleInput },
  article_trash: { noun: 'article', schema: inTrash(article), asSent: articleInput },
  former_names: { noun: 'former name', schema: formerName },
  notes: { noun: 'note', schema: noteRecord.extend({ line: markdown }) },
  corrections: { noun: 'correction', schema: correctionInput.extend({ created_at: instant }) },
} satisfies Record<string, { noun: string; schema: z.ZodType; asSent?: z.ZodType }>;

export type ListName = keyof typeof EXPORTED_LISTS;

export interface Lined<Record> {
  line: number;
  record: Record;
}

export type Exported<Name extends ListName> = z.output<(typeof EXPORTED_LISTS)[Name]['schema']>;

export type ExportedArchive = { [Name in ListName]: Lined<Exported<Name>>[] } & {
  site: Lined<z.output<typeof exportedSite>>[];
  erasedPicks: number;
  /** Whether it differs from what was written, so that the rules for new input apply. */
  isEdited: boolean;
};
