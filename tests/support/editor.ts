import { createClient } from '../../src/api/client.ts';
import { matchKind } from '../../src/islands/admin/match-editor/editor.ts';
import { openEditor } from '../../src/islands/admin/saving/editor.ts';
import { TypingStorage } from '../../src/islands/admin/saving/typing-storage.ts';
import { TEST_OWNER_KEY } from './owner-api.ts';
import { seededApp, SERVICE } from './test-app.ts';

export function memoryStorage(): Storage {
  const items = new Map<string, string>();
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
    clear: () => items.clear(),
  };
}

/** The real API, and a browser whose tabs open editors on it over a line that the test can break. */
export async function editorBench() {
  const api = await seededApp();
  const local = memoryStorage();
  const writes: any[] = [];
  const line = { loseReplyTo: '', before: async (_url: string): Promise<unknown> => undefined };
  const call = createClient({
    base: '',
    async fetch(url, init) {
      await line.before(url);
      if (init.body) writes.push(JSON.parse(String(init.body)));
      const headers = { ...init.headers, authorization: `Bearer ${TEST_OWNER_KEY}` };
      const response = await api.app.request(url, { ...init, headers });
      if (!line.loseReplyTo || !url.endsWith(line.loseReplyTo)) return response;
      line.loseReplyTo = '';
      throw new TypeError('Failed to fetch');
    },
  });
  const typing = () => new TypingStorage({ local: () => local, call });
  return {
    ...api,
    typing,
    call,
    local,
    line,
    writes,
    read: (id: number) => api.owner.read(`${SERVICE}/getMatch/${id}`),
    written: (id: number) => api.store.statements.ofMatch(id),
    open: (id: number, session = memoryStorage(), storage = typing()) =>
      openEditor(matchKind(1), id, { call, typing: storage, session: () => session }),
  };
}
