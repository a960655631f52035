import { PLAYER_CALENDAR } from '../../../views/calendar/subscriptions.ts';
import { calendarResponse } from '../../../views/feeds/calendar.ts';
import { endpointOf, staticPathsOf } from '../../../views/site-source.ts';

export const getStaticPaths = staticPathsOf(PLAYER_CALENDAR);
export const GET = endpointOf(PLAYER_CALENDAR, calendarResponse);
