import type { Context } from 'hono';
import type { Input, Output, Params } from '../../api/call-types.ts';
import type { CallName, Features } from '../../api/calls.ts';
import type { Saved } from '../db/saved.ts';

/** A request that has passed its call's guards and schemas. */
export interface CheckedRequest<Name extends CallName> {
  params: Params<Name>;
  input: Input<Name>;
  isOwner: boolean;
  /** The caller is a visitor and publishing is held, so only the live release may be told. */
  isHeld: boolean;
  c: Context;
}

/** A record to send as JSON, or a reply that is ready made. */
type Answer<Name extends CallName> = Output<Name> | Response;

export type Handler<Name extends CallName> = (
  request: CheckedRequest<Name>,
) => Answer<Name> | Promise<Answer<Name>>;

/** One for each call that the feature declares in `api/calls/`. */
export type Handlers<Feature extends keyof Features> = {
  [Name in keyof Features[Feature] & CallName]: Handler<Name>;
};

/** The saved record, answered with 201 if it is new. */
export function answerSaved<Record>(c: Context, { record, change }: Saved<Record>): Record {
  if (change === 'added') c.status(201);
  return record;
}
