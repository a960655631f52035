export const logoAndAccent = `
ALTER TABLE site ADD COLUMN accent TEXT;
ALTER TABLE site ADD COLUMN logo TEXT;
`;
