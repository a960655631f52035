import { move } from 'piscina';

export interface PoolTask {
  /** The address of a module whose default export does the job. */
  script: string;
  job: object;
}

export default async function run({ script, job }: PoolTask): Promise<unknown> {
  try {
    const answer: unknown = await (await import(script)).default(job);
    return answer instanceof Uint8Array ? move(answer) : answer;
  } catch (error) {
    // Left uncaught, it keeps the code that tells a full disk, which the pool's reply would drop.
    // It also ends the thread, and so closes whatever the job left open.
    return new Promise(() =>
      setImmediate(() => {
        throw error;
      }),
    );
  }
}
