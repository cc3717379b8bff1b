import { FAULT_MESSAGES } from '../shared/lead/validate';

/** Every text a widget shows, by its key in `strings`. `{brand}` and `{agent}` are filled in anywhere. */
export const TEXTS = {
  firstName: 'First Name',
  firstNamePlaceholder: 'John',
  lastName: 'Last Name',
  lastNamePlaceholder: 'Doe',
  name: 'Name',
  namePlaceholder: 'John Doe',
  email: 'Work Email',
  emailPlaceholder: 'john@company.example',
  personalEmail: 'Email',
  company: 'Company',
  companyPlaceholder: 'Acme Inc.',
  phone: 'Phone',
  position: 'Position',
  positionPlaceholder: 'Select a position',
  'position.ai-engineer': 'AI/ML Engineer',
  'position.security-researcher': 'Security Researcher',
  'position.full-stack-developer': 'Full Stack Developer',
  'position.product-manager': 'Product Manager',
  'position.other': 'Other',
  message: 'How can we help?',
  messagePlaceholder: 'Tell us about your security needs...',
  resume: 'Resume',
  resumeHint: 'PDF, DOC or DOCX, max 5MB',
  optional: 'Optional',
  selectPlaceholder: 'Select an option',
  notice: 'By submitting this form, you agree to our {privacy} and {terms}.',
  privacy: 'privacy policy',
  terms: 'terms of service',

  open: 'Get Started',
  close: 'Close',
  'submit.lead': 'Submit',
  'submit.contact': 'Send Message',
  'submit.resume': 'Submit Resume',
  'submit.newsletter': 'Subscribe',
  submitting: 'Submitting...',
  'success.lead': "Form submitted successfully! We'll be in touch soon.",
  'success.contact':
    'Your message has been sent successfully. A member of our team will be in touch with you soon.',
  'success.resume':
    "Your resume has been successfully submitted. Our team will review your application and contact you if there's a match.",
  'success.newsletter': 'Thank you for subscribing!',
  'success.demo': 'Demo request submitted! Our team will contact you shortly.',
  subscribed: "We'll keep you updated with exclusive threat alerts and cyber intelligence.",
  successLink: 'Open the document',
  bookingLink: 'Book a meeting',
  thankYou: 'Thank You!',
  sendAnother: 'Send another',
  unavailable: 'This form is not available at the moment.',
  failure: 'There was an error submitting the form. Please try again.',
  rateLimited: 'Too many forms were sent. Please wait a minute first.',
  dismiss: 'Dismiss',
  // The server sends the same English messages, so they are written in `shared/`.
  ...(Object.fromEntries(
    Object.entries(FAULT_MESSAGES).map(([fault, text]) => [`error.${fault}`, text]),
  ) as Record<`error.${keyof typeof FAULT_MESSAGES}`, string>),
  'error.checkbox': 'Tick this box to continue.',
  'error.number': 'Enter a number.',
  'error.ambiguousNumber': 'Write the number without thousands separators, like 1500.',
  'error.url': 'Enter a web address like company.example.',
  'error.unusualEmail': 'Is this address right? If so, send the form again.',
  'error.mistypedEmail': 'Or did you mean {address}?',
  'error.unusualPhone': 'Is this number right? If so, send the form again.',

  pause: 'Pause',
  play: 'Play',
  evidence: 'Evidence',
  decision: 'Decision',
  action: 'Action',
  'severity.critical': 'Critical',
  'severity.high': 'High',
  'severity.medium': 'Medium',
  'severity.low': 'Low',
  contained: 'Contained',
  'source.firewall': 'Firewall',
  'source.database': 'Database',
  'source.cloud': 'Cloud Instance',
  'source.email': 'Email Gateway',
  'source.endpoint': 'Endpoint',
  'source.switch': 'Network Switch',
  'source.dns': 'DNS Server',
  'source.web': 'Web Server',

  'sim.title': '{agent} threat simulation',
  'sim.feed': 'Log feed',
  'sim.progress': '{agent} progress',
  'sim.stage0': 'Awaiting Logs...',
  'sim.stage1': 'Analyzing Patterns...',
  'sim.stage2': 'Threat Identified',
  'sim.stage3': 'Action Complete',
  'assessment.critical': 'Immediate response required',
  'assessment.high': 'Prompt action needed',
  'assessment.medium': 'Requires investigation',
  'assessment.low': 'Monitor situation',
  'sim.logsValue': '1,234,567',
  'sim.logs': 'Logs analyzed',
  'sim.threatsValue': '842',
  'sim.threats': 'Threats mitigated',
  'sim.humanValue': '0.8%',
  'sim.human': 'Human intervention',
  'sim.note': 'Logs and counters are illustrative. Techniques are from MITRE ATT&CK®.',

  'hero.heading': 'Autonomous',
  'hero.phrase1': 'Threat Detection',
  'hero.phrase2': 'Threat Investigation',
  'hero.phrase3': 'Threat Response',
  'hero.description':
    '{agent} reads every log you have, joins the few that belong to one attack, and contains it. Each action comes with its evidence and a way to undo it.',
  'hero.open': 'Request Demo',
  'hero.caption': 'An illustrative incident',
  'hero.emailSignal': 'invoice.docm delivered',
  'hero.endpointSignal': 'winword > powershell',
  'hero.dnsSignal': 'beacon every 30 s',
  'hero.decision': 'Three signals, one intrusion',
  'hero.decisionDetail': 'A macro opened a channel out of a finance laptop.',
  'hero.action': 'Laptop isolated, mail recalled',
  'hero.actionDetail': 'Done in 34 seconds. An analyst can reverse either step.',
};

/**
 * The words of the simulation's default scenarios, by source. They are not keys of `strings`: a page replaces them
 * with the `scenarios` attribute.
 */
export const SCENARIO_TEXTS = {
  firewall: {
    analysis: 'One address probed every host in the external range in 40 seconds. Nothing answered it.',
    action: 'Put the address on a watchlist and limited its rate for 24 hours. The rule expires by itself.',
  },
  database: {
    analysis: 'A reporting account that reads 5,000 rows a day took the whole customer table at night.',
    action: 'Ended the session and suspended the account. Its owner can restore it from the case.',
  },
  cloud: {
    analysis: 'A build server is at full load with no job queued, and is talking to a mining pool.',
    action: 'Saved a disk snapshot, stopped the process and blocked the pool. Builds go on.',
  },
  email: {
    analysis: "A day-old lookalike of a supplier's domain sent a macro document to 14 people in finance.",
    action: 'Moved all 14 copies to quarantine and blocked the sender. Any copy can be released.',
  },
  endpoint: {
    analysis: 'An unsigned process deleted the restore points, then rewrote 1,840 files in 20 seconds.',
    action:
      'Killed the process tree, isolated the laptop and paged the analyst on call, who can reconnect it.',
  },
  switch: {
    analysis:
      "A device on a meeting-room port claims to be the gateway, and is drawing its neighbours' traffic.",
    action:
      'Moved the port to the quarantine network and restored the gateway entry. One click moves it back.',
  },
  dns: {
    analysis: 'One workstation sends encoded names to a new domain, on a beat too regular for a person.',
    action:
      'Sinkholed the domain and captured the memory of the process. The block lifts when the case closes.',
  },
  web: {
    analysis: 'An injected query was answered, and the reply was 60 times the usual size for this page.',
    action:
      'Blocked the pattern at the firewall and rotated the database password. The developers have the request.',
  },
};
