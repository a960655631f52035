export const replacedPassword = `
-- The hash of the OWNER_PASSWORD that stood when the owner chose another in the admin.
ALTER TABLE owner ADD COLUMN replaced_setting_hash TEXT;
`;
