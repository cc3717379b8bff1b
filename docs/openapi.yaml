openapi: 3.1.0
info:
  title: aura-widgets
  version: 0.1.0
  description: The HTTP API of `aura serve`. The operator's token reaches everything, and a partner's only
    that partner's own. http-api.md, beside this file, explains retries, exports and errors.
  license: { name: MIT, identifier: MIT }
servers:
  - { url: http://127.0.0.1:4173 }
security:
  - { token: [] }
  - { session: [] }
paths:
  /api/leads:
    post:
      operationId: sendLead
      tags: [Leads]
      summary: Keep a lead
      description: The body is UTF-8, of up to 1 MiB, or 6 MiB as multipart. JSON may be sent as `text/plain`,
        to spare a preflight.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Submission' }
          application/x-www-form-urlencoded:
            schema: { $ref: '#/components/schemas/Submission' }
          multipart/form-data:
            schema: { $ref: '#/components/schemas/Submission' }
      responses:
        '200':
          description: This id is kept already, with the same values.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Receipt' }
        '201':
          description: The lead is synced to disk.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Receipt' }
        '303':
          description: A form post that asks for `text/html` goes on to `/thank-you`.
        '403':
          $ref: '#/components/responses/Problem'
          description: The origin is refused, or the partner is disabled.
        '409':
          $ref: '#/components/responses/Problem'
          description: Another lead has this id.
        '422':
          $ref: '#/components/responses/Problem'
          description: A field is wrong, or the partner is unknown.
        '429':
          $ref: '#/components/responses/Problem'
          description: The client is over `AURA_RATE_LIMIT`.
        default: { $ref: '#/components/responses/Problem' }
    options:
      operationId: preflightLead
      tags: [Leads]
      summary: Answer a browser's preflight
      security: []
      responses:
        '204': { description: The page may post. }
        default: { $ref: '#/components/responses/Problem' }
    get:
      operationId: listLeads
      tags: [Leads]
      summary: List leads, newest first
      parameters:
        - { $ref: '#/components/parameters/kind' }
        - { $ref: '#/components/parameters/formType' }
        - { $ref: '#/components/parameters/partner' }
        - { $ref: '#/components/parameters/held' }
        - { $ref: '#/components/parameters/q' }
        - { $ref: '#/components/parameters/include' }
        - name: limit
          in: query
          description: More than 500 counts as 500.
          schema: { type: integer, minimum: 1, default: 100 }
        - name: cursor
          in: query
          description: The `next` of the page before. It stays valid while leads arrive or are erased.
          schema: { type: string }
      responses:
        '200':
          description: A page.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/LeadPage' }
        default: { $ref: '#/components/responses/Problem' }
  /api/leads.csv:
    get:
      operationId: exportCsv
      tags: [Leads]
      summary: Download all matching leads as CSV
      parameters:
        - { $ref: '#/components/parameters/kind' }
        - { $ref: '#/components/parameters/formType' }
        - { $ref: '#/components/parameters/partner' }
        - { $ref: '#/components/parameters/held' }
        - { $ref: '#/components/parameters/q' }
      responses:
        '200':
          description: UTF-8, with a byte order mark.
          content:
            text/csv: {}
        default: { $ref: '#/components/responses/Problem' }
  /api/leads.xlsx:
    get:
      operationId: exportXlsx
      tags: [Leads]
      summary: Download all matching leads as a workbook
      parameters:
        - { $ref: '#/components/parameters/kind' }
        - { $ref: '#/components/parameters/formType' }
        - { $ref: '#/components/parameters/partner' }
        - { $ref: '#/components/parameters/held' }
        - { $ref: '#/components/parameters/q' }
      responses:
        '200':
          description: One sheet, `Sheet1`, of text cells.
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}
        default: { $ref: '#/components/responses/Problem' }
  /api/leads/{id}:
    parameters:
      - { $ref: '#/components/parameters/id' }
    get:
      operationId: getLead
      tags: [Leads]
      summary: Read a lead
      parameters:
        - { $ref: '#/components/parameters/include' }
      responses:
        '200':
          description: The lead.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Lead' }
        default: { $ref: '#/components/responses/Problem' }
    delete:
      operationId: eraseLead
      tags: [Leads]
      summary: Erase a lead, its resume and its deliveries
      responses:
        '204': { description: Erased. }
        default: { $ref: '#/components/responses/Problem' }
  /api/leads/{id}/resume:
    parameters:
      - { $ref: '#/components/parameters/id' }
    get:
      operationId: getResume
      tags: [Leads]
      summary: Download a lead's resume
      responses:
        '200':
          description: The file, as an attachment.
          content:
            application/octet-stream: {}
        default: { $ref: '#/components/responses/Problem' }
  /api/leads/{id}/release:
    parameters:
      - { $ref: '#/components/parameters/id' }
    post:
      operationId: releaseLead
      tags: [Leads]
      summary: Release a held lead
      responses:
        '204': { description: It goes to the destinations there are now. }
        default: { $ref: '#/components/responses/Problem' }
  /api/held:
    get:
      operationId: countHeld
      tags: [Leads]
      summary: Count the held leads
      parameters:
        - { $ref: '#/components/parameters/partner' }
      responses:
        '200':
          description: The count.
          content:
            application/json:
              schema:
                type: object
                required: [count]
                properties:
                  count: { type: integer }
        default: { $ref: '#/components/responses/Problem' }
  /api/stats:
    get:
      operationId: getStats
      tags: [Leads]
      summary: Count leads by day, form and source
      parameters:
        - { $ref: '#/components/parameters/partner' }
        - name: days
          in: query
          schema: { type: integer, minimum: 1, maximum: 366, default: 30 }
        - name: utcOffset
          in: query
          description: The viewer's, in minutes east of UTC. It holds for the whole period.
          schema: { type: integer, minimum: -840, maximum: 840, default: 0 }
      responses:
        '200':
          description: Held leads are left out.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Stats' }
        default: { $ref: '#/components/responses/Problem' }
  /api/destinations:
    get:
      operationId: listDestinations
      tags: [Destinations]
      summary: List destinations and their health
      responses:
        '200':
          description: All of them.
          content:
            application/json:
              schema:
                type: object
                required: [destinations]
                properties:
                  destinations:
                    type: array
                    items: { $ref: '#/components/schemas/Destination' }
        default: { $ref: '#/components/responses/Problem' }
    post:
      operationId: addDestination
      tags: [Destinations]
      summary: Add a destination
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/NewDestination' }
      responses:
        '201':
          description: Added.
          content:
            application/json:
              schema:
                type: object
                required: [id]
                properties:
                  id: { type: string }
                  secret:
                    type: string
                    description: A webhook's signing secret. It is shown only here.
        '403':
          $ref: '#/components/responses/Problem'
          description: Only the operator adds `mail`.
        '409':
          $ref: '#/components/responses/Problem'
          description: The partner has 20 already.
        '422':
          $ref: '#/components/responses/Problem'
          description: A field is wrong, or the address is private.
        default: { $ref: '#/components/responses/Problem' }
  /api/destinations/{id}:
    parameters:
      - { $ref: '#/components/parameters/id' }
    get:
      operationId: getDestination
      tags: [Destinations]
      summary: Read a destination
      responses:
        '200':
          description: The destination.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Destination' }
        default: { $ref: '#/components/responses/Problem' }
    patch:
      operationId: changeDestination
      tags: [Destinations]
      summary: Change its name or kinds
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name: { $ref: '#/components/schemas/Name' }
                kinds: { $ref: '#/components/schemas/Kinds' }
      responses:
        '200':
          description: The destination.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Destination' }
        '409':
          $ref: '#/components/responses/Problem'
          description: It is built in, and can only be paused.
        default: { $ref: '#/components/responses/Problem' }
    delete:
      operationId: removeDestination
      tags: [Destinations]
      summary: Remove it and its backlog
      responses:
        '204': { description: Removed. The leads stay. }
        '409':
          $ref: '#/components/responses/Problem'
          description: It is built in, and can only be paused.
        default: { $ref: '#/components/responses/Problem' }
  /api/destinations/{id}/test:
    parameters:
      - { $ref: '#/components/parameters/id' }
    post:
      operationId: testDestination
      tags: [Destinations]
      summary: Send a test
      responses:
        '200':
          description: The outcome, whether or not the test passed.
          content:
            application/json:
              schema:
                type: object
                required: [ok, message, advice, destination]
                properties:
                  ok: { type: boolean }
                  message: { type: string }
                  advice: { type: [string, 'null'] }
                  destination: { $ref: '#/components/schemas/Destination' }
        '409':
          $ref: '#/components/responses/Problem'
          description: It is busy. Try again in a moment.
        default: { $ref: '#/components/responses/Problem' }
  /api/destinations/{id}/retry:
    parameters:
      - { $ref: '#/components/parameters/id' }
    post:
      operationId: retryDestination
      tags: [Destinations]
      summary: End its waits, and take up the leads that were set aside
      responses:
        '200':
          description: The destination.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Destination' }
        default: { $ref: '#/components/responses/Problem' }
  /api/destinations/{id}/pause:
    parameters:
      - { $ref: '#/components/parameters/id' }
    post:
      operationId: pauseDestination
      tags: [Destinations]
      summary: Pause it, so that leads wait
      responses:
        '200':
          description: The destination.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Destination' }
        default: { $ref: '#/components/responses/Problem' }
  /api/destinations/{id}/resume:
    parameters:
      - { $ref: '#/components/parameters/id' }
    post:
      operationId: resumeDestination
      tags: [Destinations]
      summary: End a pause
      responses:
        '200':
          description: The destination.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Destination' }
        default: { $ref: '#/components/responses/Problem' }
  /api/microsoft/connect:
    post:
      operationId: connectExcel
      tags: [Destinations]
      summary: Begin the sign-in that connects Excel
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                kinds: { $ref: '#/components/schemas/Kinds' }
                includeEarlier: { type: boolean, description: Also sends the leads already kept. }
                partner:
                  type: [string, 'null']
                  description: 'From the operator: the partner whose leads it gets.'
                destinationId:
                  type: string
                  description: Connects this destination again, in place of making one.
      responses:
        '200':
          description: Send the same browser to `url`.
          content:
            application/json:
              schema:
                type: object
                required: [url]
                properties:
                  url: { type: string }
        '409':
          $ref: '#/components/responses/Problem'
          description: '`AURA_MS_CLIENT_ID` or `AURA_MS_CLIENT_SECRET` is not set.'
        '502':
          $ref: '#/components/responses/Problem'
          description: Microsoft's sign-in cannot be reached.
        default: { $ref: '#/components/responses/Problem' }
  /api/microsoft/callback:
    get:
      operationId: finishExcelSignIn
      tags: [Destinations]
      summary: Take the browser back from Microsoft
      security: []
      parameters:
        - name: state
          in: query
          schema: { type: string }
        - name: code
          in: query
          schema: { type: string }
        - name: error
          in: query
          schema: { type: string }
        - name: error_description
          in: query
          schema: { type: string }
      responses:
        '303':
          description: To the inbox, with `connected=excel` or an `error` in the query.
        default: { $ref: '#/components/responses/Problem' }
  /api/partners:
    get:
      operationId: listPartners
      tags: [Partners]
      summary: List partners, by id
      description: The operator's alone.
      responses:
        '200':
          description: All of them.
          content:
            application/json:
              schema:
                type: object
                required: [partners]
                properties:
                  partners:
                    type: array
                    items: { $ref: '#/components/schemas/Partner' }
        default: { $ref: '#/components/responses/Problem' }
    post:
      operationId: addPartner
      tags: [Partners]
      summary: Add a partner
      description: The operator's alone.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [id, name]
              properties:
                id: { $ref: '#/components/schemas/PartnerId' }
                name: { $ref: '#/components/schemas/Name' }
                origins: { $ref: '#/components/schemas/Origins' }
      responses:
        '201':
          description: Added.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/PartnerToken' }
        '409': { $ref: '#/components/responses/Problem', description: The id is taken. }
        default: { $ref: '#/components/responses/Problem' }
  /api/partners/{id}:
    parameters:
      - { $ref: '#/components/parameters/id' }
    get:
      operationId: getPartner
      tags: [Partners]
      summary: Read a partner
      description: The operator's alone.
      responses:
        '200':
          description: The partner.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Partner' }
        default: { $ref: '#/components/responses/Problem' }
    patch:
      operationId: changePartner
      tags: [Partners]
      summary: Change, disable or enable a partner
      description: The operator's alone.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name: { $ref: '#/components/schemas/Name' }
                origins: { $ref: '#/components/schemas/Origins' }
                disabled: { type: boolean }
      responses:
        '200':
          description: The partner.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Partner' }
        default: { $ref: '#/components/responses/Problem' }
  /api/partners/{id}/token:
    parameters:
      - { $ref: '#/components/parameters/id' }
    post:
      operationId: replacePartnerToken
      tags: [Partners]
      summary: Replace a partner's token
      description: The operator's alone.
      responses:
        '200':
          description: The old token and its sessions have ended.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/PartnerToken' }
        default: { $ref: '#/components/responses/Problem' }
  /api/refusals:
    get:
      operationId: listRefusals
      tags: [Partners]
      summary: List why leads were turned away
      responses:
        '200':
          description: Latest first.
          content:
            application/json:
              schema:
                type: object
                required: [refusals]
                properties:
                  refusals:
                    type: array
                    items: { $ref: '#/components/schemas/Refusal' }
        default: { $ref: '#/components/responses/Problem' }
    delete:
      operationId: clearRefusals
      tags: [Partners]
      summary: Clear that list
      responses:
        '204': { description: Cleared. }
        default: { $ref: '#/components/responses/Problem' }
  /api/subject/find:
    post:
      operationId: findSubject
      tags: [Privacy]
      summary: Count what is kept for an address
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Subject' }
      responses:
        '200':
          description: Held leads are included.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/SubjectSummary' }
        default: { $ref: '#/components/responses/Problem' }
  /api/subject/export:
    post:
      operationId: exportSubject
      tags: [Privacy]
      summary: Download what is kept for an address
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Subject' }
      responses:
        '200':
          description: '`leads.json`, deliveries included, and `resumes/<lead id>.pdf` or the like.'
          content:
            application/zip: {}
        default: { $ref: '#/components/responses/Problem' }
  /api/subject/erase:
    post:
      operationId: eraseSubject
      tags: [Privacy]
      summary: Erase what is kept for an address
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Subject' }
      responses:
        '200':
          description: What was erased.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/SubjectSummary' }
        default: { $ref: '#/components/responses/Problem' }
  /api/retention:
    get:
      operationId: getRetention
      tags: [Privacy]
      summary: Read the retention period
      description: The operator's alone.
      parameters:
        - name: days
          in: query
          description: Makes `older` say what this period would erase. Nothing changes.
          schema: { type: integer, minimum: 1, maximum: 36500 }
      responses:
        '200':
          description: The period.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Retention' }
        default: { $ref: '#/components/responses/Problem' }
    put:
      operationId: setRetention
      tags: [Privacy]
      summary: Set the retention period
      description: The operator's alone. It covers partners' leads too.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [days]
              properties:
                days:
                  type: [integer, 'null']
                  minimum: 1
                  maximum: 36500
                  description: Null keeps leads for good.
      responses:
        '200':
          description: Older leads begin to be erased at once.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Retention' }
        default: { $ref: '#/components/responses/Problem' }
  /api/session:
    get:
      operationId: getSession
      tags: [Sessions]
      summary: Say who is signed in
      security: []
      responses:
        '200':
          description: Also for someone who is not.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Session' }
        default: { $ref: '#/components/responses/Problem' }
    post:
      operationId: signIn
      tags: [Sessions]
      summary: Trade a token for a cookie
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [token]
              properties:
                token: { type: string }
      responses:
        '200':
          description: The cookie is set.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Session' }
        '401': { $ref: '#/components/responses/Problem', description: The token is wrong. }
        '429':
          $ref: '#/components/responses/Problem'
          description: The client tried 20 wrong tokens in a minute.
        default: { $ref: '#/components/responses/Problem' }
    delete:
      operationId: signOut
      tags: [Sessions]
      summary: End the session, on the server too
      security: []
      responses:
        '204': { description: Ended. }
        default: { $ref: '#/components/responses/Problem' }
  /healthz:
    get:
      operationId: checkHealth
      tags: [Health]
      summary: Check that the store takes a write
      security: []
      responses:
        '200':
          description: It does.
          content:
            application/json:
              schema:
                type: object
                required: [status]
                properties:
                  status: { const: ok }
        '503':
          $ref: '#/components/responses/Problem'
          description: It is locked, full or read-only.
        default: { $ref: '#/components/responses/Problem' }
components:
  securitySchemes:
    token: { type: http, scheme: bearer }
    session:
      type: apiKey
      in: cookie
      name: aura_session
      description: From `POST /api/session`, and named `__Host-aura_session` under `https`. A change must come from the server's own origin.
  parameters:
    id:
      name: id
      in: path
      required: true
      schema: { type: string }
    kind:
      name: kind
      in: query
      schema: { $ref: '#/components/schemas/Kind' }
    formType:
      name: formType
      in: query
      description: Only this form type, exactly.
      schema: { type: string }
    partner:
      name: partner
      in: query
      description: Only this partner's leads, or with `-` the operator's own.
      schema: { type: string }
    held:
      name: held
      in: query
      description: True gives the held leads in place of the others.
      schema: { type: boolean }
    q:
      name: q
      in: query
      description: Only leads whose fields or form type contain this text. Case is ignored in any script;
        accents count.
      schema: { type: string, maxLength: 500 }
    include:
      name: include
      in: query
      description: Adds each lead's state at each of its destinations.
      schema: { const: deliveries }
  responses:
    Problem:
      description: An RFC 9457 problem document.
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
  schemas:
    Kind: { type: string, enum: [lead, contact, resume, newsletter] }
    Fields:
      type: object
      description: What the visitor typed. A lead has every field of its kind, and no other.
      required: [email]
      properties:
        firstName: { type: string, maxLength: 200 }
        lastName: { type: string, maxLength: 200 }
        name: { type: string, maxLength: 200 }
        email:
          type: string
          maxLength: 254
          description: Trimmed. What a browser's `type="email"` accepts, with a dot in the domain.
        company: { type: string, maxLength: 200 }
        phone: { type: string, maxLength: 200 }
        position:
          type: string
          enum: [ai-engineer, security-researcher, full-stack-developer, product-manager, other]
        message: { type: string, maxLength: 10000 }
        resume:
          type: string
          description:
            "Sent as a multipart file: a PDF, DOC or DOCX of up to 5,242,880 bytes, judged by its name
            and first bytes. In a lead, the file's name."
    Context:
      type: object
      description: Where a lead came from. Each value is cut to 2,000 characters.
      properties:
        page: { type: string }
        referrer: { type: string }
        utm_source: { type: string }
        utm_medium: { type: string }
        utm_campaign: { type: string }
        utm_term: { type: string }
        utm_content: { type: string }
        notice: { type: string, description: The notice that stood under the form. }
    Submission:
      description: '`lead`, the default kind, needs `firstName`, `lastName`, `email` and `company`. `contact`
        needs `name`, `email` and `message`. `resume` needs `name`, `email`, `phone`, `position` and
        `resume`. `newsletter` needs `email`.'
      allOf:
        - { $ref: '#/components/schemas/Fields' }
        - { $ref: '#/components/schemas/Context' }
        - type: object
          properties:
            kind: { $ref: '#/components/schemas/Kind' }
            id:
              type: string
              format: uuid
              description: Chosen by the sender, so that a retry makes no second lead. Kept in lower case.
            formType: { type: string, maxLength: 200 }
            partner: { $ref: '#/components/schemas/PartnerId' }
            aura_hp: { type: string, description: The honeypot. Any value holds the lead. }
    Receipt:
      type: object
      required: [id]
      properties:
        id: { type: string, format: uuid }
    Lead:
      allOf:
        - { $ref: '#/components/schemas/Fields' }
        - { $ref: '#/components/schemas/Context' }
        - type: object
          required: [id, kind, formType, partner, timestamp]
          properties:
            id: { type: string, format: uuid }
            kind: { $ref: '#/components/schemas/Kind' }
            formType: { type: string }
            partner: { type: [string, 'null'] }
            timestamp: { type: string, format: date-time }
            held: { const: true, description: On a held lead that is read by its id. }
            deliveries:
              type: array
              items: { $ref: '#/components/schemas/Delivery' }
              description: On a lead that is read by its id, with `include=deliveries`.
    LeadPage:
      type: object
      required: [leads, next]
      properties:
        leads:
          type: array
          items: { $ref: '#/components/schemas/Lead' }
        next:
          type: [string, 'null']
          description: The next page's `cursor`. Null on the last.
        deliveries:
          type: object
          additionalProperties:
            type: array
            items: { $ref: '#/components/schemas/Delivery' }
          description: "With `include=deliveries`: by each lead's id."
    Delivery:
      type: object
      required: [destinationId, destinationName, destinationType, state, attempts, deliveredAt, error]
      properties:
        destinationId: { type: string }
        destinationName: { type: string }
        destinationType: { type: string }
        state:
          type: string
          enum: [pending, delivered, failed, skipped]
          description: '`failed` was refused, and is set aside until Retry. `skipped` was left out on purpose.'
        attempts: { type: integer }
        deliveredAt: { type: [string, 'null'], format: date-time }
        error:
          type: [string, 'null']
          description: Why the last attempt failed, or why the lead was skipped.
    Tally:
      type: object
      required: [name, count]
      properties:
        name: { type: string }
        count: { type: integer }
    Stats:
      type: object
      required: [total, days, forms, pages, referrers, campaigns]
      properties:
        total:
          type: integer
          description: All leads, of any date. The rest covers the days asked for.
        days:
          type: array
          items:
            type: object
            required: [date, count, forms]
            properties:
              date: { type: string, format: date }
              count: { type: integer }
              forms:
                type: array
                items: { $ref: '#/components/schemas/Tally' }
          description: Oldest first, empty days included.
        forms:
          type: array
          items: { $ref: '#/components/schemas/Tally' }
          description: The 100 most used form types.
        pages:
          type: array
          items: { $ref: '#/components/schemas/Tally' }
          description: The top ten, without their queries.
        referrers:
          type: array
          items: { $ref: '#/components/schemas/Tally' }
          description: The top ten hosts, other than the page's own.
        campaigns:
          type: array
          items: { $ref: '#/components/schemas/Tally' }
          description: The top ten.
    Name: { type: string, minLength: 1, maxLength: 200 }
    Kinds:
      type: [array, 'null']
      items: { $ref: '#/components/schemas/Kind' }
      minItems: 1
      description: The kinds of lead to send. Null means all.
    NewDestination:
      type: object
      required: [type]
      properties:
        type:
          type: string
          description: '`webhook`, `google-sheets` or `mail`. Excel is connected by signing in.'
        url:
          type: string
          description: The address of the webhook or the Apps Script.
        to:
          type: [array, string]
          items: { type: string }
          description: 'For `mail`: up to 20 addresses, as a list or one text with commas.'
        name: { $ref: '#/components/schemas/Name' }
        kinds: { $ref: '#/components/schemas/Kinds' }
        includeEarlier: { type: boolean, description: Also sends the leads already kept. }
        partner:
          type: [string, 'null']
          description: 'From the operator: the partner whose leads it gets.'
    Destination:
      type: object
      required:
        [
          id,
          type,
          name,
          partner,
          target,
          link,
          kinds,
          builtIn,
          health,
          backlog,
          failed,
          lastSuccessAt,
          lastError,
          nextAttemptAt,
          createdAt,
        ]
      properties:
        id: { type: string }
        type:
          type: string
          examples: [webhook, google-sheets, excel, mail, data-sheet]
        name: { type: string }
        partner:
          type: [string, 'null']
          description: Whose leads it gets. Null is the operator's own.
        target: { type: string, description: 'Where it delivers, with nothing secret in it.' }
        link: { type: [string, 'null'], description: 'Opens the sheet, if there is one.' }
        kinds: { $ref: '#/components/schemas/Kinds' }
        builtIn: { type: boolean }
        health: { type: string, enum: [untested, healthy, failing, broken, paused] }
        backlog: { type: integer, description: Leads that wait. }
        failed: { type: integer, description: Leads that it refused. }
        lastSuccessAt: { type: [string, 'null'], format: date-time }
        lastError:
          type: [object, 'null']
          description: Kept after a recovery, so read `health` first.
          required: [message, advice, at]
          properties:
            message: { type: string }
            advice: { type: [string, 'null'] }
            at: { type: string, format: date-time }
        nextAttemptAt: { type: [string, 'null'], format: date-time }
        createdAt: { type: string, format: date-time }
    PartnerId: { type: string, pattern: '^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$' }
    Origins:
      type: array
      items: { type: string, examples: [https://www.example.com] }
      maxItems: 100
      description: Empty means any.
    Partner:
      type: object
      required: [id, name, origins, disabled, createdAt]
      properties:
        id: { $ref: '#/components/schemas/PartnerId' }
        name: { type: string }
        origins: { $ref: '#/components/schemas/Origins' }
        disabled: { type: boolean }
        createdAt: { type: string, format: date-time }
    PartnerToken:
      type: object
      required: [id, token]
      properties:
        id: { type: string }
        token: { type: string, description: Shown only here. }
    Refusal:
      type: object
      required: [partner, origin, reason, advice, count, firstAt, lastAt]
      properties:
        partner:
          type: [string, 'null']
          description: As the sender gave it, so it may be no partner's id.
        origin:
          type: [string, 'null']
          description: Null from a program, which names none.
        reason:
          type: string
          enum: [unknown-partner, disabled-partner, partner-origin, server-origin]
        advice:
          type: [string, 'null']
          description: What to change. Null once it is mended.
        count: { type: integer }
        firstAt: { type: string, format: date-time }
        lastAt: { type: string, format: date-time }
    Subject:
      type: object
      required: [email]
      properties:
        email: { type: string, description: Capitals do not matter. }
    SubjectSummary:
      type: object
      required: [leads, resumes, waiting]
      properties:
        leads: { type: integer }
        resumes: { type: integer }
        waiting: { type: integer, description: Deliveries that have not been made. }
    Retention:
      type: object
      required: [days, older]
      properties:
        days:
          type: [integer, 'null']
          minimum: 1
          maximum: 36500
          description: Null keeps leads for good.
        older: { type: integer, description: How many leads are older than the period. }
    Session:
      oneOf:
        - type: object
          required: [signedIn]
          properties:
            signedIn: { const: false }
        - type: object
          required: [signedIn, role, partner, publicUrl, setUp]
          properties:
            signedIn: { const: true }
            role: { type: string, enum: [operator, partner] }
            partner:
              type: [object, 'null']
              required: [id, name]
              properties:
                id: { type: string }
                name: { type: string }
            publicUrl: { type: string }
            setUp:
              type: object
              description: Whether the server has the settings that each needs.
              required: [mail, excel]
              properties:
                mail: { type: boolean }
                excel: { type: boolean }
    Problem:
      type: object
      required: [type, title, status, detail]
      properties:
        type: { type: string }
        title: { type: string }
        status: { type: integer }
        detail: { type: string, description: Names the cause. }
        errors:
          type: object
          additionalProperties: { type: string }
          description: A message for each wrong field.
        faults:
          type: object
          additionalProperties:
            type: string
            enum: [required, email, tooLong, characters, option, fileMissing, fileType, fileSize]
          description: A code for each wrong form field that has one.
