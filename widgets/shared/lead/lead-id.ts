/** A version 4 UUID. `crypto.randomUUID` is missing on plain HTTP pages. */
export function newLeadId(): string {
  const nibbles = crypto.getRandomValues(new Uint8Array(36));
  return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (mark, at: number) => {
    const nibble = (nibbles[at] ?? 0) % 16;
    return (mark === 'x' ? nibble : 8 + (nibble % 4)).toString(16);
  });
}

/** How many earlier attempts a lead may name. */
export const MAX_ATTEMPTS = 20;
