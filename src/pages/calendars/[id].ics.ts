import { CALENDAR, calendarResponse } from '../../views/feeds/calendar.ts';
import { endpointOf, staticPathsOf } from '../../views/site-source.ts';

export const getStaticPaths = staticPathsOf(CALENDAR);
export const GET = endpointOf(CALENDAR, calendarResponse);
