export { rememberImport } from '../../history/remember.ts';
