/** Resolves on Ctrl-C, on a service manager's signal, or when the launcher has been killed. */
export function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    for (const event of ['SIGINT', 'SIGTERM', 'SIGHUP', 'disconnect']) {
      process.on(event, () => resolve());
    }
  });
}
