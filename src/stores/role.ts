import { atom } from 'nanostores';

/** `expired` is a session that ended under the owner's hands, whose screen must stay as it is. */
export type Role = 'unknown' | 'visitor' | 'owner' | 'expired';

/** Apart from the calls that set it, so that a visitor's menu carries no API client. */
export const $role = atom<Role>('unknown');
