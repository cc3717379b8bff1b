import { brand } from '../../brand';

const { agent } = brand;

/** The case that a visitor works through on the products page. */
export const caseConsole = {
  name: 'Case 4127',
  title: 'A false invoice, finance',
  note: 'Illustrative. Nothing here touches a real system. Technique ids are from MITRE ATT&CK®.',
  noScript: 'The controls need JavaScript.',
  evidence: {
    title: 'Evidence',
    previous: 'Previous',
    next: 'Next',
    assessment: 'Assessment so far',
    items: [
      {
        source: 'Mail',
        time: '02:11',
        title: 'An invoice arrives',
        log: 'from=billing@supp1ier.example attachment=invoice.docm recipients=14',
        finding: 'The sender is one character away from a real supplier. Did anyone open the file?',
        technique: 'T1566.001 Spearphishing Attachment',
        severity: 'Low',
      },
      {
        source: 'Endpoint',
        time: '02:14',
        title: 'A script reads cookies',
        log: 'host=fin-lt-22 parent=winword.exe process=powershell.exe read=Cookies',
        finding: 'One person did, and it read their browser’s cookies. Did they leave the laptop?',
        technique: 'T1539 Steal Web Session Cookie',
        severity: 'Medium',
      },
      {
        source: 'DNS',
        time: '02:14',
        title: 'The laptop calls out',
        log: 'host=fin-lt-22 query=k3f9a.cdn-sync.example count=212 first_seen=today',
        finding: 'They did, hidden in lookups to a domain that is new here. Has the session been used?',
        technique: 'T1071.004 DNS',
        severity: 'High',
      },
      {
        source: 'Identity',
        time: '02:17',
        title: 'The session moves',
        log: 'user=treasury-04 session=same device=unknown src=203.0.113.40',
        finding: 'It has, from a device that this account has never used. What did it reach?',
        technique: 'T1539 Steal Web Session Cookie',
        severity: 'Critical',
      },
      {
        source: 'Database',
        time: '02:19',
        title: 'Payees are read in bulk',
        log: 'host=pay-db-01 user=treasury-04 table=payees rows=48210 usual=40',
        finding: 'The payee table, and it is still reading. That is one laptop, one account and one server.',
        technique: 'T1213.006 Databases',
        severity: 'Critical',
      },
    ],
  },
  autonomy: {
    title: `What ${agent} may do unasked`,
    levels: {
      advise: {
        label: 'Advise',
        decision: `${agent} changes nothing. It wakes the person on call, with each step to take by hand.`,
      },
      ask: {
        label: 'Ask first',
        decision: `${agent} prepares each step with its undo, and waits for your approval.`,
      },
      act: {
        label: 'Act',
        decision: `${agent} takes two steps once it has the evidence. The third would stop payments, so it asks you.`,
      },
    },
  },
  /** `needs` is the source of the evidence that justifies a step. */
  actions: [
    {
      title: 'Isolate the laptop',
      needs: 'DNS',
      cost: 'One person is offline until it is cleaned.',
      done: 'fin-lt-22 is off the network.',
      undone: 'fin-lt-22 is connected again.',
      alwaysAsks: false,
    },
    {
      title: 'Lock the account',
      needs: 'Identity',
      cost: 'One person needs a new sign-in.',
      done: 'treasury-04 is locked everywhere.',
      undone: 'treasury-04 is unlocked.',
      alwaysAsks: false,
    },
    {
      title: 'Close the payee database',
      needs: 'Database',
      cost: 'The 06:00 payment run would wait.',
      done: 'pay-db-01 takes no connections.',
      undone: 'pay-db-01 is open again.',
      alwaysAsks: true,
    },
  ],
  actionStates: {
    early: 'No evidence for it yet',
    advised: 'Recommended',
    waiting: 'Waiting for you',
    automatic: `Done by ${agent}`,
    approved: 'Approved by you',
    undone: 'Undone by you',
  },
  caseStates: { open: 'Not contained', partial: 'Partly contained', contained: 'Contained' },
  approve: 'Approve',
  undo: 'Undo',
};
