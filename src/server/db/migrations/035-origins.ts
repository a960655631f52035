export const origins = `
ALTER TABLE articles ADD COLUMN origin TEXT;
`;
