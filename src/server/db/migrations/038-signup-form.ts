export const signupForm = `
ALTER TABLE site ADD COLUMN signup_form TEXT;
`;
