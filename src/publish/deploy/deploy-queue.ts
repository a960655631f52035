export { RetryQueue as DeployQueue } from '../../storage/retry-queue.ts';
