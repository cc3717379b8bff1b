const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** A UUID of any version, in the lower case it is kept in. */
export const parseLeadId = (text: string) => (UUID.test(text) ? text.toLowerCase() : undefined);
