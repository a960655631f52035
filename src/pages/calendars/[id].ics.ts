import type { APIContext } from 'astro';
import type { PageParams } from '../../views/page-params.ts';
import { calendarView } from '../../views/reach/calendar.ts';
import { icalendarOf } from '../../views/reach/icalendar.ts';
import { loadSite } from '../../views/site-source.ts';

export async function getStaticPaths(): Promise<PageParams[]> {
  const { archive } = await loadSite();
  return [...archive.tournaments.keys()].map((id) => ({ params: { id: String(id) } }));
}

export async function GET({ params }: APIContext): Promise<Response> {
  const calendar = calendarView(await loadSite(), Number(params.id));
  if (!calendar) return new Response(null, { status: 404 });
  const headers = { 'content-type': 'text/calendar; charset=utf-8' };
  return new Response(icalendarOf(calendar), { headers });
}
