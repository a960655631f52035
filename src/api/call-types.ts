import type { z } from 'zod';
import type { CallName, Calls } from './calls.ts';

export type Output<Name extends CallName> = z.output<Calls[Name]['output']>;

/** A part of a request as the caller sends it (`input`), or as it is once checked (`output`). */
type Part<Name extends CallName, Key extends 'params' | 'input', Side extends 'input' | 'output'> =
  Calls[Name] extends Record<Key, infer Schema extends z.ZodType>
    ? Side extends 'input'
      ? z.input<Schema>
      : z.output<Schema>
    : undefined;

export type Params<Name extends CallName> = Part<Name, 'params', 'output'>;
export type Input<Name extends CallName> = Calls[Name] extends { fileBytes: number }
  ? Calls[Name] extends { isStreamed: true }
    ? AsyncIterable<Uint8Array>
    : Uint8Array
  : Part<Name, 'input', 'output'>;

export type SentParams<Name extends CallName> = Part<Name, 'params', 'input'>;
export type SentInput<Name extends CallName> = Calls[Name] extends { fileBytes: number }
  ? Blob | string
  : Part<Name, 'input', 'input'>;
