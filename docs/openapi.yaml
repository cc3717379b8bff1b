# Written by `npm run reference` from the routes in site/server. Edit those, not this file.
openapi: 3.1.0
info:
  title: aura-widgets
  version: 0.3.0
  description:
    The HTTP API of `aura serve`. The operator's token reaches everything, and a partner's token only
    that partner's data. Each route's `x-access` says who may call it. /docs/http-api on the server explains
    retries, exports and errors.
  license:
    name: MIT
servers:
  - url: http://127.0.0.1:4173
security:
  - token: []
  - session: []
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
    session:
      type: apiKey
      in: cookie
      name: aura_session
      description:
        Set by `POST /api/session`, and named `__Host-aura_session` under `https`. A request that changes
        something must come from the server's own origin.
  schemas:
    Step:
      type: object
      properties:
        step:
          type: string
          enum:
            - view
            - start
        formType:
          type: string
          minLength: 1
        formId:
          type: string
          description: A stored form. It may also stand in the address's query.
        partner:
          type: string
        page:
          type: string
          default: ''
        campaign:
          type: string
          default: ''
        elsewhere:
          type: boolean
          description: True if the form does not send its leads to this server.
      required:
        - step
        - formType
    Submission:
      type: object
      properties:
        firstName:
          type: string
          maxLength: 200
        lastName:
          type: string
          maxLength: 200
        name:
          type: string
          maxLength: 200
        email:
          type: string
          maxLength: 254
          description:
            Trimmed, and stored without invisible characters. What a browser's `type="email"` accepts, with a
            dot in the domain.
        company:
          type: string
          maxLength: 200
        phone:
          type: string
          maxLength: 200
          description: Optional for the kinds `lead` and `contact`, which have it only if it was filled.
        position:
          type: string
          maxLength: 200
          enum:
            - ai-engineer
            - security-researcher
            - full-stack-developer
            - product-manager
            - other
        message:
          type: string
          maxLength: 10000
        resume:
          type: string
          maxLength: 200
          description:
            "Sent as a multipart file: a PDF, DOC or DOCX of up to 5,242,880 bytes. A PDF may have any name.
            In a stored lead, the file's name."
        page:
          type: string
          maxLength: 2000
        referrer:
          type: string
          maxLength: 2000
        utm_source:
          type: string
          maxLength: 2000
        utm_medium:
          type: string
          maxLength: 2000
        utm_campaign:
          type: string
          maxLength: 2000
        utm_term:
          type: string
          maxLength: 2000
        utm_content:
          type: string
          maxLength: 2000
        notice:
          type: string
          maxLength: 2000
          description: The legal notice that was shown under the form.
        locale:
          type: string
          maxLength: 2000
          description: The language that the form was shown in.
        landingPage:
          type: string
          maxLength: 2000
          description: The first page of the visit.
        gclid:
          type: string
          maxLength: 2000
        gbraid:
          type: string
          maxLength: 2000
        wbraid:
          type: string
          maxLength: 2000
        msclkid:
          type: string
          maxLength: 2000
        fbclid:
          type: string
          maxLength: 2000
        li_fat_id:
          type: string
          maxLength: 2000
        custom:
          type: object
          additionalProperties:
            type: string
            maxLength: 2000
          maxProperties: 30
          description: The answers to added fields, by name. A name matches `^[A-Za-z]\w{0,39}$`.
        consent:
          type: string
          enum:
            - yes
            - no
          description:
            Absent when no box was shown. A checkbox's `on` is stored as `yes`, and `consentText` alone as
            `no`.
        consentText:
          type: string
          maxLength: 2000
          description: The wording beside the consent box.
        corrects:
          type: string
          format: uuid
          description:
            The id of an earlier attempt whose reply was lost. It is kept only if that lead is stored and has
            the same owner.
        kind:
          $ref: '#/components/schemas/Kind'
        id:
          type: string
          format: uuid
          description: Chosen by the sender, so that a retry makes no second lead.
        formType:
          type: string
          maxLength: 200
        partner:
          type: string
          pattern: ^[A-Za-z\d][\w.-]{0,63}$
        earlierAttempts:
          type: string
          description:
            The ids of attempts before `corrects`, newest first, with spaces between. The first stored one of
            the newest 20 is linked.
        formId:
          type: string
          description:
            A stored form. Its owner gets the lead, which is checked against its questions. It may also stand
            in the address's query, as `formVersion` may.
        formVersion:
          type: integer
          description: The version that the visitor saw. The default is the current one.
        omit:
          type: string
          description: Fields that are not required, with spaces between. Never `email` or `resume`.
        redirect:
          type: string
          description: The target of a plain form's 303. It must be on the posting page's origin.
        aura_hp:
          type: string
          description: The honeypot. With any value, the lead is held as spam.
      description:
        The default kind is `lead`. `lead` needs `firstName`, `lastName`, `email`, `company`. `contact`
        needs `name`, `email`, `message`. `resume` needs `name`, `email`, `phone`, `position`, `resume`.
        `newsletter` needs `email`. A longer page, referrer, campaign or notice is cut, not refused. The
        campaign may also stand in the address's query. In a form post, each answer is named `custom.<name>`,
        and the values of a repeated name are joined with a comma and a space.
    Kind:
      type: string
      enum:
        - lead
        - contact
        - resume
        - newsletter
    ActivityEntry:
      type: object
      properties:
        at:
          type: string
          format: date-time
        who:
          type: string
          description: A key's name, a partner's id or `operator`.
        partner:
          type:
            - string
            - 'null'
          description: The partner that acted, or that made the key.
        byKey:
          type: boolean
        action:
          type: string
          enum:
            - leads.exported
            - leads.imported
            - import.undone
            - leads.marked-spam
            - leads.released
            - leads.erased
            - lead.erased
            - lead.handed-over
            - subject.exported
            - subject.erased
            - key.created
            - key.revoked
            - partner.added
            - partner.changed
            - partner.token-replaced
            - form.added
            - form.changed
            - form.removed
            - destination.added
            - destination.changed
            - destination.secret-replaced
            - destination.paused
            - destination.resumed
            - destination.retried
            - destination.removed
            - retention.changed
            - blocklist.changed
        detail:
          type: string
          description: What it was done to, for people to read. It holds no visitor's data.
      required:
        - at
        - who
        - partner
        - byKey
        - action
        - detail
    Problem:
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
          description: Names the cause.
        errors:
          type: object
          additionalProperties:
            type: string
          description: A message for each wrong field.
        faults:
          type: object
          additionalProperties:
            type: string
            enum:
              - required
              - email
              - tooLong
              - characters
              - option
              - fileMissing
              - fileType
              - fileSize
              - fileEmpty
              - checkbox
              - number
              - ambiguousNumber
              - url
          description: A code for each wrong form field. A widget uses it to pick a message in its own language.
      required:
        - type
        - title
        - status
        - detail
      description: An RFC 9457 problem document.
    Blocklist:
      type: object
      properties:
        entries:
          type: array
          items:
            type: string
            maxLength: 254
          maxItems: 1000
          description:
            '`a@b.example` is an address, `@b.example` a domain with its subdomains, and anything else a
            phrase of whole words. Blank and repeated entries are dropped.'
      required:
        - entries
    Updated:
      type: object
      properties:
        updated:
          type: integer
      required:
        - updated
    Destination:
      type: object
      properties:
        id:
          type: string
        type:
          $ref: '#/components/schemas/DestinationType'
        name:
          type: string
        partner:
          type:
            - string
            - 'null'
          description: Whose leads it gets. Null means the operator's own.
        target:
          type: string
          description: Where it delivers, with nothing secret in it.
        link:
          type:
            - string
            - 'null'
          description: Opens the sheet, if there is one.
        kinds:
          type:
            - array
            - 'null'
          items:
            $ref: '#/components/schemas/Kind'
          description: The kinds of lead that it gets. Null means all.
        allPartners:
          type: boolean
          description: The operator's destination gets every partner's leads too.
        settings:
          type: object
          additionalProperties:
            anyOf:
              - type: string
              - type: array
                items:
                  type: string
          description: Its settings that are not secret.
        secrets:
          type: array
          items:
            type: string
          description: The names of its stored secret settings, which are never shown.
        builtIn:
          type: boolean
          description: It can be paused, but not changed or removed.
        health:
          type: string
          enum:
            - untested
            - healthy
            - behind
            - failing
            - broken
            - paused
          description:
            '`untested`: nothing has reached it yet. `behind`: a chat channel needs over five minutes for its
            backlog, so the newest lead goes first. `failing`: its last attempt failed or it refused a lead,
            and retries go on. `broken`: a lasting error paused it. `paused`: a person paused it.'
        backlog:
          type: integer
          description: How many leads wait.
        behindMinutes:
          type:
            - integer
            - 'null'
          description: How long the backlog will take, if a chat channel is behind.
        failed:
          type: integer
          description: How many leads it refused. They are set aside until Retry.
        lastSuccessAt:
          type:
            - string
            - 'null'
          format: date-time
        lastError:
          type:
            - object
            - 'null'
          properties:
            message:
              type: string
            advice:
              type:
                - string
                - 'null'
            at:
              type: string
              format: date-time
          required:
            - message
            - advice
            - at
          description: It stays after a recovery, so read `health` first.
        nextAttemptAt:
          type:
            - string
            - 'null'
          format: date-time
          description: When the next retry or probe is planned.
        createdAt:
          type: string
          format: date-time
      required:
        - id
        - type
        - name
        - partner
        - target
        - link
        - kinds
        - allPartners
        - settings
        - secrets
        - builtIn
        - health
        - backlog
        - behindMinutes
        - failed
        - lastSuccessAt
        - lastError
        - nextAttemptAt
        - createdAt
    DestinationType:
      type: string
      enum:
        - excel
        - google-sheets
        - slack
        - teams
        - hubspot
        - salesforce
        - webhook
        - mail
        - acknowledgement
        - data-sheet
      description: Later releases add types.
    NewDestination:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 200
        kinds:
          type:
            - array
            - 'null'
          items:
            type: string
            enum:
              - lead
              - contact
              - resume
              - newsletter
          minItems: 1
          description:
            The kinds of lead that it gets. Null means all. A new destination's default is its type's
            `defaultKinds`.
        allPartners:
          type: boolean
          description: The operator's destination gets every partner's leads too.
        includeEarlier:
          type: boolean
          description: Also send the leads already stored.
        partner:
          type:
            - string
            - 'null'
          pattern: ^[A-Za-z\d][\w.-]{0,63}$
          description: 'From the operator: the partner whose leads it gets.'
        type:
          type: string
          description: 'Required. Excel is not added here: it is connected by signing in.'
      additionalProperties: {}
      oneOf:
        - title: google-sheets
          required:
            - type
            - url
          properties:
            type:
              const: google-sheets
            url:
              type: string
              format: uri
              title: Web app address
              writeOnly: true
          additionalProperties: true
        - title: slack
          required:
            - type
            - url
          properties:
            type:
              const: slack
            url:
              type: string
              format: uri
              title: Webhook URL
              writeOnly: true
          additionalProperties: true
        - title: teams
          required:
            - type
            - url
          properties:
            type:
              const: teams
            url:
              type: string
              format: uri
              title: Workflow address
              writeOnly: true
          additionalProperties: true
        - title: hubspot
          required:
            - type
            - token
          properties:
            type:
              const: hubspot
            token:
              type: string
              title: Service key
              writeOnly: true
          additionalProperties: true
        - title: salesforce
          required:
            - type
            - url
            - clientId
            - clientSecret
            - idField
          properties:
            type:
              const: salesforce
            url:
              type: string
              format: uri
              title: My Domain address
            clientId:
              type: string
              title: Consumer key
            clientSecret:
              type: string
              title: Consumer secret
              writeOnly: true
            idField:
              type: string
              title: External ID field
              description: The field's API name, which ends in __c.
          additionalProperties: true
        - title: webhook
          required:
            - type
            - url
          properties:
            type:
              const: webhook
            url:
              type: string
              format: uri
              title: Address
              writeOnly: true
            headers:
              type:
                - object
                - 'null'
              additionalProperties:
                type: string
              title: Headers
              description: Sent with every request, for a receiver that asks for a key.
              writeOnly: true
          additionalProperties: true
        - title: mail
          required:
            - type
            - to
          properties:
            type:
              const: mail
            to:
              type:
                - array
                - string
              items:
                type: string
              title: Recipients
              description: Up to 20 addresses, with commas between them.
          additionalProperties: true
        - title: acknowledgement
          required:
            - type
            - subject
            - text
          properties:
            type:
              const: acknowledgement
            subject:
              type: string
              title: Subject
            text:
              type: string
              title: Text
              description:
                Everyone gets the same text, with nothing that they typed. To add a booking link, set bookingUrl
                in site/brand.ts.
          additionalProperties: true
    DestinationChange:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 200
        kinds:
          type:
            - array
            - 'null'
          items:
            type: string
            enum:
              - lead
              - contact
              - resume
              - newsletter
          minItems: 1
          description:
            The kinds of lead that it gets. Null means all. A new destination's default is its type's
            `defaultKinds`.
        allPartners:
          type: boolean
          description: The operator's destination gets every partner's leads too.
      additionalProperties: {}
      description:
        What is left out stays as it is. If an address moves to another origin, give each stored secret
        again. Any other name, such as `type` or `partner`, must have the value that the destination has.
      anyOf:
        - title: google-sheets
          properties:
            url:
              type: string
              format: uri
              title: Web app address
              writeOnly: true
          additionalProperties: true
        - title: slack
          properties:
            url:
              type: string
              format: uri
              title: Webhook URL
              writeOnly: true
          additionalProperties: true
        - title: teams
          properties:
            url:
              type: string
              format: uri
              title: Workflow address
              writeOnly: true
          additionalProperties: true
        - title: hubspot
          properties:
            token:
              type: string
              title: Service key
              writeOnly: true
          additionalProperties: true
        - title: salesforce
          properties:
            url:
              type: string
              format: uri
              title: My Domain address
            clientId:
              type: string
              title: Consumer key
            clientSecret:
              type: string
              title: Consumer secret
              writeOnly: true
            idField:
              type: string
              title: External ID field
              description: The field's API name, which ends in __c.
          additionalProperties: true
        - title: webhook
          properties:
            url:
              type: string
              format: uri
              title: Address
              writeOnly: true
            headers:
              type:
                - object
                - 'null'
              additionalProperties:
                type: string
              title: Headers
              description: Sent with every request, for a receiver that asks for a key.
              writeOnly: true
          additionalProperties: true
        - title: mail
          properties:
            to:
              type:
                - array
                - string
              items:
                type: string
              title: Recipients
              description: Up to 20 addresses, with commas between them.
          additionalProperties: true
        - title: acknowledgement
          properties:
            subject:
              type: string
              title: Subject
            text:
              type: string
              title: Text
              description:
                Everyone gets the same text, with nothing that they typed. To add a booking link, set bookingUrl
                in site/brand.ts.
          additionalProperties: true
    DestinationTypeGuide:
      type: object
      properties:
        type:
          $ref: '#/components/schemas/DestinationType'
        title:
          type: string
        summary:
          type: string
        steps:
          type: array
          items:
            type: string
          description: What to do in the service first. Markdown, with only code and links.
        serverSteps:
          type: array
          items:
            type: string
          description: What the server needs first. Empty if it is ready.
        settings:
          type: array
          items:
            type: object
            properties:
              name:
                type: string
                description: Its key in the body of `POST` and `PATCH`.
              label:
                type: string
              hint:
                type: string
              placeholder:
                type: string
              kind:
                type: string
                enum:
                  - text
                  - lines
                  - url
                  - emails
                  - headers
              isSecret:
                type: boolean
                description: It is never shown again.
              isOptional:
                type: boolean
            required:
              - name
              - label
              - kind
              - isSecret
              - isOptional
          description: Empty if it is connected by signing in to Microsoft.
        defaultKinds:
          type:
            - array
            - 'null'
          items:
            $ref: '#/components/schemas/Kind'
          description: What it takes if `kinds` is left out. Null means all.
        isAllowed:
          type: boolean
          description: Whether you may add it, and change its settings.
        onlyKinds:
          type: array
          items:
            $ref: '#/components/schemas/Kind'
          description: Set if it can take no other kinds.
        mailsVisitors:
          type: boolean
          description: It takes only the operator's own new leads.
        isChat:
          type: boolean
          description: Each lead is a message in a channel.
        hasSigningSecret:
          type: boolean
      required:
        - type
        - title
        - summary
        - steps
        - serverSteps
        - settings
        - defaultKinds
        - isAllowed
        - mailsVisitors
        - isChat
        - hasSigningSecret
    SubjectSummary:
      type: object
      properties:
        leads:
          type: integer
        resumes:
          type: integer
        waiting:
          type: integer
          description: Deliveries that have not been made.
        attempts:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
                format: uuid
              name:
                type: string
              email:
                type: string
            required:
              - id
              - name
              - email
          description:
            Earlier attempts under another address, which this address's leads correct and whose name or
            address nearly matches. They are counted and erased, but not exported.
      required:
        - leads
        - resumes
        - waiting
    Subject:
      type: object
      properties:
        email:
          type: string
          description: Capitals do not matter.
      required:
        - email
    Form:
      type: object
      properties:
        id:
          type: string
        url:
          type: string
          description: The hosted page.
        version:
          type: integer
          description: Goes up with each change.
        name:
          type: string
          description: The default `formType` of its leads.
        element:
          type: string
          enum:
            - aura-lead-form
            - aura-newsletter
        settings:
          type: object
          additionalProperties: {}
          description:
            The element's properties in camelCase, except `partner`, `endpoint`, `transport`, `clientId`,
            `authority`, `redirectUri` and `formId`. They are public.
        layout:
          type: string
          enum:
            - form
            - landing
          description: With `landing`, the hosted page has the hero and the simulation around the form.
        partner:
          type:
            - string
            - 'null'
          description: Its owner. Null for the operator's own.
        createdAt:
          type: string
          format: date-time
        updatedAt:
          type: string
          format: date-time
      required:
        - id
        - url
        - version
        - name
        - element
        - settings
        - layout
        - partner
        - createdAt
        - updatedAt
    FormInput:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 200
        element:
          type: string
          enum:
            - aura-lead-form
            - aura-newsletter
          default: aura-lead-form
        settings:
          type: object
          additionalProperties: {}
          default: {}
          description:
            The element's properties in camelCase, except `partner`, `endpoint`, `transport`, `clientId`,
            `authority`, `redirectUri` and `formId`. They are public.
        layout:
          type: string
          enum:
            - form
            - landing
          default: form
          description: With `landing`, the hosted page has the hero and the simulation around the form.
        partner:
          type:
            - string
            - 'null'
          pattern: ^[A-Za-z\d][\w.-]{0,63}$
          description: The owner, which only the operator chooses. If a `PUT` leaves it out, the owner stays.
        id:
          description: Ignored, so that a form can be sent back as it was read.
        url:
          description: Ignored, so that a form can be sent back as it was read.
        version:
          description: Ignored, so that a form can be sent back as it was read.
        createdAt:
          description: Ignored, so that a form can be sent back as it was read.
        updatedAt:
          description: Ignored, so that a form can be sent back as it was read.
      required:
        - name
      additionalProperties: false
    Lead:
      type: object
      properties:
        firstName:
          type: string
          maxLength: 200
        lastName:
          type: string
          maxLength: 200
        name:
          type: string
          maxLength: 200
        email:
          type: string
          maxLength: 254
          description:
            Trimmed, and stored without invisible characters. What a browser's `type="email"` accepts, with a
            dot in the domain.
        company:
          type: string
          maxLength: 200
        phone:
          type: string
          maxLength: 200
          description: Optional for the kinds `lead` and `contact`, which have it only if it was filled.
        position:
          type: string
          maxLength: 200
          enum:
            - ai-engineer
            - security-researcher
            - full-stack-developer
            - product-manager
            - other
        message:
          type: string
          maxLength: 10000
        resume:
          type: string
          maxLength: 200
          description:
            "Sent as a multipart file: a PDF, DOC or DOCX of up to 5,242,880 bytes. A PDF may have any name.
            In a stored lead, the file's name."
        page:
          type: string
          maxLength: 2000
        referrer:
          type: string
          maxLength: 2000
        utm_source:
          type: string
          maxLength: 2000
        utm_medium:
          type: string
          maxLength: 2000
        utm_campaign:
          type: string
          maxLength: 2000
        utm_term:
          type: string
          maxLength: 2000
        utm_content:
          type: string
          maxLength: 2000
        notice:
          type: string
          maxLength: 2000
          description: The legal notice that was shown under the form.
        locale:
          type: string
          maxLength: 2000
          description: The language that the form was shown in.
        landingPage:
          type: string
          maxLength: 2000
          description: The first page of the visit.
        gclid:
          type: string
          maxLength: 2000
        gbraid:
          type: string
          maxLength: 2000
        wbraid:
          type: string
          maxLength: 2000
        msclkid:
          type: string
          maxLength: 2000
        fbclid:
          type: string
          maxLength: 2000
        li_fat_id:
          type: string
          maxLength: 2000
        custom:
          type: object
          additionalProperties:
            type: string
            maxLength: 2000
          maxProperties: 30
          description: The answers to added fields, by name. A name matches `^[A-Za-z]\w{0,39}$`.
        consent:
          type: string
          enum:
            - yes
            - no
          description:
            Absent when no box was shown. A checkbox's `on` is stored as `yes`, and `consentText` alone as
            `no`.
        consentText:
          type: string
          maxLength: 2000
          description: The wording beside the consent box.
        corrects:
          type: string
          format: uuid
          description:
            The id of an earlier attempt whose reply was lost. It is kept only if that lead is stored and has
            the same owner.
        id:
          type: string
          format: uuid
        kind:
          $ref: '#/components/schemas/Kind'
        formType:
          type: string
        partner:
          type:
            - string
            - 'null'
        timestamp:
          type: string
          format: date-time
        formId:
          type: string
          description: The stored form that it came through.
        labels:
          type: object
          additionalProperties:
            type: string
          description: 'With `formId`: the label that the visitor saw for each of `custom`.'
        status:
          $ref: '#/components/schemas/LeadStatus'
        overdue:
          type: boolean
          enum:
            - true
          description: Set on a `lead` or `contact` that is still `new` after 24 hours.
        note:
          type: string
          description: Your team's note. No destination gets it, and no partner gets the operator's.
        partnerNote:
          type: string
          description: "For the operator's team: the note of the lead's partner."
        assignee:
          type: string
          description: The id of the key that your team has assigned it to.
        answeredBy:
          type: string
          description: "Who marked it answered: a key's name, a partner's id, or `operator`. To a partner, the
            operator's keys are `operator` too."
        answeredAt:
          type: string
          format: date-time
        handedOverAt:
          type: string
          format: date-time
          description: When the operator gave it to its partner.
        repeats:
          type: array
          items:
            type: string
            format: uuid
          description: 'With `group=subscribers`: the ids of the earlier subscriptions that this one stands for.'
        correctedBy:
          type: string
          format: uuid
          description: The id of the newest lead that corrects this one.
        held:
          type: boolean
          enum:
            - true
          description: Set while the lead is held as likely spam.
        heldFor:
          type: array
          items:
            type: string
          description: Why it is held, in words.
        deliveries:
          type: array
          items:
            $ref: '#/components/schemas/Delivery'
          description: On a lead read by its id, with `include=deliveries`.
      required:
        - id
        - kind
        - formType
        - partner
        - timestamp
        - status
      description: A lead has every field of its kind, and no field of another kind.
    LeadStatus:
      type: string
      enum:
        - new
        - answered
        - closed
    Delivery:
      type: object
      properties:
        destinationId:
          type: string
        destinationName:
          type: string
        destinationType:
          $ref: '#/components/schemas/DestinationType'
        state:
          type: string
          enum:
            - pending
            - delivered
            - failed
            - skipped
          description: '`failed` was refused, and is set aside until Retry. `skipped` was left out on purpose.'
        attempts:
          type: integer
        deliveredAt:
          type:
            - string
            - 'null'
          format: date-time
        error:
          type:
            - string
            - 'null'
          description: Why the last attempt failed, or why the lead was skipped.
      required:
        - destinationId
        - destinationName
        - destinationType
        - state
        - attempts
        - deliveredAt
        - error
    FunnelRow:
      type: object
      properties:
        key:
          type:
            - string
            - 'null'
          description: Null for no page, campaign or partner. `(other)` adds up whatever is past a limit.
        views:
          type: integer
        starts:
          type: integer
        leads:
          type: integer
      required:
        - key
        - views
        - starts
        - leads
    FunnelReport:
      type: object
      properties:
        rows:
          type: array
          items:
            type: object
            properties:
              key:
                type:
                  - string
                  - 'null'
                description: Null for no page, campaign or partner. `(other)` adds up whatever is past a limit.
              views:
                type: integer
              starts:
                type: integer
              leads:
                type: integer
              uncounted:
                type: integer
                description: The leads whose form had no view on their day. A rate must leave them out.
              elsewhere:
                type: integer
                description: The views of forms that do not send their leads to this server.
            required:
              - key
              - views
              - starts
              - leads
              - uncounted
              - elsewhere
        days:
          type: array
          items:
            type: object
            properties:
              date:
                type: string
                format: date
              views:
                type: integer
              starts:
                type: integer
              leads:
                type: integer
            required:
              - date
              - views
              - starts
              - leads
          description: Oldest first, without empty days.
      required:
        - rows
        - days
    EmbedHealth:
      type: object
      properties:
        sites:
          type: array
          items:
            type: object
            properties:
              partner:
                type:
                  - string
                  - 'null'
              site:
                type: string
              views:
                type: integer
              lastSeen:
                type: string
                format: date
            required:
              - partner
              - site
              - views
              - lastSeen
        notices:
          type: array
          items:
            type: object
            properties:
              problem:
                type: string
                enum:
                  - no-views
                  - no-leads
              partner:
                type:
                  - string
                  - 'null'
              formType:
                type: string
              formId:
                type:
                  - string
                  - 'null'
              since:
                type: string
                format: date
                description: The day of the last view, or of the first start that no lead has followed.
              count:
                type: integer
                description: The usual views of a working day, or the starts since then.
            required:
              - problem
              - partner
              - formType
              - formId
              - since
              - count
      required:
        - sites
        - notices
    ImportResult:
      type: object
      properties:
        importId:
          type: string
          format: uuid
          description: Absent in a dry run.
        added:
          type: integer
        skipped:
          type: integer
          description: Rows that the importer has already.
        problems:
          type: array
          items:
            type: object
            properties:
              row:
                type: integer
              sheet:
                type: string
              detail:
                type: string
            required:
              - row
              - detail
          description: The first 1000 rows that were not imported.
        problemCount:
          type: integer
        columns:
          type: array
          items:
            type: object
            properties:
              heading:
                type: string
              becomes:
                type:
                  - string
                  - 'null'
            required:
              - heading
              - becomes
        examples:
          type: array
          items:
            type: string
          description: 'In a dry run: the first filled cell of each of `columns`.'
        sample:
          type: array
          items:
            $ref: '#/components/schemas/Lead'
          description: The first 5 new leads, as they are stored.
        retentionDays:
          type:
            - integer
            - 'null'
          description: The retention period. Null keeps leads for ever.
        expired:
          type: integer
          description: Added leads that are older than the period. They are erased within the hour.
        warning:
          type: string
          description: Says so in words, if `expired` is not 0.
      required:
        - added
        - skipped
        - problems
        - problemCount
        - columns
        - sample
        - retentionDays
        - expired
    PastImport:
      type: object
      properties:
        id:
          type: string
          format: uuid
        partner:
          type:
            - string
            - 'null'
        fileName:
          type: string
        startedAt:
          type: string
          format: date-time
        state:
          type: string
          enum:
            - unfinished
            - finished
            - undone
          description: An `unfinished` import is still running, or was interrupted.
        added:
          type: integer
        kept:
          type: integer
          description: How many leads were left when it was undone.
      required:
        - id
        - partner
        - fileName
        - startedAt
        - state
        - added
        - kept
    Receipt:
      type: object
      properties:
        id:
          type: string
          format: uuid
        ignored:
          type: array
          items:
            type: string
          description:
            The context, such as `gclid` or `redirect`, that was left out for being too long or not text.
            Absent if there is none.
      required:
        - id
    Key:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        partner:
          type:
            - string
            - 'null'
          description: The partner that made it. Null for the operator.
        createdAt:
          type: string
          format: date-time
      required:
        - id
        - name
        - partner
        - createdAt
    LeadPage:
      type: object
      properties:
        leads:
          type: array
          items:
            $ref: '#/components/schemas/Lead'
        next:
          type:
            - string
            - 'null'
          description: The `cursor` of the next page. Null on the last.
        heldMatches:
          type: integer
          description: 'On the first page of a search: how many held leads match it too.'
        deliveries:
          type: object
          additionalProperties:
            type: array
            items:
              $ref: '#/components/schemas/Delivery'
          description: "With `include=deliveries`: each lead's deliveries, by its id."
      required:
        - leads
        - next
    Partner:
      type: object
      properties:
        id:
          type: string
          pattern: ^[A-Za-z\d][\w.-]{0,63}$
          description: Goes in the `partner` attribute. It never changes.
        name:
          type: string
        origins:
          type: array
          items:
            type: string
          description: The sites that may send its leads, like `https://www.example.com`. Empty means any.
        disabled:
          type: boolean
          description: New leads and its token are refused. Its stored leads stay.
        createdAt:
          type: string
          format: date-time
      required:
        - id
        - name
        - origins
        - disabled
        - createdAt
    PartnerToken:
      type: object
      properties:
        id:
          type: string
        token:
          type: string
          description: It is shown only here.
      required:
        - id
        - token
    Refusal:
      type: object
      properties:
        partner:
          type:
            - string
            - 'null'
          description: As the sender gave it, so it may be no partner's id.
        origin:
          type:
            - string
            - 'null'
          description: Null for a program, which sends none. The text `null` for a page that hides its origin.
        reason:
          type: string
          enum:
            - unknown-partner
            - disabled-partner
            - partner-origin
            - server-origin
            - rate-limit
            - proxy-limit
          description: "`partner-origin`: the origin is not among the partner's. `server-origin`: it is not in
            `AURA_ALLOWED_ORIGINS`. `rate-limit` and `proxy-limit`: a 429, for one client or for all behind a
            proxy."
        advice:
          type:
            - string
            - 'null'
          description: What to change. Null once such a lead would be accepted.
        count:
          type: integer
        firstAt:
          type: string
          format: date-time
        lastAt:
          type: string
          format: date-time
      required:
        - partner
        - origin
        - reason
        - advice
        - count
        - firstAt
        - lastAt
      description: Counts the leads refused for one cause. The leads are not stored.
    Retention:
      type: object
      properties:
        days:
          type:
            - integer
            - 'null'
          minimum: 1
          maximum: 36500
          description: Null keeps leads for ever.
        older:
          type: integer
          description: How many leads are older than the period.
      required:
        - days
        - older
    Session:
      oneOf:
        - type: object
          properties:
            signedIn:
              type: boolean
              enum:
                - false
          required:
            - signedIn
        - type: object
          properties:
            signedIn:
              type: boolean
              enum:
                - true
            role:
              type: string
              enum:
                - operator
                - partner
                - key
            partner:
              type:
                - object
                - 'null'
              properties:
                id:
                  type: string
                name:
                  type: string
              required:
                - id
                - name
              description: Null for the operator and their keys.
            key:
              type: object
              properties:
                id:
                  type: string
                name:
                  type: string
              required:
                - id
                - name
            publicUrl:
              type: string
            setUp:
              type: object
              properties:
                mail:
                  type: boolean
                excel:
                  type: boolean
              required:
                - mail
                - excel
              description: Whether the server has the settings that each needs.
          required:
            - signedIn
            - role
            - partner
            - publicUrl
            - setUp
    Stats:
      type: object
      properties:
        total:
          type: integer
          description: All matching leads. `days` does not limit this count, as it does the others.
        days:
          type: array
          items:
            type: object
            properties:
              date:
                type: string
                format: date
              count:
                type: integer
              forms:
                type: array
                items:
                  $ref: '#/components/schemas/Tally'
            required:
              - date
              - count
              - forms
          description: The period, oldest first. Empty days are included, unless it is over 3,660 days long.
        forms:
          type: array
          items:
            $ref: '#/components/schemas/Tally'
          description: The 100 most used form types, largest first.
        pages:
          type: array
          items:
            $ref: '#/components/schemas/Tally'
          description: The top ten, without their queries.
        referrers:
          type: array
          items:
            $ref: '#/components/schemas/Tally'
          description: The top ten hosts, other than the page's own.
        campaigns:
          type: array
          items:
            $ref: '#/components/schemas/Tally'
          description: The top ten.
        partners:
          type: array
          items:
            $ref: '#/components/schemas/Tally'
          description: The top 100, by id. The operator's own leads are not among them.
      required:
        - total
        - days
        - forms
        - pages
        - referrers
        - campaigns
        - partners
    Tally:
      type: object
      properties:
        name:
          type: string
        count:
          type: integer
      required:
        - name
        - count
    FilterChoices:
      type: object
      properties:
        forms:
          type: array
          items:
            $ref: '#/components/schemas/Tally'
        campaigns:
          type: array
          items:
            $ref: '#/components/schemas/Tally'
        partners:
          type: array
          items:
            $ref: '#/components/schemas/Tally'
      required:
        - forms
        - campaigns
        - partners
      description: Up to 1,000 of each, largest first.
    LeadChange:
      type: object
      properties:
        status:
          $ref: '#/components/schemas/LeadStatus'
        note:
          type:
            - string
            - 'null'
          maxLength: 10000
          description: Replaces your team’s note. Empty or null removes it.
        assignee:
          type:
            - string
            - 'null'
          description: Use the id of one of your team's keys, or null.
      additionalProperties: {}
      description: Any other name must have the value that the lead has.
    WidgetSettings:
      type: object
      properties:
        brand:
          type: string
        agentName:
          type: string
        accent:
          type: string
        theme:
          type: string
          enum:
            - light
            - dark
            - auto
        privacyUrl:
          type: string
        termsUrl:
          type: string
        locale:
          type: string
          pattern: ^(auto|[A-Za-z]{2,3}([-_][A-Za-z\d]{1,8})*)?$
        attribution:
          type: string
          enum:
            - page
            - session
        count:
          type: string
          enum:
            - on
            - off
        strings:
          type: object
          additionalProperties:
            type: string
      additionalProperties: false
      description: Each is the default of the attribute that has its name.
  parameters: {}
paths:
  /api/activity:
    get:
      operationId: listActivity
      tags:
        - Keys and activity
      summary: List exports, imports, erasures and changes to settings, newest first
      description: A partner sees what it and its keys did. The operator sees everything. For the operator and
        partners, but not for keys.
      x-access: owner
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 500
          required: false
          name: limit
          in: query
        - schema:
            type: string
            pattern: ^\d{1,16}$
            description: The `next` of the previous page.
          required: false
          description: The `next` of the previous page.
          name: cursor
          in: query
      responses:
        '200':
          description: A page.
          content:
            application/json:
              schema:
                type: object
                properties:
                  entries:
                    type: array
                    items:
                      $ref: '#/components/schemas/ActivityEntry'
                  next:
                    type:
                      - string
                      - 'null'
                required:
                  - entries
                  - next
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/blocklist:
    get:
      operationId: getBlocklist
      tags:
        - Spam
      summary: Read your blocklist
      description: For the operator and partners, but not for keys.
      x-access: owner
      responses:
        '200':
          description: It applies to your own leads alone.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Blocklist'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    put:
      tags:
        - Spam
      operationId: replaceBlocklist
      summary: Replace your blocklist
      description: For the operator and partners, but not for keys.
      x-access: owner
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Blocklist'
      responses:
        '200':
          description: New leads that match are held. Stored leads stay as they are.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Blocklist'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/blocklist/preview:
    post:
      tags:
        - Spam
      operationId: previewBlocklist
      summary: Count your stored leads that these entries would have held
      description: For the operator and partners, but not for keys.
      x-access: owner
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Blocklist'
      responses:
        '200':
          description: Held leads are counted too. Nothing is saved.
          content:
            application/json:
              schema:
                type: object
                properties:
                  matches:
                    type: integer
                  answered:
                    type: integer
                    description: How many of them were answered, even if closed since.
                required:
                  - matches
                  - answered
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/counts:
    options:
      tags:
        - Funnel
      operationId: preflightStep
      summary: Answer a browser's preflight
      description: Needs no token.
      x-access: public
      security: []
      middleware: []
      responses:
        '204':
          description: The page may post.
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      tags:
        - Funnel
      operationId: countStep
      summary: Count a view or a start of a form
      description:
        The widgets send this with `count="on"`. Only daily totals are kept, in at most 1201 rows for
        each owner and day. Needs no token.
      x-access: public
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Step'
          text/plain:
            schema:
              $ref: '#/components/schemas/Step'
      responses:
        '204':
          description: Counted, unless it came from a known robot or from a page whose lead would be refused.
        '429':
          description: The client has sent over 600 in a minute, and is over `AURA_RATE_LIMIT`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/destination-types:
    get:
      operationId: listDestinationTypes
      tags:
        - Destinations
      summary: List the types of destination, with their settings and set-up steps
      description: For the operator and partners, but not for keys.
      x-access: owner
      responses:
        '200':
          description: All but the built-in ones.
          content:
            application/json:
              schema:
                type: object
                properties:
                  types:
                    type: array
                    items:
                      $ref: '#/components/schemas/DestinationTypeGuide'
                required:
                  - types
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/destinations:
    get:
      operationId: listDestinations
      tags:
        - Destinations
      summary: List destinations and their health
      description: For the operator and partners, but not for keys.
      x-access: owner
      responses:
        '200':
          description: All of them.
          content:
            application/json:
              schema:
                type: object
                properties:
                  destinations:
                    type: array
                    items:
                      $ref: '#/components/schemas/Destination'
                required:
                  - destinations
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: addDestination
      tags:
        - Destinations
      summary: Add a destination
      description: For the operator and partners, but not for keys.
      x-access: owner
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewDestination'
      responses:
        '201':
          description: Added.
          content:
            application/json:
              schema:
                type: object
                properties:
                  id:
                    type: string
                  secret:
                    type: string
                    description: A webhook's signing secret. It is shown only here.
                required:
                  - id
        '403':
          description: '`allPartners` and the recipients of `mail` are for the operator alone.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The partner has 20 already.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, or the address is private.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/destinations/{id}:
    get:
      operationId: getDestination
      tags:
        - Destinations
      summary: Read a destination
      description: For the operator and partners, but not for keys.
      x-access: owner
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        '200':
          description: The destination.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Destination'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: changeDestination
      tags:
        - Destinations
      summary: Edit it
      description:
        The backlog is kept, and is retried at once. A pause that an error caused ends. For the operator
        and partners, but not for keys.
      x-access: owner
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DestinationChange'
      responses:
        '200':
          description: The destination.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Destination'
        '403':
          description: '`allPartners` and the recipients of `mail` are for the operator alone.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: It is built in, and can only be paused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, or the address is private.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: removeDestination
      tags:
        - Destinations
      summary: Remove it and its backlog
      description: For the operator and partners, but not for keys.
      x-access: owner
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        '204':
          description: Removed. The leads stay.
        '409':
          description: It is built in, and can only be paused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/destinations/{id}/pause:
    post:
      tags:
        - Destinations
      operationId: pauseDestination
      summary: Pause it, so that leads wait
      description: For the operator and partners, but not for keys.
      x-access: owner
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        '200':
          description: The destination.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Destination'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/destinations/{id}/resume:
    post:
      tags:
        - Destinations
      operationId: resumeDestination
      summary: End a pause
      description: For the operator and partners, but not for keys.
      x-access: owner
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        '200':
          description: The destination.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Destination'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/destinations/{id}/retry:
    post:
      tags:
        - Destinations
      operationId: retryDestination
      summary: Retry now, including the leads that were set aside
      description: For the operator and partners, but not for keys.
      x-access: owner
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        '200':
          description: The destination.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Destination'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/destinations/{id}/secret:
    post:
      operationId: renewSigningSecret
      tags:
        - Destinations
      summary: Replace a webhook's signing secret
      description:
        For 24 hours, each request is signed with the old secret too. For the operator and partners, but
        not for keys.
      x-access: owner
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        '200':
          description: The new secret. It is shown only here.
          content:
            application/json:
              schema:
                type: object
                properties:
                  secret:
                    type: string
                required:
                  - secret
        '409':
          description: It is not a webhook.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/destinations/{id}/test:
    post:
      operationId: testDestination
      tags:
        - Destinations
      summary: Send a test
      description: For the operator and partners, but not for keys.
      x-access: owner
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        '200':
          description: The outcome, whether or not the test passed.
          content:
            application/json:
              schema:
                type: object
                properties:
                  ok:
                    type: boolean
                  message:
                    type: string
                  advice:
                    type:
                      - string
                      - 'null'
                  destination:
                    $ref: '#/components/schemas/Destination'
                required:
                  - ok
                  - message
                  - advice
                  - destination
        '409':
          description: It is busy. Try again in a moment.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/forms:
    get:
      tags:
        - Forms
      operationId: listForms
      summary: List stored forms, oldest first
      description: For the operator and partners, but not for keys.
      x-access: owner
      responses:
        '200':
          description: A partner's own, or all for the operator.
          content:
            application/json:
              schema:
                type: object
                properties:
                  forms:
                    type: array
                    items:
                      $ref: '#/components/schemas/Form'
                required:
                  - forms
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      tags:
        - Forms
      operationId: addForm
      summary: Store a form
      description: For the operator and partners, but not for keys.
      x-access: owner
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FormInput'
      responses:
        '201':
          description: The form, with an `ETag`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Form'
        '409':
          description: Its owner has 500 already.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A value is wrong. A setting is named as `settings.<name>`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/forms/{id}:
    get:
      tags:
        - Forms
      operationId: getForm
      summary: Read a stored form
      description: For the operator and partners, but not for keys.
      x-access: owner
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        '200':
          description: The form, with an `ETag`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Form'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    put:
      tags:
        - Forms
      operationId: replaceForm
      summary: Replace a stored form
      description: The version before takes leads for seven more days, from visitors who have it open. For the
        operator and partners, but not for keys.
      x-access: owner
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FormInput'
      responses:
        '200':
          description: The form, with an `ETag`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Form'
        '412':
          description: '`If-Match` is not the current `ETag`. Nothing was changed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A value is wrong. A setting is named as `settings.<name>`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      tags:
        - Forms
      operationId: removeForm
      summary: Delete a stored form
      description: Its leads stay. It takes leads for seven more days, from visitors who have it open. For the
        operator and partners, but not for keys.
      x-access: owner
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        '204':
          description: Deleted.
        '412':
          description: '`If-Match` is not the current `ETag`. Nothing was changed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/funnel:
    get:
      tags:
        - Funnel
      operationId: getFunnel
      summary: Count views, starts and leads
      description:
        Views and starts are totals of whole days in UTC, so each day that the period touches counts.
        Held and imported leads are left out. For the operator and partners, but not for keys.
      x-access: owner
      parameters:
        - schema:
            anyOf:
              - type: string
                format: date-time
              - type: string
                format: date
            description: Only leads from this instant on. A date alone is midnight in UTC.
          required: false
          description: Only leads from this instant on. A date alone is midnight in UTC.
          name: from
          in: query
        - schema:
            anyOf:
              - type: string
                format: date-time
              - type: string
                format: date
            description: Only leads from before this instant.
          required: false
          description: Only leads from before this instant.
          name: to
          in: query
        - schema:
            type: string
            description: Only this partner's leads, or with `-` the operator's own.
          required: false
          description: Only this partner's leads, or with `-` the operator's own.
          name: partner
          in: query
        - schema:
            type: string
            enum:
              - form
              - page
              - campaign
              - partner
            default: form
            description: '`form` is the form type.'
          required: false
          description: '`form` is the form type.'
          name: by
          in: query
        - schema:
            type: string
            pattern: ^[\da-f]{24}$
            description: Only this stored form.
          required: false
          description: Only this stored form.
          name: formId
          in: query
      responses:
        '200':
          description: Up to 1000 keys, with the most views first.
          content:
            application/json:
              schema:
                type: object
                properties:
                  rows:
                    type: array
                    items:
                      $ref: '#/components/schemas/FunnelRow'
                required:
                  - rows
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/funnel/health:
    get:
      tags:
        - Funnel
      operationId: getEmbedHealth
      summary: List where forms were seen, and which look broken
      description: For the operator and partners, but not for keys.
      x-access: owner
      responses:
        '200':
          description: From the last 42 days, with each owner's 20 busiest sites.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EmbedHealth'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/funnel/report:
    get:
      tags:
        - Funnel
      operationId: getFunnelReport
      summary: The same with each day, and with what a true rate needs
      description: For the operator and partners, but not for keys.
      x-access: owner
      parameters:
        - schema:
            anyOf:
              - type: string
                format: date-time
              - type: string
                format: date
            description: Only leads from this instant on. A date alone is midnight in UTC.
          required: false
          description: Only leads from this instant on. A date alone is midnight in UTC.
          name: from
          in: query
        - schema:
            anyOf:
              - type: string
                format: date-time
              - type: string
                format: date
            description: Only leads from before this instant.
          required: false
          description: Only leads from before this instant.
          name: to
          in: query
        - schema:
            type: string
            description: Only this partner's leads, or with `-` the operator's own.
          required: false
          description: Only this partner's leads, or with `-` the operator's own.
          name: partner
          in: query
        - schema:
            type: string
            enum:
              - form
              - page
              - campaign
              - partner
            default: form
            description: '`form` is the form type.'
          required: false
          description: '`form` is the form type.'
          name: by
          in: query
        - schema:
            type: string
            pattern: ^[\da-f]{24}$
            description: Only this stored form.
          required: false
          description: Only this stored form.
          name: formId
          in: query
      responses:
        '200':
          description: The counts.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FunnelReport'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/held:
    get:
      tags:
        - Leads
      operationId: countHeld
      summary: Count the held leads
      description: Of the filters, only `partner` narrows the count. For the operator, partners and their
        colleagues' keys.
      x-access: signed-in
      parameters:
        - schema:
            $ref: '#/components/schemas/Kind'
          required: false
          name: kind
          in: query
        - schema:
            type: string
            description: Only this form type, exactly.
          required: false
          description: Only this form type, exactly.
          name: formType
          in: query
        - schema:
            type: string
            description: Only this partner's leads, or with `-` the operator's own.
          required: false
          description: Only this partner's leads, or with `-` the operator's own.
          name: partner
          in: query
        - schema:
            type: boolean
            description: True gives the held leads in place of the others.
          required: false
          description: True gives the held leads in place of the others.
          name: held
          in: query
        - schema:
            type: string
            maxLength: 500
            description:
              Only leads whose fields, answers or form type contain all these words, in any order. Words in
              quotation marks must stand together. Case and accents are ignored.
          required: false
          description:
            Only leads whose fields, answers or form type contain all these words, in any order. Words in
            quotation marks must stand together. Case and accents are ignored.
          name: q
          in: query
        - schema:
            type: string
            enum:
              - new
              - answered
              - closed
              - unanswered
              - overdue
            description:
              '`unanswered` is a `lead` or `contact` that is still `new`. `overdue` is one of those after 24
              hours.'
          required: false
          description:
            '`unanswered` is a `lead` or `contact` that is still `new`. `overdue` is one of those after 24
            hours.'
          name: status
          in: query
        - schema:
            type: string
            description: Only this `utm_campaign`, exactly.
          required: false
          description: Only this `utm_campaign`, exactly.
          name: campaign
          in: query
        - schema:
            type: string
            pattern: ^(me|-|[\da-f-]{36})$/i
            description:
              Only the leads that your team has assigned to this key, to yours with `me`, or to nobody with
              `-`.
          required: false
          description: Only the leads that your team has assigned to this key, to yours with `me`, or to nobody with `-`.
          name: assignee
          in: query
        - schema:
            anyOf:
              - type: string
                format: date-time
              - type: string
                format: date
            description: Only leads from this instant on. A date alone is midnight in UTC.
          required: false
          description: Only leads from this instant on. A date alone is midnight in UTC.
          name: from
          in: query
        - schema:
            anyOf:
              - type: string
                format: date-time
              - type: string
                format: date
            description: Only leads from before this instant.
          required: false
          description: Only leads from before this instant.
          name: to
          in: query
      responses:
        '200':
          description: The count.
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                required:
                  - count
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/import:
    get:
      tags:
        - Leads
      operationId: getImportRules
      summary: Read the limits that apply to an import
      description: For the operator and partners, but not for keys.
      x-access: owner
      responses:
        '200':
          description: The limits.
          content:
            application/json:
              schema:
                type: object
                properties:
                  maxRows:
                    type: integer
                  maxMegabytes:
                    type: integer
                  retentionDays:
                    type:
                      - integer
                      - 'null'
                    description: The retention period. Null keeps leads for ever.
                required:
                  - maxRows
                  - maxMegabytes
                  - retentionDays
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      tags:
        - Leads
      operationId: importLeads
      summary: Import leads from a workbook or a CSV file
      description:
        They belong to the importer, keep their timestamps, start `closed` and go to no destination. A
        file may have 120000 rows and 100 MB, and may unpack to 300 MB. For the operator and partners, but not
        for keys.
      x-access: owner
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required:
                - file
              properties:
                file:
                  type: string
                  format: binary
                dryRun:
                  type: boolean
                  description: Stores nothing, and answers as the import would.
                columns:
                  type: string
                  description:
                    'A JSON object from a heading to what it becomes: `custom.<name>`, null to leave it out, or one
                    of `firstName`, `lastName`, `name`, `email`, `company`, `phone`, `position`, `message`,
                    `resume`, `timestamp`, `formType`, `consent`, `consentText`, `note`, `kind`, `id`,
                    `otherAnswers`, `page`, `referrer`, `utm_source`, `utm_medium`, `utm_campaign`,
                    `utm_term`, `utm_content`, `notice`, `locale`, `landingPage`, `gclid`, `gbraid`, `wbraid`,
                    `msclkid`, `fbclid`, `li_fat_id`. A date and a time may both become `timestamp`. Headings
                    that it does not name are read as usual.'
                dateOrder:
                  type: string
                  enum:
                    - day-first
                    - month-first
                    - year-first
                  description: For dates such as 03/04/25.
                timeZone:
                  type: string
                  default: UTC
                  description: For times that name none in their cell or heading, as `Asia/Kolkata`.
                encoding:
                  type: string
                  default: utf-8
                  description: A WHATWG label such as `windows-1252`, for a CSV file with no byte order mark.
      responses:
        '200':
          description: Importing the same file again adds nothing.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportResult'
        '422':
          description:
            The file is unreadable, ambiguous or too large. Nothing was imported. `errors` names the field
            that can settle it. With a question about `columns` or `dateOrder` come the `columns` that were
            found.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/imports:
    get:
      tags:
        - Leads
      operationId: listImports
      summary: List the last 100 imports that added leads
      description: For the operator and partners, but not for keys.
      x-access: owner
      responses:
        '200':
          description: Newest first.
          content:
            application/json:
              schema:
                type: object
                properties:
                  imports:
                    type: array
                    items:
                      $ref: '#/components/schemas/PastImport'
                required:
                  - imports
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/imports/{id}:
    delete:
      tags:
        - Leads
      operationId: undoImport
      summary: Undo an import
      description:
        Erases the leads that it added, except those that someone has worked on since. For the operator
        and partners, but not for keys.
      x-access: owner
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        '200':
          description: How many leads were erased, and how many kept.
          content:
            application/json:
              schema:
                type: object
                properties:
                  updated:
                    type: integer
                  kept:
                    type: integer
                required:
                  - updated
                  - kept
        '404':
          description: There is no such import.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/keys:
    get:
      operationId: listKeys
      tags:
        - Keys and activity
      summary: List keys, oldest first
      description: For the operator and partners, but not for keys.
      x-access: owner
      responses:
        '200':
          description: The operator also sees partners' keys.
          content:
            application/json:
              schema:
                type: object
                properties:
                  keys:
                    type: array
                    items:
                      $ref: '#/components/schemas/Key'
                required:
                  - keys
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: addKey
      tags:
        - Keys and activity
      summary: Make a key for a colleague
      description:
        A key signs in, and reads, counts, exports and updates its maker's leads. It stops when its maker
        is disabled or their token is replaced. For the operator and partners, but not for keys.
      x-access: owner
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 200
              required:
                - name
      responses:
        '201':
          description: Made.
          content:
            application/json:
              schema:
                type: object
                properties:
                  id:
                    type: string
                  token:
                    type: string
                    description: It is shown only here.
                required:
                  - id
                  - token
        '409':
          description: The maker has a key of this name, or has 200 already.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The name is missing, is `operator`, or is a partner's id.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/keys/{id}:
    delete:
      operationId: revokeKey
      tags:
        - Keys and activity
      summary: Revoke a key
      description: For the operator and partners, but not for keys.
      x-access: owner
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        '204':
          description: The key and its sessions no longer work.
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/leads:
    options:
      tags:
        - Leads
      operationId: preflightLead
      summary: Answer a browser's preflight
      description: Needs no token.
      x-access: public
      security: []
      middleware: []
      responses:
        '204':
          description: The page may post.
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      tags:
        - Leads
      operationId: sendLead
      summary: Store a lead
      description:
        The body is UTF-8, of up to 1 MiB, or 6 MiB as multipart. JSON may be sent as `text/plain`, which
        needs no preflight. Likely spam gets the same reply, and is held, unless it comes with its owner's or
        the operator's bearer token. Needs no token.
      x-access: public
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Submission'
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/Submission'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/Submission'
      responses:
        '200':
          description: A lead with this id and the same values is stored already.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Receipt'
        '201':
          description: The lead is synced to disk.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Receipt'
        '303':
          description: A form post that accepts `text/html` is sent on to its `redirect`, or else to `/thank-you`.
        '403':
          description: The origin is refused, or the partner is disabled.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Another lead has this id.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, or the partner or the form is unknown.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: The client is over `AURA_RATE_LIMIT`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server is busy with uploads, or cannot store. Send the same `id` after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    get:
      operationId: listLeads
      tags:
        - Leads
      summary: List leads, newest first
      description: For the operator, partners and their colleagues' keys.
      x-access: signed-in
      parameters:
        - schema:
            $ref: '#/components/schemas/Kind'
          required: false
          name: kind
          in: query
        - schema:
            type: string
            description: Only this form type, exactly.
          required: false
          description: Only this form type, exactly.
          name: formType
          in: query
        - schema:
            type: string
            description: Only this partner's leads, or with `-` the operator's own.
          required: false
          description: Only this partner's leads, or with `-` the operator's own.
          name: partner
          in: query
        - schema:
            type: boolean
            description: True gives the held leads in place of the others.
          required: false
          description: True gives the held leads in place of the others.
          name: held
          in: query
        - schema:
            type: string
            maxLength: 500
            description:
              Only leads whose fields, answers or form type contain all these words, in any order. Words in
              quotation marks must stand together. Case and accents are ignored.
          required: false
          description:
            Only leads whose fields, answers or form type contain all these words, in any order. Words in
            quotation marks must stand together. Case and accents are ignored.
          name: q
          in: query
        - schema:
            type: string
            enum:
              - new
              - answered
              - closed
              - unanswered
              - overdue
            description:
              '`unanswered` is a `lead` or `contact` that is still `new`. `overdue` is one of those after 24
              hours.'
          required: false
          description:
            '`unanswered` is a `lead` or `contact` that is still `new`. `overdue` is one of those after 24
            hours.'
          name: status
          in: query
        - schema:
            type: string
            description: Only this `utm_campaign`, exactly.
          required: false
          description: Only this `utm_campaign`, exactly.
          name: campaign
          in: query
        - schema:
            type: string
            pattern: ^(me|-|[\da-f-]{36})$/i
            description:
              Only the leads that your team has assigned to this key, to yours with `me`, or to nobody with
              `-`.
          required: false
          description: Only the leads that your team has assigned to this key, to yours with `me`, or to nobody with `-`.
          name: assignee
          in: query
        - schema:
            anyOf:
              - type: string
                format: date-time
              - type: string
                format: date
            description: Only leads from this instant on. A date alone is midnight in UTC.
          required: false
          description: Only leads from this instant on. A date alone is midnight in UTC.
          name: from
          in: query
        - schema:
            anyOf:
              - type: string
                format: date-time
              - type: string
                format: date
            description: Only leads from before this instant.
          required: false
          description: Only leads from before this instant.
          name: to
          in: query
        - schema:
            type: string
            enum:
              - subscribers
            description: Takes the matching subscriptions of one address and owner as one lead, the newest.
          required: false
          description: Takes the matching subscriptions of one address and owner as one lead, the newest.
          name: group
          in: query
        - schema:
            type: string
            enum:
              - deliveries
            description: Adds each lead's state at each of its destinations.
          required: false
          description: Adds each lead's state at each of its destinations.
          name: include
          in: query
        - schema:
            type: integer
            minimum: 1
            default: 100
            description: More than 500 counts as 500.
          required: false
          description: More than 500 counts as 500.
          name: limit
          in: query
        - schema:
            type: string
            description: The `next` of the page before. It stays valid while leads arrive or are erased.
          required: false
          description: The `next` of the page before. It stays valid while leads arrive or are erased.
          name: cursor
          in: query
      responses:
        '200':
          description: A page.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeadPage'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/leads.csv:
    get:
      operationId: exportCsv
      tags:
        - Leads
      summary: Download all matching leads as CSV
      description: For the operator, partners and their colleagues' keys.
      x-access: signed-in
      parameters:
        - schema:
            $ref: '#/components/schemas/Kind'
          required: false
          name: kind
          in: query
        - schema:
            type: string
            description: Only this form type, exactly.
          required: false
          description: Only this form type, exactly.
          name: formType
          in: query
        - schema:
            type: string
            description: Only this partner's leads, or with `-` the operator's own.
          required: false
          description: Only this partner's leads, or with `-` the operator's own.
          name: partner
          in: query
        - schema:
            type: boolean
            description: True gives the held leads in place of the others.
          required: false
          description: True gives the held leads in place of the others.
          name: held
          in: query
        - schema:
            type: string
            maxLength: 500
            description:
              Only leads whose fields, answers or form type contain all these words, in any order. Words in
              quotation marks must stand together. Case and accents are ignored.
          required: false
          description:
            Only leads whose fields, answers or form type contain all these words, in any order. Words in
            quotation marks must stand together. Case and accents are ignored.
          name: q
          in: query
        - schema:
            type: string
            enum:
              - new
              - answered
              - closed
              - unanswered
              - overdue
            description:
              '`unanswered` is a `lead` or `contact` that is still `new`. `overdue` is one of those after 24
              hours.'
          required: false
          description:
            '`unanswered` is a `lead` or `contact` that is still `new`. `overdue` is one of those after 24
            hours.'
          name: status
          in: query
        - schema:
            type: string
            description: Only this `utm_campaign`, exactly.
          required: false
          description: Only this `utm_campaign`, exactly.
          name: campaign
          in: query
        - schema:
            type: string
            pattern: ^(me|-|[\da-f-]{36})$/i
            description:
              Only the leads that your team has assigned to this key, to yours with `me`, or to nobody with
              `-`.
          required: false
          description: Only the leads that your team has assigned to this key, to yours with `me`, or to nobody with `-`.
          name: assignee
          in: query
        - schema:
            anyOf:
              - type: string
                format: date-time
              - type: string
                format: date
            description: Only leads from this instant on. A date alone is midnight in UTC.
          required: false
          description: Only leads from this instant on. A date alone is midnight in UTC.
          name: from
          in: query
        - schema:
            anyOf:
              - type: string
                format: date-time
              - type: string
                format: date
            description: Only leads from before this instant.
          required: false
          description: Only leads from before this instant.
          name: to
          in: query
      responses:
        '200':
          description: UTF-8, with a byte order mark.
          content:
            text/csv: {}
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/leads.xlsx:
    get:
      operationId: exportXlsx
      tags:
        - Leads
      summary: Download all matching leads as a workbook
      description: For the operator, partners and their colleagues' keys.
      x-access: signed-in
      parameters:
        - schema:
            $ref: '#/components/schemas/Kind'
          required: false
          name: kind
          in: query
        - schema:
            type: string
            description: Only this form type, exactly.
          required: false
          description: Only this form type, exactly.
          name: formType
          in: query
        - schema:
            type: string
            description: Only this partner's leads, or with `-` the operator's own.
          required: false
          description: Only this partner's leads, or with `-` the operator's own.
          name: partner
          in: query
        - schema:
            type: boolean
            description: True gives the held leads in place of the others.
          required: false
          description: True gives the held leads in place of the others.
          name: held
          in: query
        - schema:
            type: string
            maxLength: 500
            description:
              Only leads whose fields, answers or form type contain all these words, in any order. Words in
              quotation marks must stand together. Case and accents are ignored.
          required: false
          description:
            Only leads whose fields, answers or form type contain all these words, in any order. Words in
            quotation marks must stand together. Case and accents are ignored.
          name: q
          in: query
        - schema:
            type: string
            enum:
              - new
              - answered
              - closed
              - unanswered
              - overdue
            description:
              '`unanswered` is a `lead` or `contact` that is still `new`. `overdue` is one of those after 24
              hours.'
          required: false
          description:
            '`unanswered` is a `lead` or `contact` that is still `new`. `overdue` is one of those after 24
            hours.'
          name: status
          in: query
        - schema:
            type: string
            description: Only this `utm_campaign`, exactly.
          required: false
          description: Only this `utm_campaign`, exactly.
          name: campaign
          in: query
        - schema:
            type: string
            pattern: ^(me|-|[\da-f-]{36})$/i
            description:
              Only the leads that your team has assigned to this key, to yours with `me`, or to nobody with
              `-`.
          required: false
          description: Only the leads that your team has assigned to this key, to yours with `me`, or to nobody with `-`.
          name: assignee
          in: query
        - schema:
            anyOf:
              - type: string
                format: date-time
              - type: string
                format: date
            description: Only leads from this instant on. A date alone is midnight in UTC.
          required: false
          description: Only leads from this instant on. A date alone is midnight in UTC.
          name: from
          in: query
        - schema:
            anyOf:
              - type: string
                format: date-time
              - type: string
                format: date
            description: Only leads from before this instant.
          required: false
          description: Only leads from before this instant.
          name: to
          in: query
      responses:
        '200':
          description: One sheet, `Sheet1`, of text cells.
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}
        '422':
          description: A filter is wrong, or more leads match than Excel can open.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/leads/assignees:
    get:
      operationId: listAssignees
      tags:
        - Leads
      summary: List the colleagues that a lead can be assigned to
      description: For the operator, partners and their colleagues' keys.
      x-access: signed-in
      responses:
        '200':
          description: Your team's keys.
          content:
            application/json:
              schema:
                type: object
                properties:
                  assignees:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: string
                        name:
                          type: string
                      required:
                        - id
                        - name
                required:
                  - assignees
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/leads/choices:
    get:
      tags:
        - Leads
      operationId: getFilterChoices
      summary: List the forms, campaigns and partners of the matching leads, of any date
      description: For the operator, partners and their colleagues' keys.
      x-access: signed-in
      parameters:
        - schema:
            $ref: '#/components/schemas/Kind'
          required: false
          name: kind
          in: query
        - schema:
            type: string
            description: Only this form type, exactly.
          required: false
          description: Only this form type, exactly.
          name: formType
          in: query
        - schema:
            type: string
            description: Only this partner's leads, or with `-` the operator's own.
          required: false
          description: Only this partner's leads, or with `-` the operator's own.
          name: partner
          in: query
        - schema:
            type: boolean
            description: True gives the held leads in place of the others.
          required: false
          description: True gives the held leads in place of the others.
          name: held
          in: query
        - schema:
            type: string
            maxLength: 500
            description:
              Only leads whose fields, answers or form type contain all these words, in any order. Words in
              quotation marks must stand together. Case and accents are ignored.
          required: false
          description:
            Only leads whose fields, answers or form type contain all these words, in any order. Words in
            quotation marks must stand together. Case and accents are ignored.
          name: q
          in: query
        - schema:
            type: string
            enum:
              - new
              - answered
              - closed
              - unanswered
              - overdue
            description:
              '`unanswered` is a `lead` or `contact` that is still `new`. `overdue` is one of those after 24
              hours.'
          required: false
          description:
            '`unanswered` is a `lead` or `contact` that is still `new`. `overdue` is one of those after 24
            hours.'
          name: status
          in: query
        - schema:
            type: string
            description: Only this `utm_campaign`, exactly.
          required: false
          description: Only this `utm_campaign`, exactly.
          name: campaign
          in: query
        - schema:
            type: string
            pattern: ^(me|-|[\da-f-]{36})$/i
            description:
              Only the leads that your team has assigned to this key, to yours with `me`, or to nobody with
              `-`.
          required: false
          description: Only the leads that your team has assigned to this key, to yours with `me`, or to nobody with `-`.
          name: assignee
          in: query
        - schema:
            anyOf:
              - type: string
                format: date-time
              - type: string
                format: date
            description: Only leads from this instant on. A date alone is midnight in UTC.
          required: false
          description: Only leads from this instant on. A date alone is midnight in UTC.
          name: from
          in: query
        - schema:
            anyOf:
              - type: string
                format: date-time
              - type: string
                format: date
            description: Only leads from before this instant.
          required: false
          description: Only leads from before this instant.
          name: to
          in: query
      responses:
        '200':
          description: The values for the filters `formType`, `campaign` and `partner`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FilterChoices'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/leads/close:
    post:
      operationId: closeLeads
      tags:
        - Leads
      summary: Close every new lead from before an instant
      description: For the operator, partners and their colleagues' keys.
      x-access: signed-in
      parameters:
        - schema:
            type: string
            description: Only this partner's leads, or with `-` the operator's own.
          required: false
          description: Only this partner's leads, or with `-` the operator's own.
          name: partner
          in: query
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                before:
                  anyOf:
                    - type: string
                      format: date-time
                    - type: string
                      format: date
              required:
                - before
      responses:
        '200':
          description: Answered and held leads stay as they are.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Updated'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/leads/count:
    get:
      tags:
        - Leads
      operationId: countLeads
      summary: Count the matching leads
      description: For the operator, partners and their colleagues' keys.
      x-access: signed-in
      parameters:
        - schema:
            $ref: '#/components/schemas/Kind'
          required: false
          name: kind
          in: query
        - schema:
            type: string
            description: Only this form type, exactly.
          required: false
          description: Only this form type, exactly.
          name: formType
          in: query
        - schema:
            type: string
            description: Only this partner's leads, or with `-` the operator's own.
          required: false
          description: Only this partner's leads, or with `-` the operator's own.
          name: partner
          in: query
        - schema:
            type: boolean
            description: True gives the held leads in place of the others.
          required: false
          description: True gives the held leads in place of the others.
          name: held
          in: query
        - schema:
            type: string
            maxLength: 500
            description:
              Only leads whose fields, answers or form type contain all these words, in any order. Words in
              quotation marks must stand together. Case and accents are ignored.
          required: false
          description:
            Only leads whose fields, answers or form type contain all these words, in any order. Words in
            quotation marks must stand together. Case and accents are ignored.
          name: q
          in: query
        - schema:
            type: string
            enum:
              - new
              - answered
              - closed
              - unanswered
              - overdue
            description:
              '`unanswered` is a `lead` or `contact` that is still `new`. `overdue` is one of those after 24
              hours.'
          required: false
          description:
            '`unanswered` is a `lead` or `contact` that is still `new`. `overdue` is one of those after 24
            hours.'
          name: status
          in: query
        - schema:
            type: string
            description: Only this `utm_campaign`, exactly.
          required: false
          description: Only this `utm_campaign`, exactly.
          name: campaign
          in: query
        - schema:
            type: string
            pattern: ^(me|-|[\da-f-]{36})$/i
            description:
              Only the leads that your team has assigned to this key, to yours with `me`, or to nobody with
              `-`.
          required: false
          description: Only the leads that your team has assigned to this key, to yours with `me`, or to nobody with `-`.
          name: assignee
          in: query
        - schema:
            anyOf:
              - type: string
                format: date-time
              - type: string
                format: date
            description: Only leads from this instant on. A date alone is midnight in UTC.
          required: false
          description: Only leads from this instant on. A date alone is midnight in UTC.
          name: from
          in: query
        - schema:
            anyOf:
              - type: string
                format: date-time
              - type: string
                format: date
            description: Only leads from before this instant.
          required: false
          description: Only leads from before this instant.
          name: to
          in: query
        - schema:
            type: string
            enum:
              - subscribers
            description: Takes the matching subscriptions of one address and owner as one lead, the newest.
          required: false
          description: Takes the matching subscriptions of one address and owner as one lead, the newest.
          name: group
          in: query
      responses:
        '200':
          description: The number of leads on all pages of the list.
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                required:
                  - count
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/leads/erase:
    post:
      tags:
        - Leads
      operationId: eraseLeads
      summary: Erase leads, with their resumes and deliveries
      description: For the operator and partners, but not for keys.
      x-access: owner
      parameters:
        - schema:
            $ref: '#/components/schemas/Kind'
          required: false
          name: kind
          in: query
        - schema:
            type: string
            description: Only this form type, exactly.
          required: false
          description: Only this form type, exactly.
          name: formType
          in: query
        - schema:
            type: string
            description: Only this partner's leads, or with `-` the operator's own.
          required: false
          description: Only this partner's leads, or with `-` the operator's own.
          name: partner
          in: query
        - schema:
            type: boolean
            description: True gives the held leads in place of the others.
          required: false
          description: True gives the held leads in place of the others.
          name: held
          in: query
        - schema:
            type: string
            maxLength: 500
            description:
              Only leads whose fields, answers or form type contain all these words, in any order. Words in
              quotation marks must stand together. Case and accents are ignored.
          required: false
          description:
            Only leads whose fields, answers or form type contain all these words, in any order. Words in
            quotation marks must stand together. Case and accents are ignored.
          name: q
          in: query
        - schema:
            type: string
            enum:
              - new
              - answered
              - closed
              - unanswered
              - overdue
            description:
              '`unanswered` is a `lead` or `contact` that is still `new`. `overdue` is one of those after 24
              hours.'
          required: false
          description:
            '`unanswered` is a `lead` or `contact` that is still `new`. `overdue` is one of those after 24
            hours.'
          name: status
          in: query
        - schema:
            type: string
            description: Only this `utm_campaign`, exactly.
          required: false
          description: Only this `utm_campaign`, exactly.
          name: campaign
          in: query
        - schema:
            type: string
            pattern: ^(me|-|[\da-f-]{36})$/i
            description:
              Only the leads that your team has assigned to this key, to yours with `me`, or to nobody with
              `-`.
          required: false
          description: Only the leads that your team has assigned to this key, to yours with `me`, or to nobody with `-`.
          name: assignee
          in: query
        - schema:
            anyOf:
              - type: string
                format: date-time
              - type: string
                format: date
            description: Only leads from this instant on. A date alone is midnight in UTC.
          required: false
          description: Only leads from this instant on. A date alone is midnight in UTC.
          name: from
          in: query
        - schema:
            anyOf:
              - type: string
                format: date-time
              - type: string
                format: date
            description: Only leads from before this instant.
          required: false
          description: Only leads from before this instant.
          name: to
          in: query
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                ids:
                  type: array
                  items:
                    type: string
                  maxItems: 1000
                all:
                  type: boolean
                  description: 'In place of `ids`: every lead that the list shows for the filters in the query.'
      responses:
        '200':
          description: An id that no lead has is skipped, and not counted.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Updated'
        '422':
          description: With `all`, there is no filter, or a blank or unknown one.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/leads/old:
    get:
      operationId: countOldLeads
      tags:
        - Leads
      summary: Count the leads from release 0.1.0 that are still new
      description: For the operator, partners and their colleagues' keys.
      x-access: signed-in
      parameters:
        - schema:
            type: string
            description: Only this partner's leads, or with `-` the operator's own.
          required: false
          description: Only this partner's leads, or with `-` the operator's own.
          name: partner
          in: query
      responses:
        '200':
          description: That release had no status, so its leads start as `new`.
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  before:
                    type:
                      - string
                      - 'null'
                    format: date-time
                    description: Closes them, when sent to `/api/leads/close`. Null if there are none.
                required:
                  - count
                  - before
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/leads/release:
    post:
      tags:
        - Leads
      operationId: releaseLeads
      summary: Release held leads
      description: With `all`, the filters choose among the held leads. For the operator, partners and their
        colleagues' keys.
      x-access: signed-in
      parameters:
        - schema:
            $ref: '#/components/schemas/Kind'
          required: false
          name: kind
          in: query
        - schema:
            type: string
            description: Only this form type, exactly.
          required: false
          description: Only this form type, exactly.
          name: formType
          in: query
        - schema:
            type: string
            description: Only this partner's leads, or with `-` the operator's own.
          required: false
          description: Only this partner's leads, or with `-` the operator's own.
          name: partner
          in: query
        - schema:
            type: boolean
            description: True gives the held leads in place of the others.
          required: false
          description: True gives the held leads in place of the others.
          name: held
          in: query
        - schema:
            type: string
            maxLength: 500
            description:
              Only leads whose fields, answers or form type contain all these words, in any order. Words in
              quotation marks must stand together. Case and accents are ignored.
          required: false
          description:
            Only leads whose fields, answers or form type contain all these words, in any order. Words in
            quotation marks must stand together. Case and accents are ignored.
          name: q
          in: query
        - schema:
            type: string
            enum:
              - new
              - answered
              - closed
              - unanswered
              - overdue
            description:
              '`unanswered` is a `lead` or `contact` that is still `new`. `overdue` is one of those after 24
              hours.'
          required: false
          description:
            '`unanswered` is a `lead` or `contact` that is still `new`. `overdue` is one of those after 24
            hours.'
          name: status
          in: query
        - schema:
            type: string
            description: Only this `utm_campaign`, exactly.
          required: false
          description: Only this `utm_campaign`, exactly.
          name: campaign
          in: query
        - schema:
            type: string
            pattern: ^(me|-|[\da-f-]{36})$/i
            description:
              Only the leads that your team has assigned to this key, to yours with `me`, or to nobody with
              `-`.
          required: false
          description: Only the leads that your team has assigned to this key, to yours with `me`, or to nobody with `-`.
          name: assignee
          in: query
        - schema:
            anyOf:
              - type: string
                format: date-time
              - type: string
                format: date
            description: Only leads from this instant on. A date alone is midnight in UTC.
          required: false
          description: Only leads from this instant on. A date alone is midnight in UTC.
          name: from
          in: query
        - schema:
            anyOf:
              - type: string
                format: date-time
              - type: string
                format: date
            description: Only leads from before this instant.
          required: false
          description: Only leads from before this instant.
          name: to
          in: query
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                ids:
                  type: array
                  items:
                    type: string
                  maxItems: 1000
                all:
                  type: boolean
                  description: 'In place of `ids`: every lead that the list shows for the filters in the query.'
      responses:
        '200':
          description: Each goes only to the destinations that do not have it yet.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Updated'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/leads/spam:
    post:
      tags:
        - Leads
      operationId: markSpam
      summary: Hold leads as spam, and cancel their waiting deliveries
      description:
        The owner's later leads from the same e-mail addresses are held too, until one is released. For
        the operator, partners and their colleagues' keys.
      x-access: signed-in
      parameters:
        - schema:
            $ref: '#/components/schemas/Kind'
          required: false
          name: kind
          in: query
        - schema:
            type: string
            description: Only this form type, exactly.
          required: false
          description: Only this form type, exactly.
          name: formType
          in: query
        - schema:
            type: string
            description: Only this partner's leads, or with `-` the operator's own.
          required: false
          description: Only this partner's leads, or with `-` the operator's own.
          name: partner
          in: query
        - schema:
            type: boolean
            description: True gives the held leads in place of the others.
          required: false
          description: True gives the held leads in place of the others.
          name: held
          in: query
        - schema:
            type: string
            maxLength: 500
            description:
              Only leads whose fields, answers or form type contain all these words, in any order. Words in
              quotation marks must stand together. Case and accents are ignored.
          required: false
          description:
            Only leads whose fields, answers or form type contain all these words, in any order. Words in
            quotation marks must stand together. Case and accents are ignored.
          name: q
          in: query
        - schema:
            type: string
            enum:
              - new
              - answered
              - closed
              - unanswered
              - overdue
            description:
              '`unanswered` is a `lead` or `contact` that is still `new`. `overdue` is one of those after 24
              hours.'
          required: false
          description:
            '`unanswered` is a `lead` or `contact` that is still `new`. `overdue` is one of those after 24
            hours.'
          name: status
          in: query
        - schema:
            type: string
            description: Only this `utm_campaign`, exactly.
          required: false
          description: Only this `utm_campaign`, exactly.
          name: campaign
          in: query
        - schema:
            type: string
            pattern: ^(me|-|[\da-f-]{36})$/i
            description:
              Only the leads that your team has assigned to this key, to yours with `me`, or to nobody with
              `-`.
          required: false
          description: Only the leads that your team has assigned to this key, to yours with `me`, or to nobody with `-`.
          name: assignee
          in: query
        - schema:
            anyOf:
              - type: string
                format: date-time
              - type: string
                format: date
            description: Only leads from this instant on. A date alone is midnight in UTC.
          required: false
          description: Only leads from this instant on. A date alone is midnight in UTC.
          name: from
          in: query
        - schema:
            anyOf:
              - type: string
                format: date-time
              - type: string
                format: date
            description: Only leads from before this instant.
          required: false
          description: Only leads from before this instant.
          name: to
          in: query
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                ids:
                  type: array
                  items:
                    type: string
                  maxItems: 1000
                all:
                  type: boolean
                  description: 'In place of `ids`: every lead that the list shows for the filters in the query.'
      responses:
        '200':
          description: A lead that is marked already is not counted.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Updated'
        '422':
          description: With `all`, there is no filter, or a blank or unknown one.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/leads/status:
    post:
      operationId: markLeads
      tags:
        - Leads
      summary: Give many leads a status
      description: For the operator, partners and their colleagues' keys.
      x-access: signed-in
      parameters:
        - schema:
            $ref: '#/components/schemas/Kind'
          required: false
          name: kind
          in: query
        - schema:
            type: string
            description: Only this form type, exactly.
          required: false
          description: Only this form type, exactly.
          name: formType
          in: query
        - schema:
            type: string
            description: Only this partner's leads, or with `-` the operator's own.
          required: false
          description: Only this partner's leads, or with `-` the operator's own.
          name: partner
          in: query
        - schema:
            type: boolean
            description: True gives the held leads in place of the others.
          required: false
          description: True gives the held leads in place of the others.
          name: held
          in: query
        - schema:
            type: string
            maxLength: 500
            description:
              Only leads whose fields, answers or form type contain all these words, in any order. Words in
              quotation marks must stand together. Case and accents are ignored.
          required: false
          description:
            Only leads whose fields, answers or form type contain all these words, in any order. Words in
            quotation marks must stand together. Case and accents are ignored.
          name: q
          in: query
        - schema:
            type: string
            enum:
              - new
              - answered
              - closed
              - unanswered
              - overdue
            description:
              '`unanswered` is a `lead` or `contact` that is still `new`. `overdue` is one of those after 24
              hours.'
          required: false
          description:
            '`unanswered` is a `lead` or `contact` that is still `new`. `overdue` is one of those after 24
            hours.'
          name: status
          in: query
        - schema:
            type: string
            description: Only this `utm_campaign`, exactly.
          required: false
          description: Only this `utm_campaign`, exactly.
          name: campaign
          in: query
        - schema:
            type: string
            pattern: ^(me|-|[\da-f-]{36})$/i
            description:
              Only the leads that your team has assigned to this key, to yours with `me`, or to nobody with
              `-`.
          required: false
          description: Only the leads that your team has assigned to this key, to yours with `me`, or to nobody with `-`.
          name: assignee
          in: query
        - schema:
            anyOf:
              - type: string
                format: date-time
              - type: string
                format: date
            description: Only leads from this instant on. A date alone is midnight in UTC.
          required: false
          description: Only leads from this instant on. A date alone is midnight in UTC.
          name: from
          in: query
        - schema:
            anyOf:
              - type: string
                format: date-time
              - type: string
                format: date
            description: Only leads from before this instant.
          required: false
          description: Only leads from before this instant.
          name: to
          in: query
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                ids:
                  type: array
                  items:
                    type: string
                  maxItems: 1000
                all:
                  type: boolean
                  description: 'In place of `ids`: every lead that the list shows for the filters in the query.'
                status:
                  $ref: '#/components/schemas/LeadStatus'
                was:
                  allOf:
                    - $ref: '#/components/schemas/LeadStatus'
                    - description: The status that you saw. A lead with a third status is skipped.
                changeId:
                  type: string
                  format: uuid
                  description: A new UUID, if you may want to undo this change.
              required:
                - status
      responses:
        '200':
          description: An id that no lead has is skipped, and not counted.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Updated'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/leads/status/undo:
    post:
      operationId: undoMarks
      tags:
        - Leads
      summary: Give leads the status that they had before a bulk change
      description: For the operator, partners and their colleagues' keys.
      x-access: signed-in
      parameters:
        - schema:
            $ref: '#/components/schemas/Kind'
          required: false
          name: kind
          in: query
        - schema:
            type: string
            description: Only this form type, exactly.
          required: false
          description: Only this form type, exactly.
          name: formType
          in: query
        - schema:
            type: string
            description: Only this partner's leads, or with `-` the operator's own.
          required: false
          description: Only this partner's leads, or with `-` the operator's own.
          name: partner
          in: query
        - schema:
            type: boolean
            description: True gives the held leads in place of the others.
          required: false
          description: True gives the held leads in place of the others.
          name: held
          in: query
        - schema:
            type: string
            maxLength: 500
            description:
              Only leads whose fields, answers or form type contain all these words, in any order. Words in
              quotation marks must stand together. Case and accents are ignored.
          required: false
          description:
            Only leads whose fields, answers or form type contain all these words, in any order. Words in
            quotation marks must stand together. Case and accents are ignored.
          name: q
          in: query
        - schema:
            type: string
            enum:
              - new
              - answered
              - closed
              - unanswered
              - overdue
            description:
              '`unanswered` is a `lead` or `contact` that is still `new`. `overdue` is one of those after 24
              hours.'
          required: false
          description:
            '`unanswered` is a `lead` or `contact` that is still `new`. `overdue` is one of those after 24
            hours.'
          name: status
          in: query
        - schema:
            type: string
            description: Only this `utm_campaign`, exactly.
          required: false
          description: Only this `utm_campaign`, exactly.
          name: campaign
          in: query
        - schema:
            type: string
            pattern: ^(me|-|[\da-f-]{36})$/i
            description:
              Only the leads that your team has assigned to this key, to yours with `me`, or to nobody with
              `-`.
          required: false
          description: Only the leads that your team has assigned to this key, to yours with `me`, or to nobody with `-`.
          name: assignee
          in: query
        - schema:
            anyOf:
              - type: string
                format: date-time
              - type: string
                format: date
            description: Only leads from this instant on. A date alone is midnight in UTC.
          required: false
          description: Only leads from this instant on. A date alone is midnight in UTC.
          name: from
          in: query
        - schema:
            anyOf:
              - type: string
                format: date-time
              - type: string
                format: date
            description: Only leads from before this instant.
          required: false
          description: Only leads from before this instant.
          name: to
          in: query
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                ids:
                  type: array
                  items:
                    type: string
                  maxItems: 1000
                all:
                  type: boolean
                  description: 'In place of `ids`: every lead that the list shows for the filters in the query.'
                changeId:
                  type: string
                  format: uuid
              required:
                - changeId
      responses:
        '200':
          description: A lead whose status has been set since is skipped, and not counted.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Updated'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/leads/{id}:
    delete:
      operationId: eraseLead
      tags:
        - Leads
      summary: Erase a lead, its resume and its deliveries
      description: For the operator and partners, but not for keys.
      x-access: owner
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        '204':
          description: Erased.
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    get:
      operationId: getLead
      tags:
        - Leads
      summary: Read a lead
      description: For the operator, partners and their colleagues' keys.
      x-access: signed-in
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type: string
            enum:
              - deliveries
            description: Adds each lead's state at each of its destinations.
          required: false
          description: Adds each lead's state at each of its destinations.
          name: include
          in: query
      responses:
        '200':
          description: The lead, with your team’s `ETag`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Lead'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: changeLead
      tags:
        - Leads
      summary: Change a lead's status, note or assignee
      description: For the operator, partners and their colleagues' keys.
      x-access: signed-in
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LeadChange'
      responses:
        '200':
          description: The lead, with an `ETag`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Lead'
        '412':
          description: '`If-Match` is not the current `ETag`. Nothing was changed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/leads/{id}/handover:
    post:
      operationId: handOverLead
      tags:
        - Leads
      summary: Give one of your own leads to a partner
      description:
        It keeps its id, starts `new`, and goes to the partner's destinations. Your note and assignee
        stay yours. For the operator only.
      x-access: operator
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                partner:
                  type: string
              required:
                - partner
      responses:
        '200':
          description: The lead.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Lead'
        '422':
          description: The lead is a partner's, a resume or held, or the partner is unknown or disabled.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/leads/{id}/related:
    get:
      operationId: listRelatedLeads
      tags:
        - Leads
      summary: List the other leads with the same e-mail address
      description: For the operator, partners and their colleagues' keys.
      x-access: signed-in
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        '200':
          description: The newest 100, without held ones.
          content:
            application/json:
              schema:
                type: object
                properties:
                  leads:
                    type: array
                    items:
                      $ref: '#/components/schemas/Lead'
                required:
                  - leads
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/leads/{id}/release:
    post:
      operationId: releaseLead
      tags:
        - Leads
      summary: Release a held lead
      description: For the operator, partners and their colleagues' keys.
      x-access: signed-in
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        '204':
          description: It goes only to the destinations that do not have it yet.
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/leads/{id}/resume:
    get:
      operationId: getResume
      tags:
        - Leads
      summary: Download a lead's resume
      description: For the operator, partners and their colleagues' keys.
      x-access: signed-in
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        '200':
          description: The file, as an attachment.
          content:
            application/octet-stream: {}
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/microsoft/callback:
    get:
      operationId: finishExcelSignIn
      tags:
        - Destinations
      summary: Receive the browser back from Microsoft
      description: Needs no token.
      x-access: public
      security: []
      parameters:
        - schema:
            type: string
          required: false
          name: state
          in: query
        - schema:
            type: string
          required: false
          name: code
          in: query
        - schema:
            type: string
          required: false
          name: error
          in: query
        - schema:
            type: string
          required: false
          name: error_description
          in: query
      responses:
        '303':
          description: To the inbox, with `connected=excel` or an `error` in the query.
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/microsoft/connect:
    post:
      operationId: connectExcel
      tags:
        - Destinations
      summary: Begin the sign-in that connects Excel
      description: For the operator and partners, but not for keys.
      x-access: owner
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 200
                kinds:
                  type:
                    - array
                    - 'null'
                  items:
                    type: string
                    enum:
                      - lead
                      - contact
                      - resume
                      - newsletter
                  minItems: 1
                  description:
                    The kinds of lead that it gets. Null means all. A new destination's default is its type's
                    `defaultKinds`.
                allPartners:
                  type: boolean
                  description: The operator's destination gets every partner's leads too.
                includeEarlier:
                  type: boolean
                  description: Also send the leads already stored.
                partner:
                  type:
                    - string
                    - 'null'
                  pattern: ^[A-Za-z\d][\w.-]{0,63}$
                  description: 'From the operator: the partner whose leads it gets.'
                destinationId:
                  type: string
                  format: uuid
                  description: Connects this destination again, in place of adding one.
      responses:
        '200':
          description: Send the same browser to `url`.
          content:
            application/json:
              schema:
                type: object
                properties:
                  url:
                    type: string
                required:
                  - url
        '409':
          description: '`AURA_MS_CLIENT_ID` or `AURA_MS_CLIENT_SECRET` is not set.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '502':
          description: Microsoft's sign-in cannot be reached.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/monitor:
    get:
      operationId: monitorDestinations
      tags:
        - Health
      summary: Check that leads are reaching your destinations
      description: For the operator and partners, but not for keys.
      x-access: owner
      responses:
        '200':
          description: No destination is `failing` or `broken`.
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: string
                    enum:
                      - ok
                required:
                  - status
        '503':
          description: Some are, and `detail` names them. Or the store cannot be read.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/partners:
    get:
      tags:
        - Partners
      operationId: listPartners
      summary: List partners, by id
      description: For the operator only.
      x-access: operator
      responses:
        '200':
          description: All of them.
          content:
            application/json:
              schema:
                type: object
                properties:
                  partners:
                    type: array
                    items:
                      $ref: '#/components/schemas/Partner'
                required:
                  - partners
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      tags:
        - Partners
      operationId: addPartner
      summary: Add a partner
      description: For the operator only.
      x-access: operator
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                id:
                  type: string
                  pattern: ^[A-Za-z\d][\w.-]{0,63}$
                name:
                  type: string
                  minLength: 1
                  maxLength: 200
                origins:
                  type: array
                  items:
                    type: string
                  maxItems: 100
                  description: The sites that may send its leads, like `https://www.example.com`. Empty means any.
              required:
                - id
                - name
      responses:
        '201':
          description: Added.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PartnerToken'
        '409':
          description: The id is taken, in any letter case.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/partners/{id}:
    get:
      tags:
        - Partners
      operationId: getPartner
      summary: Read a partner
      description: For the operator only.
      x-access: operator
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        '200':
          description: The partner.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Partner'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      tags:
        - Partners
      operationId: changePartner
      summary: Change, disable or enable a partner
      description: For the operator only.
      x-access: operator
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 200
                origins:
                  type: array
                  items:
                    type: string
                  maxItems: 100
                  description: The sites that may send its leads, like `https://www.example.com`. Empty means any.
                disabled:
                  type: boolean
      responses:
        '200':
          description: The partner.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Partner'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/partners/{id}/logo:
    get:
      tags:
        - Partners
      operationId: getLogo
      summary: Read a partner's logo
      description: For the operator and partners, but not for keys.
      x-access: owner
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        '200':
          description: The logo.
          content:
            image/png: {}
            image/jpeg: {}
            image/webp: {}
        '204':
          description: The partner has none.
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    put:
      tags:
        - Partners
      operationId: setLogo
      summary: Set the logo that heads a partner's hosted pages
      description: For the operator and partners, but not for keys.
      x-access: owner
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      requestBody:
        required: true
        content:
          '*/*': {}
      responses:
        '204':
          description: Stored.
        '413':
          description: The logo is too large. It may have 200 kB.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The logo must be a PNG, JPEG or WebP file.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      tags:
        - Partners
      operationId: removeLogo
      summary: Remove a partner's logo
      description: For the operator and partners, but not for keys.
      x-access: owner
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        '204':
          description: The partner has no logo.
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/partners/{id}/token:
    post:
      tags:
        - Partners
      operationId: replacePartnerToken
      summary: Replace a partner's token
      description: For the operator only.
      x-access: operator
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        '200':
          description: The old token, its sessions and the partner's keys no longer work.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PartnerToken'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/partners/{id}/widgets:
    get:
      tags:
        - Partners
      description:
        A partner reaches only their own. `/widgets/aura.js?partner=<id>` carries these settings, so they
        are public. For the operator and partners, but not for keys.
      operationId: getWidgetSettings
      summary: Read a partner's stored settings
      x-access: owner
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        '200':
          description: The settings, with an `ETag`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WidgetSettings'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    put:
      tags:
        - Partners
      description:
        A partner reaches only their own. `/widgets/aura.js?partner=<id>` carries these settings, so they
        are public. For the operator and partners, but not for keys.
      operationId: setWidgetSettings
      summary: Replace a partner's stored settings
      x-access: owner
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WidgetSettings'
      responses:
        '200':
          description: The settings, with an `ETag`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WidgetSettings'
        '412':
          description: '`If-Match` is not the current `ETag`. Nothing was changed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A value is wrong, or they have over 32 kB in all.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/refusals:
    get:
      tags:
        - Partners
      operationId: listRefusals
      summary: List why leads were refused
      description: For the operator and partners, but not for keys.
      x-access: owner
      responses:
        '200':
          description: Latest first.
          content:
            application/json:
              schema:
                type: object
                properties:
                  refusals:
                    type: array
                    items:
                      $ref: '#/components/schemas/Refusal'
                required:
                  - refusals
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      tags:
        - Partners
      operationId: clearRefusals
      summary: Clear the list of refusals
      description: For the operator and partners, but not for keys.
      x-access: owner
      responses:
        '204':
          description: Cleared.
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/retention:
    get:
      tags:
        - Privacy
      description: The period covers partners' leads too. For the operator only.
      operationId: getRetention
      summary: Read the retention period
      x-access: operator
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 36500
            description: Makes `older` say how many leads this period would erase. Nothing changes.
          required: false
          description: Makes `older` say how many leads this period would erase. Nothing changes.
          name: days
          in: query
      responses:
        '200':
          description: The period.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Retention'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    put:
      tags:
        - Privacy
      description: The period covers partners' leads too. For the operator only.
      operationId: setRetention
      summary: Set the retention period
      x-access: operator
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                days:
                  type:
                    - integer
                    - 'null'
                  minimum: 1
                  maximum: 36500
                  description: Null keeps leads for ever.
              required:
                - days
      responses:
        '200':
          description: Erasing the older leads starts at once.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Retention'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/session:
    get:
      tags:
        - Sessions
      operationId: getSession
      summary: Say who is signed in
      description: Needs no token.
      x-access: public
      security: []
      responses:
        '200':
          description: Also when nobody is.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      tags:
        - Sessions
      operationId: signIn
      summary: Exchange a token for a session cookie
      description: Needs no token.
      x-access: public
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                token:
                  type: string
                  minLength: 1
              required:
                - token
      responses:
        '200':
          description: The cookie is set.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
        '401':
          description: The token is wrong, or its partner is disabled.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: The client tried 20 wrong tokens in a minute.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      tags:
        - Sessions
      operationId: signOut
      summary: End the session, on the server too
      description: Needs no token.
      x-access: public
      security: []
      responses:
        '204':
          description: Ended.
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/stats:
    get:
      tags:
        - Leads
      operationId: getStats
      summary: Count the matching leads by day, form and source
      description: For the operator, partners and their colleagues' keys.
      x-access: signed-in
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 366
            default: 30
            description: The period, ending today. `from` or `to` overrides it.
          required: false
          description: The period, ending today. `from` or `to` overrides it.
          name: days
          in: query
        - schema:
            type: integer
            minimum: -840
            maximum: 840
            default: 0
            description: The viewer's time zone, in minutes east of UTC. It is used for the whole period.
          required: false
          description: The viewer's time zone, in minutes east of UTC. It is used for the whole period.
          name: utcOffset
          in: query
        - schema:
            $ref: '#/components/schemas/Kind'
          required: false
          name: kind
          in: query
        - schema:
            type: string
            description: Only this form type, exactly.
          required: false
          description: Only this form type, exactly.
          name: formType
          in: query
        - schema:
            type: string
            description: Only this partner's leads, or with `-` the operator's own.
          required: false
          description: Only this partner's leads, or with `-` the operator's own.
          name: partner
          in: query
        - schema:
            type: boolean
            description: True gives the held leads in place of the others.
          required: false
          description: True gives the held leads in place of the others.
          name: held
          in: query
        - schema:
            type: string
            maxLength: 500
            description:
              Only leads whose fields, answers or form type contain all these words, in any order. Words in
              quotation marks must stand together. Case and accents are ignored.
          required: false
          description:
            Only leads whose fields, answers or form type contain all these words, in any order. Words in
            quotation marks must stand together. Case and accents are ignored.
          name: q
          in: query
        - schema:
            type: string
            enum:
              - new
              - answered
              - closed
              - unanswered
              - overdue
            description:
              '`unanswered` is a `lead` or `contact` that is still `new`. `overdue` is one of those after 24
              hours.'
          required: false
          description:
            '`unanswered` is a `lead` or `contact` that is still `new`. `overdue` is one of those after 24
            hours.'
          name: status
          in: query
        - schema:
            type: string
            description: Only this `utm_campaign`, exactly.
          required: false
          description: Only this `utm_campaign`, exactly.
          name: campaign
          in: query
        - schema:
            type: string
            pattern: ^(me|-|[\da-f-]{36})$/i
            description:
              Only the leads that your team has assigned to this key, to yours with `me`, or to nobody with
              `-`.
          required: false
          description: Only the leads that your team has assigned to this key, to yours with `me`, or to nobody with `-`.
          name: assignee
          in: query
        - schema:
            anyOf:
              - type: string
                format: date-time
              - type: string
                format: date
            description: Only leads from this instant on. A date alone is midnight in UTC.
          required: false
          description: Only leads from this instant on. A date alone is midnight in UTC.
          name: from
          in: query
        - schema:
            anyOf:
              - type: string
                format: date-time
              - type: string
                format: date
            description: Only leads from before this instant.
          required: false
          description: Only leads from before this instant.
          name: to
          in: query
      responses:
        '200':
          description: The counts.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Stats'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/subject/erase:
    post:
      tags:
        - Privacy
      operationId: eraseSubject
      summary: Erase what is stored for an e-mail address
      description: For the operator and partners, but not for keys.
      x-access: owner
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Subject'
      responses:
        '200':
          description: What was erased.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SubjectSummary'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/subject/export:
    post:
      tags:
        - Privacy
      operationId: exportSubject
      summary: Download what is stored for an e-mail address
      description: For the operator and partners, but not for keys.
      x-access: owner
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Subject'
      responses:
        '200':
          description: '`leads.json`, deliveries included, and `resumes/<lead id>.pdf` or the like.'
          content:
            application/zip: {}
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/subject/find:
    post:
      tags:
        - Privacy
      operationId: findSubject
      summary: Count what is stored for an e-mail address
      description: For the operator and partners, but not for keys.
      x-access: owner
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Subject'
      responses:
        '200':
          description: Held leads are included.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SubjectSummary'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /healthz:
    get:
      operationId: checkHealth
      tags:
        - Health
      summary: Check that the store takes a write
      description: Needs no token.
      x-access: public
      security: []
      responses:
        '200':
          description: It does.
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: string
                    enum:
                      - ok
                required:
                  - status
        '503':
          description: It is locked, full or read-only, or its files were deleted or replaced.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
webhooks: {}
