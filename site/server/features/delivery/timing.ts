import { DAY, HOUR, MINUTE, scaledTimeout, SECOND } from '../../config/time';

/** Every wait of the outbox, in milliseconds. `scale` is `AURA_TIME_SCALE`, which never shortens a `Retry-After`. */
export function outboxTiming(scale: number, random = Math.random) {
  /** Doubles with each failure. Up to a quarter is taken off at random, so that retries are spread out. */
  const backOff = (first: number, longest: number) => (failures: number) =>
    Math.ceil(Math.min(first * 2 ** (failures - 1), longest) * (1 - random() / 4) * scale);

  return {
    /** The maximum is short, because after a service recovers a new lead may still wait this long. */
    destinationBackOff: backOff(5 * SECOND, 2 * MINUTE),
    /** For when the lead that failed has left the front of the queue. The next one may well be accepted. */
    nextLeadBackOff: backOff(SECOND, 20 * SECOND),
    leadBackOff: backOff(5 * SECOND, HOUR),
    /** How often to try a destination that an error has paused. */
    probeEvery: Math.ceil(10 * MINUTE * scale),
    /** One worker sends to a destination at a time. After a crash, delivery goes on when its lease has expired. */
    lease: scaledTimeout(15 * SECOND, scale),
    /** How often to look for retries that are due, and for work that other servers left. */
    poll: Math.max(SECOND * scale, 20),
    /** How long one server works on a busy destination before it releases the lease. */
    timeSlice: 5 * SECOND,
    /** A restart clears every back-off, and cuts a wait that a service asked for to this. */
    longestWaitAfterRestart: Math.ceil(45 * SECOND * scale),
    /** How long an attempt in flight may go on once the server is told to stop. */
    stopGrace: scaledTimeout(5 * SECOND, scale),
    alertAfter: 5 * MINUTE * scale,
    alertRetry: Math.ceil(5 * MINUTE * scale),
    checkEvery: Math.ceil(DAY * scale),
    checkRetry: Math.ceil(15 * MINUTE * scale),
    /** How long a replaced signing secret still signs. */
    secretOverlap: DAY * scale,
    /** Not scaled, so that the short outages in tests do not pause a destination. */
    pauseAfter: 3 * DAY,
  };
}

export type Timing = ReturnType<typeof outboxTiming>;
