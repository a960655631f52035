import { SEASON_CALENDAR } from '../views/calendar/subscriptions.ts';
import { calendarResponse } from '../views/feeds/calendar.ts';
import { endpointOf } from '../views/site-source.ts';

export const GET = endpointOf(SEASON_CALENDAR, calendarResponse);
