export const linesOf = (text: string): string[] => text.split(/\r\n?|\n/);

/** Undefined for a workbook, or for text in an encoding that only the server can tell. */
export async function linesOfFile(file: Blob): Promise<string[] | undefined> {
  const bytes = await file.arrayBuffer();
  try {
    return linesOf(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    return undefined;
  }
}
