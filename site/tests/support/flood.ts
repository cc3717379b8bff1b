export const REAL_LEAD = {
  firstName: 'Priya',
  lastName: 'Raman',
  email: 'priya@harbour-freight.example',
  company: 'Harbour Freight',
  message: 'We have 4,000 endpoints, and our contract ends in March. Could we see a demo next week?',
};

/** Posts with no token, and resolves with the lead's id. */
export async function postLead(server: string, lead: object, sentBy: 'browser' | 'program'): Promise<string> {
  const response = await fetch(`${server}/api/leads`, {
    method: 'POST',
    headers: {
      'Content-Type': 'application/json',
      'Accept-Language': sentBy === 'browser' ? 'en-GB,en' : '*',
    },
    body: JSON.stringify(lead),
  });
  if (response.status !== 201) throw new Error(`A lead got ${response.status}.`);
  return ((await response.json()) as { id: string }).id;
}

/** One text with small changes, from a new address each time. */
export const junkLead = (n: number) => ({
  firstName: ['Mike', 'Anna', 'Steve'][n % 3],
  lastName: `Walker${n}`,
  email: `offer${n}@rank-${n % 34}.example`,
  company: 'Rank Boost',
  formType: 'Special Offer',
  message: `${['Hi', 'Hello', 'Hey there'][n % 3]}, we can bring ${100 + n} more visitors to your site every day. Reply to hear about our prices.`,
});

export async function postFlood(server: string, count: number) {
  let sent = 0;
  async function keepPosting() {
    while (sent < count) await postLead(server, junkLead(sent++), 'program');
  }
  await Promise.all(Array.from({ length: 20 }, keepPosting));
}
