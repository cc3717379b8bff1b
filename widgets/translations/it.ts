// Italian. Written by a language model, and not reviewed by a native speaker.
import type { ScenarioTexts, Texts } from './translation';

export const TEXTS: Texts = {
  firstName: 'Nome',
  firstNamePlaceholder: 'Mario',
  lastName: 'Cognome',
  lastNamePlaceholder: 'Rossi',
  name: 'Nome',
  namePlaceholder: 'Mario Rossi',
  email: 'Email aziendale',
  emailPlaceholder: 'mario@azienda.example',
  personalEmail: 'Email',
  company: 'Azienda',
  companyPlaceholder: 'Esempio S.r.l.',
  phone: 'Telefono',
  position: 'Posizione',
  positionPlaceholder: 'Selezioni una posizione',
  'position.ai-engineer': 'Ingegneria IA/ML',
  'position.security-researcher': 'Ricerca sulla sicurezza',
  'position.full-stack-developer': 'Sviluppo full stack',
  'position.product-manager': 'Product manager',
  'position.other': 'Altro',
  message: 'Come possiamo aiutarla?',
  messagePlaceholder: 'Ci descriva le sue esigenze di sicurezza…',
  resume: 'Curriculum',
  resumeHint: 'PDF, DOC o DOCX, max 5 MB',
  optional: 'Facoltativo',
  selectPlaceholder: 'Selezioni un’opzione',
  notice: 'Inviando il modulo, accetta la nostra {privacy} e i nostri {terms}.',
  privacy: 'informativa sulla privacy',
  terms: 'termini di servizio',

  open: 'Inizia ora',
  close: 'Chiudi',
  'submit.lead': 'Invia',
  'submit.contact': 'Invia messaggio',
  'submit.resume': 'Invia curriculum',
  'submit.newsletter': 'Iscriviti',
  submitting: 'Invio in corso…',
  'success.lead': 'Abbiamo ricevuto la sua richiesta. La contatteremo presto.',
  'success.contact': 'Il suo messaggio è stato inviato. Il nostro team la contatterà a breve.',
  'success.resume':
    'Abbiamo ricevuto il suo curriculum. Valuteremo la candidatura e la contatteremo se il profilo è in linea.',
  'success.newsletter': 'Grazie per l’iscrizione!',
  'success.demo': 'Richiesta di demo inviata. Il nostro team la contatterà a breve.',
  subscribed: 'Riceverà avvisi esclusivi e analisi sulle minacce informatiche.',
  successLink: 'Apri il documento',
  bookingLink: 'Prenota un incontro',
  thankYou: 'Grazie!',
  sendAnother: 'Nuovo invio',
  unavailable: 'Questo modulo non è al momento disponibile.',
  failure: 'Impossibile inviare il modulo. La preghiamo di riprovare.',
  rateLimited: 'Sono appena stati inviati troppi moduli. Attenda prima un minuto.',
  dismiss: 'Nascondi',
  'error.required': 'Compili questo campo.',
  'error.email': 'Inserisca un indirizzo come nome@azienda.example.',
  'error.tooLong': {
    one: 'Usi al massimo {limit} carattere.',
    many: 'Usi al massimo {limit} di caratteri.',
    other: 'Usi al massimo {limit} caratteri.',
  },
  'error.characters': 'Rimuova i caratteri non testuali.',
  'error.option': 'Scelga una delle opzioni.',
  'error.fileMissing': 'Alleghi il suo curriculum.',
  'error.fileType': 'Alleghi un file PDF, DOC o DOCX.',
  'error.fileSize': 'Alleghi un file di massimo 5 MB.',
  'error.fileEmpty': 'Questo file è vuoto. Ne alleghi un altro.',
  'error.checkbox': 'Selezioni questa casella per continuare.',
  'error.number': 'Inserisca un numero.',
  'error.ambiguousNumber': 'Scriva il numero senza separatori delle migliaia, ad esempio 1500.',
  'error.url': 'Inserisca un indirizzo web come azienda.example.',
  'error.unusualEmail': 'Questo indirizzo è corretto? Se sì, invii di nuovo il modulo.',
  'error.mistypedEmail': 'Oppure intendeva {address}?',
  'error.unusualPhone': 'Questo numero è corretto? Se sì, invii di nuovo il modulo.',

  pause: 'Pausa',
  play: 'Riproduci',
  evidence: 'Evidenze',
  decision: 'Decisione',
  action: 'Azione',
  'severity.critical': 'Critica',
  'severity.high': 'Alta',
  'severity.medium': 'Media',
  'severity.low': 'Bassa',
  contained: 'Contenuta',
  'source.firewall': 'Firewall',
  'source.database': 'Database',
  'source.cloud': 'Istanza cloud',
  'source.email': 'Gateway email',
  'source.endpoint': 'Endpoint',
  'source.switch': 'Switch di rete',
  'source.dns': 'Server DNS',
  'source.web': 'Server web',

  'sim.title': 'Simulazione di minacce con {agent}',
  'sim.feed': 'Flusso di log',
  'sim.progress': 'Avanzamento di {agent}',
  'sim.stage0': 'In attesa di log…',
  'sim.stage1': 'Analisi dei pattern…',
  'sim.stage2': 'Minaccia identificata',
  'sim.stage3': 'Azione completata',
  'assessment.critical': 'Serve una risposta immediata',
  'assessment.high': 'Serve un intervento rapido',
  'assessment.medium': 'Da approfondire',
  'assessment.low': 'Da monitorare',
  'sim.logs': 'Log analizzati',
  'sim.threats': 'Minacce mitigate',
  'sim.human': 'Intervento umano',
  'sim.note': 'Log e contatori sono esemplificativi. Le tecniche sono tratte da MITRE ATT&CK®.',

  'hero.heading': 'Autonomia nel',
  'hero.phrase1': 'rilevare le minacce',
  'hero.phrase2': 'analizzare le minacce',
  'hero.phrase3': 'fermare le minacce',
  'hero.description':
    '{agent} legge tutti i log, collega i pochi che appartengono a uno stesso attacco e lo contiene. Ogni azione è documentata e può essere annullata.',
  'hero.open': 'Richiedi una demo',
  'hero.caption': 'Un incidente di esempio',
  'hero.emailSignal': 'invoice.docm recapitato',
  'hero.endpointSignal': 'winword > powershell',
  'hero.dnsSignal': 'beacon ogni 30 s',
  'hero.decision': 'Tre segnali, un’intrusione',
  'hero.decisionDetail':
    'Una macro ha aperto un canale verso l’esterno da un portatile dell’amministrazione.',
  'hero.action': 'Portatile isolato, email ritirata',
  'hero.actionDetail': 'Fatto in 34 secondi. Un analista può annullare entrambi i passaggi.',
};

export const SCENARIO_TEXTS: ScenarioTexts = {
  firewall: {
    analysis:
      'Un indirizzo ha sondato tutti gli host dell’intervallo esterno in 40 secondi. Nessuno ha risposto.',
    action: 'Indirizzo sotto osservazione e traffico limitato per 24 ore. La regola scade da sola.',
  },
  database: {
    analysis:
      'Un account di reportistica che legge 5.000 righe al giorno ha estratto di notte l’intera tabella clienti.',
    action: 'Sessione chiusa e account sospeso. Il titolare può ripristinarlo dal caso.',
  },
  cloud: {
    analysis: 'Un server di build è a pieno carico senza job in coda e comunica con un mining pool.',
    action: 'Snapshot del disco salvato, processo arrestato e pool bloccato. Le build proseguono.',
  },
  email: {
    analysis:
      'Un dominio creato da un giorno, simile a quello di un fornitore, ha inviato un file con macro a 14 persone dell’amministrazione.',
    action: 'Tutte le 14 copie in quarantena e mittente bloccato. Ogni copia può essere rilasciata.',
  },
  endpoint: {
    analysis:
      'Un processo non firmato ha eliminato i punti di ripristino e riscritto 1.840 file in 20 secondi.',
    action: 'Processi terminati, portatile isolato e avvisato l’analista reperibile, che può riconnetterlo.',
  },
  switch: {
    analysis:
      'Un dispositivo in sala riunioni si spaccia per il gateway e attira il traffico di quelli vicini.',
    action:
      'Porta spostata nella rete di quarantena e voce del gateway ripristinata. Basta un clic per annullare.',
  },
  dns: {
    analysis:
      'Una workstation invia nomi codificati a un nuovo dominio, a un ritmo troppo regolare per una persona.',
    action:
      'Dominio deviato su un sinkhole e memoria del processo acquisita. Il blocco termina alla chiusura del caso.',
  },
  web: {
    analysis:
      'Una query iniettata ha ottenuto una risposta 60 volte più grande del solito per questa pagina.',
    action:
      'Pattern bloccato sul firewall e password del database cambiata. Gli sviluppatori hanno la richiesta.',
  },
};
