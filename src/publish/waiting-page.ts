export const RETRY_SECONDS = 2;

/** Stands in for every page until the first release exists. */
export function waitingPage(hasFailed: boolean): string {
  const message = hasFailed
    ? 'The site could not be built. The server’s output says why.'
    : 'Building the site for the first time. This page will open it when it is ready.';
  return `<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<meta http-equiv="content-security-policy" content="default-src 'none';img-src 'self';style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width">
<meta http-equiv="refresh" content="${RETRY_SECONDS}">
<title>Squash Previews</title>
<body style="margin:0;min-height:100vh;display:grid;place-items:center;background:#0b1220;color:#f4f6fa;font:1.1rem/1.5 system-ui,sans-serif">
<main style="max-width:26rem;margin:1.5rem;border-top:4px solid dodgerblue">
<h1>Squash Previews</h1>
<p>${message}</p>
</main>
</html>
`;
}
