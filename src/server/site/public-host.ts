import ipaddr from 'ipaddr.js';

/** A name with no dot, or one that only a home or office network knows. */
const LOCAL_NAME =
  /^[^.]*$|\.(?:localhost|localdomain|local|internal|lan|home|arpa|test|invalid)$/i;

/** Whether anyone on the internet could reach it. It takes a URL's `hostname`. */
export function isPublicHost(hostname: string): boolean {
  const host = hostname.replace(/^\[|[\].]$/g, '');
  return ipaddr.isValid(host) ? ipaddr.process(host).range() === 'unicast' : !LOCAL_NAME.test(host);
}
