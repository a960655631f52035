export const idBase = `
ALTER TABLE site ADD COLUMN id_base TEXT;
`;
