/** What a line says beside its message. An `Error` is given with its stack and causes. */
export type LogFields = Record<string, unknown>;

type Level = 'info' | 'warn' | 'error';

export type Logger = Record<Level, (message: string, fields?: LogFields) => void>;

interface LogOutput {
  isTTY?: boolean;
  write(line: string): unknown;
}

const HIDDEN = '[hidden]';
const LONGEST_TEXT = 4000;
const SECRET_FIELD = /password|key$|cookie|authori[sz]ation|token|secret/i;
/** A bearer key, an address's query, and the password in an address. */
const SECRET_TEXT = /(?<=Bearer )\S+|(?<=\S\?)[\w%.-]+=[^\s"']*|(?<=:\/\/)[^\s/@]+(?=@)/g;
/** What could end a line, steer a terminal or reverse the text. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

function withoutSecrets(name: string, value: unknown): unknown {
  if (SECRET_FIELD.test(name)) return HIDDEN;
  if (typeof value === 'string') return value.slice(0, LONGEST_TEXT).replace(SECRET_TEXT, HIDDEN);
  if (!(value instanceof Error)) return value;
  const { message, code, stack, cause } = value as NodeJS.ErrnoException;
  return { message, code, stack, cause };
}

const escape = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

function inWords(json: string): string {
  const { time, level, message, ...fields } = JSON.parse(json);
  const pairs = Object.entries(fields).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  return [time.slice(11, 19), level.padEnd(5), message, ...pairs].join(' ');
}

/** Writes one line an event: a JSON object, or plain words on a terminal. */
export function createLogger(output: LogOutput): Logger {
  const at = (level: Level): Logger[Level] => {
    return (message, fields) => {
      const heading = { time: new Date().toISOString(), level, message };
      // The heading comes first, and no field replaces it.
      const json = JSON.stringify({ ...heading, ...fields, ...heading }, withoutSecrets);
      output.write(`${(output.isTTY ? inWords(json) : json).replace(UNPRINTABLE, escape)}\n`);
    };
  };
  return { info: at('info'), warn: at('warn'), error: at('error') };
}

/** Standard output is kept for the few plain lines that programs read. */
export const log = createLogger(process.stderr);
