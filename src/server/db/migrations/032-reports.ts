export const reports = `
ALTER TABLE matches ADD COLUMN standfirst TEXT;
ALTER TABLE matches ADD COLUMN report TEXT;
ALTER TABLE matches ADD COLUMN video_url TEXT;
`;
