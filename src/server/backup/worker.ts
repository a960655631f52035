export { writeBackup as default } from './write-backup.ts';
