# Generated: python -m riotact.service.api > openapi.yaml
openapi: 3.1.0
info:
  description: "A scenario server and referee for a board wargame about urban disorder.\n\n- **Try it.**\
    \ Validation and the library need no key. For the rest, press *Authorize* and paste one:\n  `riotact\
    \ serve` says where the first is.\n- **Bodies** are JSON or YAML.\n- **Jobs** start with a 202. `GET\
    \ /v1/jobs/{id}/result?wait=30` waits for the result.\n- **Errors** are `application/problem+json`,\
    \ and list every fault with its path and line.\n- **Orders, events and job results** are unions, told\
    \ apart by `type` or `kind`.\n- **More will come.** The unions list today's types. Ignore fields,\
    \ event types, order types, kinds of\n  result and error codes that you do not know.\n"
  license:
    name: MIT
    identifier: MIT
  title: riotact
  version: '1'
servers:
- url: /
  description: The server that this came from.
tags:
- name: Validation
  description: Every fault at once, with its line. No key is needed; with one, your own rulesets count
    too.
- name: Work
  description: Each starts a job. Ids mean what they meant when the job was posted.
- name: Jobs
  description: Work that was started with a 202. A job is kept for 7 days after it ends.
- name: Games
  description: Live games. Until one ends, its owner sees only what a spectator does.
- name: Play
  description: With the token of a seat. Each change answers with the game's new ETag.
- name: Scores
  description: Where each side's victory points come from.
- name: Odds
  description: The engine's own rules, run over every way that the dice can fall.
- name: VASSAL
  description: Send a `.vlog` or a `.vsav` to a game's `/orders`, and fetch the reply.
- name: You
  description: A token takes one part in one thing, such as a side in a game.
- name: Members
  description: The host invites people. Each gets a key, with a small quota.
- name: Seats
  description: A key that holds a seat or an entry is sent in place of its token.
- name: Challenges
  description: Games between members, in which neither player is the referee.
- name: Saved forces
  description: The force builder's. Only their own key can read them.
- name: Downloads
  description: The library's exports. They need no key.
- name: Webhooks
  description: Be told when something of yours happens, as Standard Webhooks says.
- name: Tournaments
  description: Events that run themselves. Anyone may read one that is published.
- name: Entrants
  description: In a path or a body, an entrant is an id or a name.
- name: Refereeing
  description: Results, disputes and rulings in a tournament. Each goes into its log.
- name: Undoing slips
  description: For a tournament's officials.
- name: Tournament clocks
  description: 'For officials. An outage needs none of these: it stops every clock by itself.'
- name: The room
  description: For an event whose people are in one place.
- name: Standings
  description: Ranks and tie-breaks for games played elsewhere.
- name: Riots
  description: When a crowd riots, and what the rioters then do (rules 20 to 25).
- name: Riot questions
  description: What can be asked about a riot without storing one.
- name: Scenarios
  description: The library's, and with a key your own as well.
- name: Rulesets
  description: The library's, and with a key your own as well.
- name: Packages
  description: The ready-made forces of a ruleset, with their points.
- name: Designing
  description: Documents to start from, suggested forces, and JSON Schemas.
- name: Building forces
  description: A side's terms, and the verdict on a force. Nothing is stored.
- name: Lab
  description: Studies by bots. A job's total grows when a round of games calls for another.
- name: Imports
  description: Saves and logs from a riotact module in VASSAL. Nothing is stored.
- name: Pictures
  description: The art of the exports, for a client that shows a game itself.
- name: Replays
  description: A game order by order, with the kit to draw it.
- name: Rules
  description: The street game and the riot, with the standard ruleset's numbers.
- name: Tutorial
  description: A short game with fixed dice, and a lesson for each order.
- name: Keys
  description: The admin key makes the others. Each key sees only what it owns.
- name: Signing in
  description: A link's code is good once, for a new secret of one key.
- name: Health
  description: For load balancers and monitors.
paths:
  /v1/scenarios/validate:
    post:
      summary: Check a scenario and count each side's points
      tags:
      - Validation
      operationId: validate_scenario
      security:
      - {}
      - key: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Validation'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Scenario'
            example:
              name: Market Square
              type: riot
              turns: 6
              map:
                rows:
                - ..##....##..
                - '............'
                - '....,,,,....'
                - ..##....##..
              zones:
                market:
                - E3:H3
              sides:
              - id: mob
                role: mob
                points: 200
                setup:
                - A1:B4
                force:
                  units:
                  - type: crowd_trained
                    count: 3
              - id: police
                role: police
                engagement_level: 1
                setup:
                - K1:L4
                force:
                  package: small_standard
              objectives:
              - side: mob
                kind: hold
                zone: market
                vp: 10
          application/yaml:
            schema:
              $ref: '#/components/schemas/Scenario'
            example:
              name: Market Square
              type: riot
              turns: 6
              map:
                rows:
                - ..##....##..
                - '............'
                - '....,,,,....'
                - ..##....##..
              zones:
                market:
                - E3:H3
              sides:
              - id: mob
                role: mob
                points: 200
                setup:
                - A1:B4
                force:
                  units:
                  - type: crowd_trained
                    count: 3
              - id: police
                role: police
                engagement_level: 1
                setup:
                - K1:L4
                force:
                  package: small_standard
              objectives:
              - side: mob
                kind: hold
                zone: market
                vp: 10
  /v1/forces/validate:
    post:
      summary: Check a force and count its points
      description: 'One that names a `scenario` is checked as it would be if it were brought to it. The
        body may

        also be a CSV with a column `type`, and any of `count`, `equipment`, `id`, `at`, `hidden` and

        `aboard`.'
      tags:
      - Validation
      operationId: validate_force
      security:
      - {}
      - key: []
      parameters:
      - in: query
        name: role
        schema:
          type: string
          enum:
          - mob
          - police
        required: false
      - in: query
        name: points
        schema:
          type: integer
          minimum: 0
          maximum: 1000000
        required: false
      - in: query
        name: ruleset
        schema:
          type: string
        required: false
      - in: query
        name: scenario
        schema:
          type: string
        required: false
      - in: query
        name: side
        schema:
          type: string
        required: false
      - in: query
        name: column
        description: 'For a CSV: `HEADING=COLUMN`, or `HEADING=` to leave it out. It may be repeated.'
        schema:
          type: array
          minItems: 0
          maxItems: 200
          items:
            type: string
            maxLength: 200
        required: false
        explode: true
        style: form
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ForceValidation'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Force'
            example:
              role: police
              points: 200
              units:
              - type: police_riot
                count: 4
          application/yaml:
            schema:
              $ref: '#/components/schemas/Force'
            example:
              role: police
              points: 200
              units:
              - type: police_riot
                count: 4
          text/csv:
            schema:
              type: string
              format: binary
  /v1/rulesets/validate:
    post:
      summary: Check a ruleset
      tags:
      - Validation
      operationId: validate_ruleset
      security:
      - {}
      - key: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RulesetValidation'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/Ruleset'
              - $ref: '#/components/schemas/RulesetExtension'
            example:
              name: Darker Nights
              extends: standard
              night:
                sight: 2
          application/yaml:
            schema:
              anyOf:
              - $ref: '#/components/schemas/Ruleset'
              - $ref: '#/components/schemas/RulesetExtension'
            example:
              name: Darker Nights
              extends: standard
              night:
                sight: 2
  /v1/adjudications:
    post:
      summary: Rule on a batch of game records and riots
      description: 'The result is a list of rulings in input order. A bad record spoils only its own item.

        The body may instead be one game''s VASSAL log, or a ZIP file of its logs.'
      tags:
      - Work
      operationId: start_adjudication
      security:
      - key: []
      parameters:
      - in: query
        name: scenario
        description: The id of a VASSAL log's scenario, if not its own.
        schema:
          type: string
          maxLength: 200
        required: false
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          headers:
            Location:
              description: Where the new thing is.
              schema:
                type: string
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It was applied before, with that Idempotency-Key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 67,108,864 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too Many Requests. The key has too many unfinished jobs, or makes too many requests.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Adjudication'
            example:
              records:
              - scenario: demonstration
                dice:
                  seed: May Day
                orders: []
                finish: bots
          application/yaml:
            schema:
              $ref: '#/components/schemas/Adjudication'
            example:
              records:
              - scenario: demonstration
                dice:
                  seed: May Day
                orders: []
                finish: bots
          application/octet-stream:
            schema:
              type: string
              format: binary
  /v1/simulations:
    post:
      summary: Play a scenario between bots, or a riot, many times
      description: 'A seed gives the same counts however many workers share the games. With a `precision`,
        the

        job''s total grows until that is reached.'
      tags:
      - Work
      operationId: start_simulation
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          headers:
            Location:
              description: Where the new thing is.
              schema:
                type: string
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It was applied before, with that Idempotency-Key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too Many Requests. The key has too many unfinished jobs, or makes too many requests.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Simulation'
            example:
              scenario: demonstration
              games: 20
              seed: May Day
          application/yaml:
            schema:
              $ref: '#/components/schemas/Simulation'
            example:
              scenario: demonstration
              games: 20
              seed: May Day
  /v1/exports:
    post:
      summary: Export scenarios as a file, such as a VASSAL module
      tags:
      - Work
      operationId: start_export
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          headers:
            Location:
              description: Where the new thing is.
              schema:
                type: string
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It was applied before, with that Idempotency-Key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too Many Requests. The key has too many unfinished jobs, or makes too many requests.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Export'
            example:
              to: vassal
              scenarios:
              - demonstration
          application/yaml:
            schema:
              $ref: '#/components/schemas/Export'
            example:
              to: vassal
              scenarios:
              - demonstration
  /v1/maps:
    post:
      summary: Draw a real place, as a scenario that can be played at once
      description: 'Send an OpenStreetMap extract itself as the body: `.osm`, `.bz2` or `.pbf`. The result
        has the

        scenario''s text, which is not stored as a scenario. If the extract is damaged, unpacks to too

        much or does not cover the centre, the job fails and its `error` says so.'
      tags:
      - Work
      operationId: start_map
      security:
      - key: []
      parameters:
      - in: query
        name: centre
        description: Latitude and longitude, as 60.1685,24.9460. The extract's middle, if absent.
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: size
        description: Columns by rows, in squares of 20 m. 24x16, if absent.
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: bearing
        description: Where the top faces, in degrees east of north. Along the main streets, if absent.
        schema:
          type: integer
          minimum: -360
          maximum: 360
        required: false
      - in: query
        name: language
        description: A code such as en, for names that the extract has in it. Local ones, if absent.
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: name
        description: The scenario's title. That of its objective, if absent.
        schema:
          type: string
          maxLength: 200
        required: false
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          headers:
            Location:
              description: Where the new thing is.
              schema:
                type: string
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '400':
          description: Bad Request. The body did not arrive whole.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It was applied before, with that Idempotency-Key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The file is over 33,554,432 bytes, or the key is over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be a form, or something else that
            no extract is.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The body is not an extract, or the query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too Many Requests. The key has too many unfinished jobs, or makes too many requests.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
  /v1/jobs:
    get:
      summary: List your jobs
      tags:
      - Jobs
      operationId: list_jobs
      security:
      - key: []
      parameters:
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: limit
        description: Items in a page. A page never has more than 1000.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000000000
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobPage'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/jobs/{id}:
    get:
      summary: Read a job's status and progress
      description: 'With `wait`, the answer comes when the job ends. With `If-None-Match` as well, it
        comes at the

        first change.'
      tags:
      - Jobs
      operationId: get_job
      security:
      - key: []
      parameters:
      - in: query
        name: wait
        description: Seconds to wait. It never waits more than 30.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 1000000000
        required: false
      - in: header
        name: If-None-Match
        description: The ETag that you have.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '304':
          description: It still has that ETag.
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    delete:
      summary: Cancel a job
      description: Its work so far is dropped. A job that has already ended stays as it is.
      tags:
      - Jobs
      operationId: cancel_job
      security:
      - key: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/jobs/{id}/result:
    get:
      summary: Fetch a job's result
      description: 'A page of rulings for an adjudication, the file for an export, a scenario for a map,
        and

        otherwise a report. Its `kind` says which.'
      tags:
      - Jobs
      operationId: get_job_result
      security:
      - key: []
      parameters:
      - in: query
        name: wait
        description: Seconds to wait. It never waits more than 30.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 1000000000
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minimum: 0
          maximum: 1000000000
        required: false
      - in: query
        name: limit
        description: Items in a page. A page never has more than 100.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000000000
        required: false
      - in: query
        name: events
        description: False leaves each ruling's `events` empty, which is far quicker.
        schema:
          type: boolean
          default: true
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobResult'
            application/pdf:
              schema:
                type: string
                format: binary
            application/yaml:
              schema:
                type: string
                format: binary
            application/zip:
              schema:
                type: string
                format: binary
            image/png:
              schema:
                type: string
                format: binary
            image/svg+xml:
              schema:
                type: string
                format: binary
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. The job is not finished, or it failed or was cancelled.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    delete:
      summary: Remove a job that has ended, and its result, before they expire
      tags:
      - Jobs
      operationId: discard_job
      security:
      - key: []
      parameters: []
      responses:
        '204':
          description: No Content
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It has not ended.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/games:
    post:
      summary: Start a game
      description: This is the only time that its tokens are shown.
      tags:
      - Games
      operationId: create_game
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewGame'
          headers:
            Location:
              description: Where the new thing is.
              schema:
                type: string
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It was applied before, with that Idempotency-Key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameRequest'
            example:
              scenario: demonstration
              bots:
                police: scripted
          application/yaml:
            schema:
              $ref: '#/components/schemas/GameRequest'
            example:
              scenario: demonstration
              bots:
                police: scripted
    get:
      summary: List the games that you own, play in or watch
      tags:
      - Games
      operationId: list_games
      security:
      - key: []
      parameters:
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: limit
        description: Items in a page. A page never has more than 1000.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000000000
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/games/{id}:
    get:
      summary: Read a game, as your side sees it
      description: 'With `wait`, the answer comes when you must act or the game ends. With `If-None-Match`
        as well,

        it comes at the first change that you can see.'
      tags:
      - Games
      operationId: get_game
      security:
      - key: []
      parameters:
      - in: query
        name: wait
        description: Seconds to wait. It never waits more than 30.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 1000000000
        required: false
      - in: header
        name: If-None-Match
        description: The ETag that you have.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '304':
          description: It still has that ETag.
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    delete:
      summary: Delete a game of yours, with its record and its tokens
      tags:
      - Games
      operationId: delete_game
      security:
      - key: []
      parameters: []
      responses:
        '204':
          description: No Content
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It is part of a tournament, or has no referee and is not over.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/games/{id}/events:
    get:
      summary: Read what has happened, as your side saw it
      description: With `wait`, the answer comes when there is an event to give or the game ends.
      tags:
      - Games
      operationId: list_game_events
      security:
      - key: []
      parameters:
      - in: query
        name: wait
        description: Seconds to wait. It never waits more than 30.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 1000000000
        required: false
      - in: query
        name: after
        description: The `n` of the last that you have.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 1000000000
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minimum: 0
          maximum: 1000000000
        required: false
      - in: query
        name: limit
        description: Items in a page. A page never has more than 1000.
        schema:
          type: integer
          default: 1000
          minimum: 1
          maximum: 1000000000
        required: false
      - in: header
        name: If-None-Match
        description: The ETag that you have.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventPage'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '304':
          description: It still has that ETag.
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{id}/scenario:
    get:
      summary: Read a game's map, ruleset and forces, without other sides' hidden units
      tags:
      - Games
      operationId: get_game_scenario
      security:
      - key: []
      parameters:
      - in: header
        name: If-None-Match
        description: The ETag that you have.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scenario'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '304':
          description: It still has that ETag.
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{id}/record:
    get:
      summary: Fetch the complete record of a finished game
      description: It has the secret behind the dice, for `riotact verify`.
      tags:
      - Games
      operationId: get_game_record
      security:
      - key: []
      parameters:
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. The game is not over.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{id}/pause:
    post:
      summary: Stop a game of yours, and its clock
      tags:
      - Games
      operationId: pause_game
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. The game is over, has no referee, or is part of a tournament.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The game no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{id}/resume:
    post:
      summary: Let a paused game go on
      tags:
      - Games
      operationId: resume_game
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. The game is over, has no referee, or is part of a tournament.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The game no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{id}/extend:
    post:
      summary: Put back the present deadline of a game of yours
      tags:
      - Games
      operationId: extend_game
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. No clock is running, or the game is part of a tournament.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The game no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Extension'
            example:
              seconds: 3600
          application/yaml:
            schema:
              $ref: '#/components/schemas/Extension'
            example:
              seconds: 3600
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{id}/deadline:
    post:
      summary: Set the present deadline of a game of yours, earlier or later
      tags:
      - Games
      operationId: set_game_deadline
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. No clock is running, or the game is part of a tournament.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The game no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Deadline'
            example:
              seconds: 3600
          application/yaml:
            schema:
              $ref: '#/components/schemas/Deadline'
            example:
              seconds: 3600
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{id}/amendments:
    post:
      summary: Change a unit or a score, as the referee of a game of yours
      description: Everybody sees the amendment and its reason, and the record keeps them.
      tags:
      - Games
      operationId: amend_game
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. The game is over, has no referee, or is part of a tournament.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The game no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Amendments'
            example:
              orders:
              - side: mob
                type: amend
                vp: 2
                reason: A late start.
          application/yaml:
            schema:
              $ref: '#/components/schemas/Amendments'
            example:
              orders:
              - side: mob
                type: amend
                vp: 2
                reason: A late start.
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{id}/legal:
    get:
      summary: List what you may do now
      description: 'Any one of these is legal as the next order. A spectator has none. A hidden unit''s
        move keeps

        it hidden where it can. A `unit` that you do not know of is a 422.'
      tags:
      - Play
      operationId: list_legal_orders
      security:
      - key: []
      parameters:
      - in: query
        name: unit
        description: Only this unit's orders.
        schema:
          type: string
        required: false
      - in: query
        name: type
        description: Only orders of this type.
        schema:
          type: string
          enum:
          - move
          - fire
          - gas
          - escalate
          - end_turn
          - build_barricade
          - clear_barricade
          - molotov
          - baton_round
          - water
          - beam
          - reveal
          - place_barrier
          - erect_barrier
          - pull_down
          - board
          - dismount
          - place
          - standing
          - resign
          - timeout
          - amend
        required: false
      - in: query
        name: via
        description: A waypoint for the moves of `unit`. It may be repeated.
        schema:
          type: array
          minItems: 0
          maxItems: 30
          items:
            type: string
        required: false
        explode: true
        style: form
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minimum: 0
          maximum: 1000000000
        required: false
      - in: query
        name: limit
        description: Items in a page. A page never has more than 10000.
        schema:
          type: integer
          default: 10000
          minimum: 1
          maximum: 1000000000
        required: false
      - in: header
        name: If-None-Match
        description: The ETag that you have.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LegalPage'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '304':
          description: It still has that ETag.
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{id}/orders:
    post:
      summary: Give one order, or a whole player-turn
      description: 'They are refused whole, with every fault that you could have seen before any roll.
        After a

        roll, those that have become impossible are voided, and the rest stand. The body may instead

        be a VASSAL log or saved game.'
      tags:
      - Play
      operationId: submit_orders
      security:
      - key: []
      parameters:
      - in: query
        name: as_is
        description: 'For a VASSAL file: leave out what is no order, and pass if there is none.'
        schema:
          type: boolean
          default: false
        required: false
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Played'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. You are a spectator of this game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. The game is over or paused, is at another stage, or your time is up.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The game no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The body has faults, or an order is refused. No die has
            been rolled.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Submission'
            example:
              orders:
              - side: mob
                type: end_turn
          application/yaml:
            schema:
              $ref: '#/components/schemas/Submission'
            example:
              orders:
              - side: mob
                type: end_turn
          application/octet-stream:
            schema:
              type: string
              format: binary
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{id}/dry-run:
    post:
      summary: Try orders on your view, as far as the first roll
      description: Nothing changes. They are refused here exactly when they would be in earnest.
      tags:
      - Play
      operationId: dry_run_orders
      security:
      - key: []
      parameters:
      - in: query
        name: as_is
        description: 'For a VASSAL file: leave out what is no order, and pass if there is none.'
        schema:
          type: boolean
          default: false
        required: false
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DryRun'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. You are a spectator of this game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. The game is over or paused, is at another stage, or your time is up.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The body has faults, or an order is refused. No die has
            been rolled.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Submission'
            example:
              orders:
              - side: mob
                type: end_turn
          application/yaml:
            schema:
              $ref: '#/components/schemas/Submission'
            example:
              orders:
              - side: mob
                type: end_turn
          application/octet-stream:
            schema:
              type: string
              format: binary
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{id}/undo:
    post:
      summary: Take back your last orders
      description: The game's `undoable` says how many you can. Their events stay, and an `undo` follows
        them.
      tags:
      - Play
      operationId: undo_orders
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Played'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. You are a spectator of this game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. The game is over or paused, is at another stage, or your time is up.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The game no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Undo'
            example:
              count: 1
          application/yaml:
            schema:
              $ref: '#/components/schemas/Undo'
            example:
              count: 1
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{id}/force:
    put:
      summary: Choose your force, in a game with `own_forces`
      description: Nobody else sees it until every seat is ready.
      tags:
      - Play
      operationId: bring_force
      security:
      - key: []
      parameters:
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. You are a spectator of this game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. The game is over or paused, is at another stage, or your time is up.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The game no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Force'
            example:
              package: small_mob
          application/yaml:
            schema:
              $ref: '#/components/schemas/Force'
            example:
              package: small_mob
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{id}/ready:
    post:
      summary: Say that your force, or your set-up, is final
      tags:
      - Play
      operationId: declare_ready
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. You are a spectator of this game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. The game is over or paused, is at another stage, or your time is up.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The game no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{id}/dice:
    put:
      summary: Add a text of your own to the seed of the dice, before the first roll
      description: The server has already committed to its secret, so it cannot have chosen the rolls.
      tags:
      - Play
      operationId: add_dice_text
      security:
      - key: []
      parameters:
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. You are a spectator of this game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. A die has been rolled.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The game no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DiceText'
            example:
              text: Sous les pavés, la plage
          application/yaml:
            schema:
              $ref: '#/components/schemas/DiceText'
            example:
              text: Sous les pavés, la plage
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{id}/chat:
    post:
      summary: Say something to the other seats
      description: It may be anybody's turn, and the game may be paused or over. Spectators see no chat.
      tags:
      - Play
      operationId: send_chat
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. You are a spectator of this game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It was applied before, with that Idempotency-Key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The game no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Remark'
            example:
              text: Good luck
          application/yaml:
            schema:
              $ref: '#/components/schemas/Remark'
            example:
              text: Good luck
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{id}/score:
    get:
      summary: Read a game's score line by line, as your side sees it
      tags:
      - Scores
      operationId: get_game_score
      security:
      - key: []
      parameters:
      - in: header
        name: If-None-Match
        description: The ETag that you have.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RunningScore'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '304':
          description: It still has that ETag.
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/odds:
    post:
      summary: Work out the odds of some orders at the start of a scenario
      description: 'Give the scenario a `start` for any other position. A move into an enemy''s square
        includes

        the Shock Combat there. If no order has a `side`, they are for the one whose turn it is.'
      tags:
      - Odds
      operationId: get_odds
      security:
      - key: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AttackOdds'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The body has faults, or an order is illegal.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too Many Requests. You have thorough odds under way already, or make too many requests.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OddsRequest'
            example:
              scenario:
                name: Standoff
                type: riot
                turns: 1
                map:
                  rows:
                  - '.....'
                  - '.....'
                  - '.....'
                sides:
                - id: mob
                  role: mob
                  force:
                    units:
                    - id: m1
                      type: crowd_trained
                      at: B2
                - id: police
                  role: police
                  force:
                    units:
                    - id: p1
                      type: police_riot
                      at: C2
              orders:
              - side: mob
                type: move
                unit: m1
                to: C2
          application/yaml:
            schema:
              $ref: '#/components/schemas/OddsRequest'
            example:
              scenario:
                name: Standoff
                type: riot
                turns: 1
                map:
                  rows:
                  - '.....'
                  - '.....'
                  - '.....'
                sides:
                - id: mob
                  role: mob
                  force:
                    units:
                    - id: m1
                      type: crowd_trained
                      at: B2
                - id: police
                  role: police
                  force:
                    units:
                    - id: p1
                      type: police_riot
                      at: C2
              orders:
              - side: mob
                type: move
                unit: m1
                to: C2
  /v1/games/{id}/odds:
    post:
      summary: Work out the odds of some orders in a game
      description: They come from your view, so they allow for no hidden unit and no enemy's standing
        order.
      tags:
      - Odds
      operationId: get_game_odds
      security:
      - key: []
      parameters:
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AttackOdds'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. You are a spectator of this game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The body has faults, or an order is illegal.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too Many Requests. You have thorough odds under way already, or make too many requests.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameOddsRequest'
            example:
              orders:
              - side: mob
                type: move
                unit: m1
                to: C2
          application/yaml:
            schema:
              $ref: '#/components/schemas/GameOddsRequest'
            example:
              orders:
              - side: mob
                type: move
                unit: m1
                to: C2
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{id}/corrections:
    post:
      summary: Have a refused VASSAL file marked
      description: 'The answer is a log that flags each fault on the map, and still has the sound orders
        on it.

        Nothing changes, and no die is rolled.'
      tags:
      - VASSAL
      operationId: mark_faults
      security:
      - key: []
      parameters:
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/zip:
              schema:
                type: string
                format: binary
        '400':
          description: Bad Request. The body is not a saved game or log, or is damaged.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. You are a spectator of this game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. The game cannot take your orders now, or the file has no fault.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The file is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something that VASSAL does not
            write.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The file is not from your side's present position.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{id}/export:
    get:
      summary: Fetch a game for VASSAL, as your side sees it
      description: 'A log shows all that has happened from your last submission on, and the chat. Step
        to its

        end, play your turn, and send the result.'
      tags:
      - VASSAL
      operationId: export_game
      security:
      - key: []
      parameters:
      - in: query
        name: to
        schema:
          type: string
          default: vlog
          enum:
          - vlog
          - vsav
        required: false
      - in: query
        name: after
        description: The event that a log follows; 0 for all of it.
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
        required: false
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/zip:
              schema:
                type: string
                format: binary
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The game has too many orders and units.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/me:
    get:
      summary: Learn who you are, what you must do and by when
      description: With `wait` and `If-None-Match`, the answer comes at the first change.
      tags:
      - You
      operationId: get_me
      security:
      - key: []
      parameters:
      - in: query
        name: wait
        description: Seconds to wait. It never waits more than 30.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 1000000000
        required: false
      - in: header
        name: If-None-Match
        description: The ETag that you have.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Me'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '304':
          description: It still has that ETag.
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/me/usage:
    get:
      summary: Read your key's limits, and how near it is to them
      tags:
      - You
      operationId: get_usage
      security:
      - key: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Usage'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/changes:
    get:
      summary: Follow everything of yours in one feed
      description: With `wait`, the answer comes as soon as there is a change. A cursor never expires.
      tags:
      - You
      operationId: list_changes
      security:
      - key: []
      parameters:
      - in: query
        name: wait
        description: Seconds to wait. It never waits more than 30.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 1000000000
        required: false
      - in: query
        name: after
        description: The last `next_cursor` that you had.
        schema:
          type: string
          minimum: 0
          maximum: 9007199254740992
        required: false
      - in: query
        name: limit
        description: Items in a page. A page never has more than 1000.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000000000
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangePage'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/me/claim:
    post:
      summary: Swap your token for one that its issuer never sees
      description: 'The old secret stops working. Send a random `Idempotency-Key` of 16 characters or
        more, and

        the old secret can still fetch this answer if it is lost on the way.'
      tags:
      - You
      operationId: claim_token
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewToken'
        '400':
          description: Bad Request. The Idempotency-Key could be guessed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a token, not a key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It is a spectators' token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/tokens/{id}/reissue:
    post:
      summary: Replace a lost token that you issued
      description: 'The old secret stops working. The other players see that the token was reissued, and
        a

        tournament logs it.'
      tags:
      - You
      operationId: reissue_token
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewToken'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. The seat is another member's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The key may be over its storage quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/invitations:
    post:
      summary: Invite one person, or with `uses` a whole club
      tags:
      - Members
      operationId: create_invitation
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewMemberInvitation'
          headers:
            Location:
              description: Where the new thing is.
              schema:
                type: string
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. The key is not the host's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. Too many are open.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InvitationRequest'
            example:
              uses: 30
              note: Tuesday club
          application/yaml:
            schema:
              $ref: '#/components/schemas/InvitationRequest'
            example:
              uses: 30
              note: Tuesday club
    get:
      summary: List the invitations that can still be used
      tags:
      - Members
      operationId: list_invitations
      security:
      - key: []
      parameters:
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: limit
        description: Items in a page. A page never has more than 1000.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000000000
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberInvitationPage'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. The key is not the host's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/invitations/{id}:
    delete:
      summary: Withdraw an invitation
      description: Those who have joined with it stay.
      tags:
      - Members
      operationId: withdraw_invitation
      security:
      - key: []
      parameters: []
      responses:
        '204':
          description: No Content
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. The key is not the host's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/members:
    post:
      summary: Join, with an invitation's code
      description: It needs no key. The secret is your key, and this is the only time that it is shown.
      tags:
      - Members
      operationId: create_member
      security:
      - {}
      - key: []
      parameters: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewKey'
          headers:
            Location:
              description: Where the new thing is.
              schema:
                type: string
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. A member has that name.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: Gone. The code is used up, expired or unknown.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The body has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Joining'
            example:
              name: Ann
              code: the code in your invitation
          application/yaml:
            schema:
              $ref: '#/components/schemas/Joining'
            example:
              name: Ann
              code: the code in your invitation
    get:
      summary: List the members, as a member or the host
      tags:
      - Members
      operationId: list_members
      security:
      - key: []
      parameters:
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: limit
        description: Items in a page. A page never has more than 1000.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000000000
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberPage'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/members/{id}:
    get:
      summary: Read a member's name
      tags:
      - Members
      operationId: get_member
      security:
      - key: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Member'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    delete:
      summary: Remove a member
      description: Their key is revoked, as by `DELETE /keys/{id}`.
      tags:
      - Members
      operationId: remove_member
      security:
      - key: []
      parameters: []
      responses:
        '204':
          description: No Content
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. The key is not the host's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. That member is a host.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/me/name:
    put:
      summary: Change your name
      description: Games and events that you are in keep the old one. A host who takes a name becomes
        a member.
      tags:
      - Members
      operationId: change_own_name
      security:
      - key: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Key'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. A member has that name. Or you are neither a member nor the host.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OwnName'
            example:
              name: Annie
          application/yaml:
            schema:
              $ref: '#/components/schemas/OwnName'
            example:
              name: Annie
  /v1/members/{id}/recovery-link:
    post:
      summary: Make a link for a member who has lost their devices
      description: It lasts 24 hours. Using it signs every other device of theirs out.
      tags:
      - Members
      operationId: make_recovery_link
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignInLink'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. The key is not the host's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. That member is a host.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/me/seats:
    get:
      summary: List the seats and entries that your key holds
      tags:
      - Seats
      operationId: list_seats
      security:
      - key: []
      parameters:
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: limit
        description: Items in a page. A page never has more than 1000.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000000000
        required: false
      - in: query
        name: resource
        description: Only those in this game, riot or tournament.
        schema:
          type: string
          maxLength: 100
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenPage'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      summary: Take a seat or an entry for your key
      description: Its link stops working. On any device, your key then acts in its place.
      tags:
      - Seats
      operationId: take_seat
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Token'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. The token is dead or a spectators', or you have a part in that event.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Taking'
            example:
              token: the secret in the link
          application/yaml:
            schema:
              $ref: '#/components/schemas/Taking'
            example:
              token: the secret in the link
  /v1/me/seats/{id}/release:
    post:
      summary: Give up a seat or an entry, and get a token for whoever is to have it
      tags:
      - Seats
      operationId: release_seat
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewToken'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It was applied before, with that Idempotency-Key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{id}/name:
    put:
      summary: Say what you are called in a game, as a guest
      tags:
      - Seats
      operationId: name_seat
      security:
      - key: []
      parameters:
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. You are a spectator of this game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. The game is over or a tournament's, you are a member, or a member has
            that name.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OwnName'
            example:
              name: Ana
          application/yaml:
            schema:
              $ref: '#/components/schemas/OwnName'
            example:
              name: Ana
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{id}/rematch:
    get:
      summary: Find your seat in the rematch
      description: To wait for it, follow the finished game with `wait` and `If-None-Match`.
      tags:
      - Seats
      operationId: get_rematch
      security:
      - key: []
      parameters:
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnRematch'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. You are a spectator of this game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    post:
      summary: Offer or accept a rematch
      description: It starts when every person has asked, with the same settings and owner. Sides are
        swapped.
      tags:
      - Seats
      operationId: offer_rematch
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnRematch'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. You are a spectator of this game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. The game is not over, or is part of a tournament.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The key may be over its storage quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      summary: Decline a rematch, or take your offer back
      tags:
      - Seats
      operationId: decline_rematch
      security:
      - key: []
      parameters:
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnRematch'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. You are a spectator of this game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It has begun.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/challenges:
    post:
      summary: Challenge a member, or post an open game
      tags:
      - Challenges
      operationId: create_challenge
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Challenge'
          headers:
            Location:
              description: Where the new thing is.
              schema:
                type: string
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. The key is not a member's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. You have 10 out already.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChallengeRequest'
            example:
              scenario: demonstration
              side: mob
          application/yaml:
            schema:
              $ref: '#/components/schemas/ChallengeRequest'
            example:
              scenario: demonstration
              side: mob
    get:
      summary: List the open games, and the challenges from you and to you
      tags:
      - Challenges
      operationId: list_challenges
      security:
      - key: []
      parameters:
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: limit
        description: Items in a page. A page never has more than 1000.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000000000
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChallengePage'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. The key is not a member's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/challenges/{id}:
    get:
      summary: Read a challenge
      tags:
      - Challenges
      operationId: get_challenge
      security:
      - key: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Challenge'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. The key is not a member's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    delete:
      summary: Withdraw your challenge, or decline one that is made to you
      tags:
      - Challenges
      operationId: withdraw_challenge
      security:
      - key: []
      parameters: []
      responses:
        '204':
          description: No Content
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. The key is not a member's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/challenges/{id}/accept:
    post:
      summary: Accept a challenge, and so start its game
      tags:
      - Challenges
      operationId: accept_challenge
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewGame'
          headers:
            Location:
              description: Where the new thing is.
              schema:
                type: string
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. The key is not a member's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It is your own.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The challenger is over the storage quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/me/forces:
    get:
      summary: List your saved forces
      tags:
      - Saved forces
      operationId: list_saved_forces
      security:
      - key: []
      parameters:
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: limit
        description: Items in a page. A page never has more than 1000.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000000000
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SavedForcePage'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      summary: Save a force, in place of any with that name and role
      tags:
      - Saved forces
      operationId: save_force
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SavedForce'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. You have 200 already.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 50,000 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ForceToSave'
            example:
              force:
                name: Few
                package: small_mob
              role: mob
              scenario: demonstration
              side: mob
          application/yaml:
            schema:
              $ref: '#/components/schemas/ForceToSave'
            example:
              force:
                name: Few
                package: small_mob
              role: mob
              scenario: demonstration
              side: mob
  /v1/me/forces/{id}:
    delete:
      summary: Delete a saved force
      tags:
      - Saved forces
      operationId: delete_saved_force
      security:
      - key: []
      parameters: []
      responses:
        '204':
          description: No Content
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/library/export:
    get:
      summary: Download the library or one of its scenarios, as `POST /exports` would make it
      description: 'The first to ask waits for a worker. If `wait` is not enough, the answer is a 503
        with

        `Retry-After`. For a scenario of your own, start an export.'
      tags:
      - Downloads
      operationId: download_library_export
      security:
      - {}
      - key: []
      parameters:
      - in: query
        name: to
        schema:
          type: string
          enum:
          - vassal
          - vsav
          - vlog
          - zuntzu
          - pdf
          - svg
          - png
          - scoresheet
        required: true
      - in: query
        name: scenario
        description: If absent, all of them.
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: side
        description: The file holds only what this side may see.
        schema:
          type: string
        required: false
      - in: query
        name: spectator
        description: A picture or a PDF then has no side's hidden units.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: paper
        description: For `pdf`.
        schema:
          type: string
          default: a4
          enum:
          - a4
          - letter
        required: false
      - in: query
        name: wait
        description: In seconds.
        schema:
          type: integer
          default: 30
          minimum: 0
          maximum: 1000000000
        required: false
      responses:
        '200':
          description: OK
          content:
            application/pdf:
              schema:
                type: string
                format: binary
            application/yaml:
              schema:
                type: string
                format: binary
            application/zip:
              schema:
                type: string
                format: binary
            image/png:
              schema:
                type: string
                format: binary
            image/svg+xml:
              schema:
                type: string
                format: binary
        '404':
          description: Not Found. The library has no such scenario.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It could not be made.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/webhooks:
    post:
      summary: Have messages posted to a URL
      description: 'A key hears of all that it owns and of the seats that it holds, and a token of its
        own part.

        This is the only time that the secret is shown.'
      tags:
      - Webhooks
      operationId: create_webhook
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewWebhook'
          headers:
            Location:
              description: Where the new thing is.
              schema:
                type: string
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. You have one like it, or all that you may; or this token can have none.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WebhookRequest'
            example:
              url: https://club.example/hook
          application/yaml:
            schema:
              $ref: '#/components/schemas/WebhookRequest'
            example:
              url: https://club.example/hook
    get:
      summary: List your webhooks
      tags:
      - Webhooks
      operationId: list_webhooks
      security:
      - key: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookPage'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/webhooks/{id}:
    get:
      summary: Read how a webhook is doing
      tags:
      - Webhooks
      operationId: get_webhook
      security:
      - key: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    delete:
      summary: Delete a webhook, with the messages that wait for it
      tags:
      - Webhooks
      operationId: delete_webhook
      security:
      - key: []
      parameters: []
      responses:
        '204':
          description: No Content
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/webhooks/{id}/attempts:
    get:
      summary: List a webhook's attempts to deliver
      tags:
      - Webhooks
      operationId: list_webhook_attempts
      security:
      - key: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AttemptPage'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/webhooks/{id}/test:
    post:
      summary: Send a test message
      description: It goes ahead of any others, and is tried once.
      tags:
      - Webhooks
      operationId: send_webhook_test
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QueuedTest'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. The webhook is not active.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/webhooks/{id}/resume:
    post:
      summary: Make a webhook active, and try what is waiting now
      tags:
      - Webhooks
      operationId: resume_webhook
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It was applied before, with that Idempotency-Key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments:
    post:
      summary: Create a tournament
      tags:
      - Tournaments
      operationId: create_tournament
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedTournament'
          headers:
            Location:
              description: Where the new thing is.
              schema:
                type: string
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. Its entrants or forbidden pairs cannot be taken.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTournament'
            example:
              name: Winter Open
              system: swiss
              rounds: 3
              scenarios:
              - demonstration
          application/yaml:
            schema:
              $ref: '#/components/schemas/NewTournament'
            example:
              name: Winter Open
              system: swiss
              rounds: 3
              scenarios:
              - demonstration
    get:
      summary: List the tournaments that you run or are in, or those that others may read
      tags:
      - Tournaments
      operationId: list_tournaments
      security:
      - {}
      - key: []
      parameters:
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: limit
        description: Items in a page. A page never has more than 1000.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000000000
        required: false
      - in: query
        name: published
        description: Everybody's published ones. It needs no key.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: sign_up
        description: 'For a member: those that have `sign_up`.'
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentPage'
        '401':
          description: Unauthorized. You sent no key or token, and did not ask for those published.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/tournaments/{id}:
    get:
      summary: Read a tournament
      description: 'With `wait`, the answer comes when it is finished. With `If-None-Match` as well, it
        comes at

        the first change to any part of it.'
      tags:
      - Tournaments
      operationId: get_tournament
      security:
      - {}
      - key: []
      parameters:
      - in: query
        name: wait
        description: Seconds to wait. It never waits more than 30.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 1000000000
        required: false
      - in: header
        name: If-None-Match
        description: The ETag that you have.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '304':
          description: It still has that ETag.
        '401':
          description: Unauthorized. It is not published, and you sent no key or token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    patch:
      summary: Change a tournament's settings, or publish it
      description: A new `clock` or `setup` holds for games that have not been opened yet.
      tags:
      - Tournaments
      operationId: change_tournament
      security:
      - key: []
      parameters:
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedTournament'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentChange'
            example:
              published: true
          application/yaml:
            schema:
              $ref: '#/components/schemas/TournamentChange'
            example:
              published: true
    delete:
      summary: Delete a tournament, with its games, records and tokens
      tags:
      - Tournaments
      operationId: delete_tournament
      security:
      - key: []
      parameters:
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '204':
          description: No Content
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/tournaments/{id}/start:
    post:
      summary: Seed the field and pair the first round
      tags:
      - Tournaments
      operationId: start_tournament
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedTournament'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The key may be over its storage quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/advance:
    post:
      summary: Go on to the next round, approve its pairings, or start it without waiting for more forces
      description: Send `step`, `If-Match` or an `Idempotency-Key`, so that a repeat cannot take a second
        step.
      tags:
      - Tournaments
      operationId: advance_tournament
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedTournament'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Step'
            example:
              step: 1-review-1
          application/yaml:
            schema:
              $ref: '#/components/schemas/Step'
            example:
              step: 1-review-1
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/finish:
    post:
      summary: End a tournament early
      description: Matches that are not decided count for nothing.
      tags:
      - Tournaments
      operationId: finish_tournament
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedTournament'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Reason'
            example:
              reason: Out of time.
          application/yaml:
            schema:
              $ref: '#/components/schemas/Reason'
            example:
              reason: Out of time.
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/rounds:
    get:
      summary: List the rounds, with their pairings and games
      tags:
      - Tournaments
      operationId: list_rounds
      security:
      - {}
      - key: []
      parameters:
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minimum: 0
          maximum: 1000000000
        required: false
      - in: query
        name: limit
        description: Items in a page. A page never has more than 1000.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000000000
        required: false
      - in: header
        name: If-None-Match
        description: The ETag that you have.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundPage'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '304':
          description: It still has that ETag.
        '401':
          description: Unauthorized. It is not published, and you sent no key or token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/rounds/{round}:
    get:
      summary: Read a round
      tags:
      - Tournaments
      operationId: get_round
      security:
      - {}
      - key: []
      parameters:
      - in: header
        name: If-None-Match
        description: The ETag that you have.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '304':
          description: It still has that ETag.
        '401':
          description: Unauthorized. It is not published, and you sent no key or token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: round
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/rounds/{round}/scenario:
    get:
      summary: Read the scenario of any round, paired or not, without its hidden units
      tags:
      - Tournaments
      operationId: get_round_scenario
      security:
      - {}
      - key: []
      parameters:
      - in: header
        name: If-None-Match
        description: The ETag that you have.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scenario'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '304':
          description: It still has that ETag.
        '401':
          description: Unauthorized. It is not published, and you sent no key or token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: round
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/rounds/{round}/forces:
    get:
      summary: See who has sent a force for a round, and the forces that are no longer sealed
      description: A sealed force can be read back only with the claimed token that sent it.
      tags:
      - Tournaments
      operationId: list_round_forces
      security:
      - {}
      - key: []
      parameters:
      - in: header
        name: If-None-Match
        description: The ETag that you have.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EnteredForcePage'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '304':
          description: It still has that ETag.
        '401':
          description: Unauthorized. It is not published, and you sent no key or token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: round
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/standings:
    get:
      summary: Read the standings, with their working
      tags:
      - Tournaments
      operationId: get_standings
      security:
      - {}
      - key: []
      parameters:
      - in: query
        name: format
        description: If absent, the Accept header chooses JSON or CSV.
        schema:
          type: string
          enum:
          - json
          - csv
          - markdown
          - bbcode
        required: false
      - in: header
        name: If-None-Match
        description: The ETag that you have.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Standings'
            text/csv:
              schema:
                type: string
                format: binary
            text/markdown:
              schema:
                type: string
                format: binary
            text/plain:
              schema:
                type: string
                format: binary
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '304':
          description: It still has that ETag.
        '401':
          description: Unauthorized. It is not published, and you sent no key or token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/results:
    get:
      summary: Export the results of the matches, as `POST /standings` takes them
      tags:
      - Tournaments
      operationId: get_results
      security:
      - {}
      - key: []
      parameters:
      - in: query
        name: format
        description: If absent, the Accept header decides.
        schema:
          type: string
          enum:
          - json
          - csv
        required: false
      - in: header
        name: If-None-Match
        description: The ETag that you have.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Results'
            text/csv:
              schema:
                type: string
                format: binary
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '304':
          description: It still has that ETag.
        '401':
          description: Unauthorized. It is not published, and you sent no key or token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/log:
    get:
      summary: 'Read the audit log: who did what, when and why'
      description: 'Officials are given every reason. An entrant is given those about themselves, their
        own games

        or the whole event, and the public none.'
      tags:
      - Tournaments
      operationId: get_log
      security:
      - {}
      - key: []
      parameters:
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minimum: 0
          maximum: 1000000000
        required: false
      - in: query
        name: limit
        description: Items in a page. A page never has more than 1000.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000000000
        required: false
      - in: header
        name: If-None-Match
        description: The ETag that you have.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LogPage'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '304':
          description: It still has that ETag.
        '401':
          description: Unauthorized. It is not published, and you sent no key or token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/entrants:
    post:
      summary: Enter a person, a bot or a doctrine
      description: The token serves for the whole event, and for each of its games under `/games`.
      tags:
      - Entrants
      operationId: add_entrant
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entered'
          headers:
            Location:
              description: Where the new thing is.
              schema:
                type: string
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewEntrant'
            example:
              name: Ana
          application/yaml:
            schema:
              $ref: '#/components/schemas/NewEntrant'
            example:
              name: Ana
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    get:
      summary: List the entrants
      tags:
      - Entrants
      operationId: list_entrants
      security:
      - {}
      - key: []
      parameters:
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minimum: 0
          maximum: 1000000000
        required: false
      - in: query
        name: limit
        description: Items in a page. A page never has more than 1000.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000000000
        required: false
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntrantPage'
        '401':
          description: Unauthorized. It is not published, and you sent no key or token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/tournaments/{id}/sign-up:
    post:
      summary: Enter yourself, as a member, in an event that has `sign_up`
      description: Your key then serves as your token, for the event and for each of its games.
      tags:
      - Entrants
      operationId: sign_up
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
          headers:
            Location:
              description: Where the new thing is.
              schema:
                type: string
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. You are no member, or it has no `sign_up`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It has started or is full, or you or your name are in it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. You or its organiser are over the storage quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/import:
    post:
      summary: Enter a whole list, or none of it
      description: 'A CSV has the column `name`, and may have `email`, `rating`, `bot`, `absent` and a
        doctrine''s

        settings. A plain list of names will do too. As a CSV, the answer is ready for a mail merge.'
      tags:
      - Entrants
      operationId: import_entrants
      security:
      - key: []
      parameters:
      - in: query
        name: column
        description: 'For a CSV: `HEADING=COLUMN`, or `HEADING=` to leave it out. It may be repeated.'
        schema:
          type: array
          minItems: 0
          maxItems: 200
          items:
            type: string
            maxLength: 200
        required: false
        explode: true
        style: form
      - in: query
        name: format
        description: If absent, the Accept header decides.
        schema:
          type: string
          enum:
          - json
          - csv
        required: false
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitationPage'
            text/csv:
              schema:
                type: string
                format: binary
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewEntrants'
            example:
              entrants:
              - name: Bo
              - name: Robot
                bot: scripted
          application/yaml:
            schema:
              $ref: '#/components/schemas/NewEntrants'
            example:
              entrants:
              - name: Bo
              - name: Robot
                bot: scripted
          text/csv:
            schema:
              type: string
              format: binary
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/import/preview:
    post:
      summary: See what an import would enter, and change nothing
      description: A list that would be refused is answered too, with its `errors` and its `columns`.
      tags:
      - Entrants
      operationId: preview_entrants
      security:
      - key: []
      parameters:
      - in: query
        name: column
        description: 'For a CSV: `HEADING=COLUMN`, or `HEADING=` to leave it out. It may be repeated.'
        schema:
          type: array
          minItems: 0
          maxItems: 200
          items:
            type: string
            maxLength: 200
        required: false
        explode: true
        style: form
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportPreview'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewEntrants'
            example:
              entrants:
              - name: Cy
          application/yaml:
            schema:
              $ref: '#/components/schemas/NewEntrants'
            example:
              entrants:
              - name: Cy
          text/csv:
            schema:
              type: string
              format: binary
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/links:
    post:
      summary: Make new links, in place of lost ones
      description: 'The server keeps no token, so it cannot show one again. The old links stop working.
        An organiser

        who is a member, and not the host, cannot replace an entry that another key holds.'
      tags:
      - Entrants
      operationId: reissue_links
      security:
      - key: []
      parameters:
      - in: query
        name: format
        description: If absent, the Accept header decides.
        schema:
          type: string
          enum:
          - json
          - csv
        required: false
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitationPage'
            text/csv:
              schema:
                type: string
                format: binary
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LinksRequest'
            example: {}
          application/yaml:
            schema:
              $ref: '#/components/schemas/LinksRequest'
            example: {}
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/entrants/{entrant}:
    get:
      summary: Read an entrant
      tags:
      - Entrants
      operationId: get_entrant
      security:
      - {}
      - key: []
      parameters:
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
        '401':
          description: Unauthorized. It is not published, and you sent no key or token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: entrant
      required: true
      schema:
        type: string
        minLength: 1
    patch:
      summary: Withdraw, give notice of absence, or put an entry right
      description: 'Withdrawing forfeits the games in hand, unless the round is paired again: see `re_pair`.'
      tags:
      - Entrants
      operationId: change_entrant
      security:
      - key: []
      parameters:
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedEntrant'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntrantChange'
            example:
              withdrawn: true
          application/yaml:
            schema:
              $ref: '#/components/schemas/EntrantChange'
            example:
              withdrawn: true
  /v1/tournaments/{id}/entrants/{entrant}/forces:
    post:
      summary: Send your force for a side
      description: It is checked at once, and sealed until its round starts. A later one takes its place.
      tags:
      - Entrants
      operationId: send_force
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ForceCostPage'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ForceEntry'
            example:
              side: mob
              force:
                package: small_mob
          application/yaml:
            schema:
              $ref: '#/components/schemas/ForceEntry'
            example:
              side: mob
              force:
                package: small_mob
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: entrant
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/games/{game}:
    get:
      summary: Read one game of a tournament
      tags:
      - Refereeing
      operationId: get_tournament_game
      security:
      - {}
      - key: []
      parameters:
      - in: header
        name: If-None-Match
        description: The ETag that you have.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentGame'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '304':
          description: It still has that ETag.
        '401':
          description: Unauthorized. It is not published, and you sent no key or token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: game
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/games/{game}/record:
    get:
      summary: Fetch the complete record of a finished game
      tags:
      - Refereeing
      operationId: get_tournament_record
      security:
      - {}
      - key: []
      parameters:
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
        '401':
          description: Unauthorized. It is not published, and you sent no key or token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: game
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/games/{game}/result:
    post:
      summary: Report a game played at a table, or a no-show
      description: 'An official''s report stands at once. An entrant''s stands when the opponent''s agrees
        with it,

        and opens a dispute if it does not. A record with warnings gets a 422 that lists them, and

        ends with `needs_acceptance`.'
      tags:
      - Refereeing
      operationId: report_result
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentGame'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Report'
            example:
              winner: Ana
              grade: substantial
          application/yaml:
            schema:
              $ref: '#/components/schemas/Report'
            example:
              winner: Ana
              grade: substantial
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: game
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/reports:
    post:
      summary: Report many games by their records, or preview that
      description: 'Each record is matched to its game by its `players` and `round`, and is answered by
        itself.

        Sending it again does no harm.'
      tags:
      - Refereeing
      operationId: report_results
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkReportAnswer'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 16,777,216 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkReport'
            example:
              reports:
              - name: table-1.json
                record:
                  players:
                    mob: Ana
                  orders:
                  - side: mob
                    type: resign
              preview: true
          application/yaml:
            schema:
              $ref: '#/components/schemas/BulkReport'
            example:
              reports:
              - name: table-1.json
                record:
                  players:
                    mob: Ana
                  orders:
                  - side: mob
                    type: resign
              preview: true
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/games/{game}/correction:
    post:
      summary: Correct a result, and close any dispute over it
      description: 'The answer''s `re_pair` says whether the next round can be paired again, and would
        differ. A

        knockout''s is paired again at once if another entrant goes through.'
      tags:
      - Refereeing
      operationId: correct_result
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentGame'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Correction'
            example:
              draw: true
              reason: Miscounted.
          application/yaml:
            schema:
              $ref: '#/components/schemas/Correction'
            example:
              draw: true
              reason: Miscounted.
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: game
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/games/{game}/dispute:
    post:
      summary: Dispute a game, which holds the round until a referee has ruled
      tags:
      - Refereeing
      operationId: dispute_game
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentGame'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Reason'
            example:
              reason: The last turn was not played.
          application/yaml:
            schema:
              $ref: '#/components/schemas/Reason'
            example:
              reason: The last turn was not played.
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: game
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/games/{game}/resolution:
    post:
      summary: Close a dispute, leaving any result as it is and clearing reports that differ
      tags:
      - Refereeing
      operationId: resolve_dispute
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentGame'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Reason'
            example:
              reason: The result stands.
          application/yaml:
            schema:
              $ref: '#/components/schemas/Reason'
            example:
              reason: The result stands.
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: game
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/games/{game}/pause:
    post:
      summary: Stop a game online, and its clock
      tags:
      - Refereeing
      operationId: pause_tournament_game
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentGame'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Reason'
            example:
              reason: A power cut.
          application/yaml:
            schema:
              $ref: '#/components/schemas/Reason'
            example:
              reason: A power cut.
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: game
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/games/{game}/resume:
    post:
      summary: Let a paused game go on
      tags:
      - Refereeing
      operationId: resume_tournament_game
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentGame'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Reason'
            example:
              reason: The power is back.
          application/yaml:
            schema:
              $ref: '#/components/schemas/Reason'
            example:
              reason: The power is back.
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: game
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/games/{game}/extend:
    post:
      summary: Put back the present deadline of a game online
      tags:
      - Refereeing
      operationId: extend_tournament_game
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentGame'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReasonedExtension'
            example:
              seconds: 3600
              reason: A power cut.
          application/yaml:
            schema:
              $ref: '#/components/schemas/ReasonedExtension'
            example:
              seconds: 3600
              reason: A power cut.
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: game
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/games/{game}/amendments:
    post:
      summary: Change a unit or a score in a game online
      tags:
      - Refereeing
      operationId: amend_tournament_game
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentGame'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReasonedAmendments'
            example:
              orders:
              - side: mob
                type: amend
                vp: 2
                reason: A power cut.
              reason: A power cut.
          application/yaml:
            schema:
              $ref: '#/components/schemas/ReasonedAmendments'
            example:
              orders:
              - side: mob
                type: amend
                vp: 2
                reason: A power cut.
              reason: A power cut.
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: game
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/forbidden:
    post:
      summary: Keep two entrants of a Swiss apart, from the next pairing on
      tags:
      - Refereeing
      operationId: forbid_pairing
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedTournament'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ForbiddenPair'
            example:
              first: Ana
              second: Bo
          application/yaml:
            schema:
              $ref: '#/components/schemas/ForbiddenPair'
            example:
              first: Ana
              second: Bo
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/pairings:
    post:
      summary: Pair some or all of a Swiss round by hand
      description: 'The pairs add to those fixed before, and `warnings` tells of a rematch or an extra
        bye. A round

        that is in review or waiting for forces is paired again, even if the list is empty.'
      tags:
      - Refereeing
      operationId: fix_pairings
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedTournament'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ManualPairings'
            example:
              pairings:
              - first: Ana
                second: Bo
          application/yaml:
            schema:
              $ref: '#/components/schemas/ManualPairings'
            example:
              pairings:
              - first: Ana
                second: Bo
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/adjustments:
    post:
      summary: Give or take match points
      description: The standings show the reason to officials and to that entrant.
      tags:
      - Refereeing
      operationId: adjust_points
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedTournament'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Adjustment'
            example:
              entrant: Ana
              points: 0.5
              reason: late entry
          application/yaml:
            schema:
              $ref: '#/components/schemas/Adjustment'
            example:
              entrant: Ana
              points: 0.5
              reason: late entry
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/referees:
    post:
      summary: Appoint a referee, who may do all else that is under this heading
      tags:
      - Refereeing
      operationId: appoint_referee
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Appointment'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewReferee'
            example:
              name: Rae
          application/yaml:
            schema:
              $ref: '#/components/schemas/NewReferee'
            example:
              name: Rae
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/referees/{referee}/link:
    post:
      summary: Make a referee a new link. The old one stops working
      tags:
      - Refereeing
      operationId: reissue_referee_link
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Appointment'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The key may be over its storage quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: referee
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/referees/{referee}:
    delete:
      summary: Dismiss a referee, whose token stops working
      tags:
      - Refereeing
      operationId: dismiss_referee
      security:
      - key: []
      parameters:
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '204':
          description: No Content
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: referee
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/rounds/{round}/re-pair:
    post:
      summary: Pair again a round in which no game has a result
      description: 'The games online that this replaces are called off, and others opened. If the pairings
        come

        out the same, nothing changes.'
      tags:
      - Undoing slips
      operationId: re_pair_round
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedTournament'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RePair'
            example:
              reason: A wrong result.
          application/yaml:
            schema:
              $ref: '#/components/schemas/RePair'
            example:
              reason: A wrong result.
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: round
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/rounds/{round}/swap:
    post:
      summary: Have two entrants of a Swiss change places or, at one table, sides
      description: Send `step`, so that a repeat cannot swap them back.
      tags:
      - Undoing slips
      operationId: swap_entrants
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedTournament'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Swap'
            example:
              first: Ana
              second: Bo
          application/yaml:
            schema:
              $ref: '#/components/schemas/Swap'
            example:
              first: Ana
              second: Bo
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: round
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/rounds/{round}/late-arrival:
    post:
      summary: Have an entrant who has no table play the one who has the bye
      tags:
      - Undoing slips
      operationId: seat_late_arrival
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedTournament'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LateArrival'
            example:
              entrant: Ana
          application/yaml:
            schema:
              $ref: '#/components/schemas/LateArrival'
            example:
              entrant: Ana
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: round
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/games/{game}/reset:
    post:
      summary: Set a game back to unplayed
      description: Later rounds, which must have no result, are taken back. A tournament that it ended
        goes on.
      tags:
      - Undoing slips
      operationId: reset_game
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentGame'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Reason'
            example:
              reason: That was another table's result.
          application/yaml:
            schema:
              $ref: '#/components/schemas/Reason'
            example:
              reason: That was another table's result.
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: game
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/pause:
    post:
      summary: Stop every clock and every game online
      description: No round starts or ends until it is resumed. Results can still be reported.
      tags:
      - Tournament clocks
      operationId: pause_tournament
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedTournament'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OptionalReason'
            example:
              reason: A power cut.
          application/yaml:
            schema:
              $ref: '#/components/schemas/OptionalReason'
            example:
              reason: A power cut.
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/resume:
    post:
      summary: Let a paused tournament go on, with the time that each clock had left
      description: A game that was paused by itself stays paused.
      tags:
      - Tournament clocks
      operationId: resume_tournament
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedTournament'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OptionalReason'
            example:
              reason: A power cut.
          application/yaml:
            schema:
              $ref: '#/components/schemas/OptionalReason'
            example:
              reason: A power cut.
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/deadline:
    post:
      summary: Set the end of the wait for forces, or of the time for disputes, earlier or later
      tags:
      - Tournament clocks
      operationId: set_tournament_deadline
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedTournament'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReasonedDeadline'
            example:
              seconds: 3600
              reason: A power cut.
          application/yaml:
            schema:
              $ref: '#/components/schemas/ReasonedDeadline'
            example:
              seconds: 3600
              reason: A power cut.
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/games/{game}/deadline:
    post:
      summary: Set the present deadline of a game online, earlier or later
      tags:
      - Tournament clocks
      operationId: set_tournament_game_deadline
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentGame'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReasonedDeadline'
            example:
              seconds: 3600
              reason: A power cut.
          application/yaml:
            schema:
              $ref: '#/components/schemas/ReasonedDeadline'
            example:
              seconds: 3600
              reason: A power cut.
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: game
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/entrants/{entrant}/check-in:
    post:
      summary: Check an entrant in, or take that back
      description: 'An official may at any time, which brings back someone who was left out. Entrants
        may check

        themselves in while the tournament''s `self_check_in` is true.'
      tags:
      - The room
      operationId: check_in_entrant
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedTournament'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CheckIn'
            example:
              checked_in: true
          application/yaml:
            schema:
              $ref: '#/components/schemas/CheckIn'
            example:
              checked_in: true
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: entrant
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/check-in:
    post:
      summary: Let entrants check themselves in, or stop that
      tags:
      - The room
      operationId: open_check_in
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedTournament'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SelfCheckIn'
            example:
              open: true
          application/yaml:
            schema:
              $ref: '#/components/schemas/SelfCheckIn'
            example:
              open: true
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/check-in/leave-out:
    post:
      summary: Withdraw the people who have not checked in
      description: 'It is for before the start, or while the first round of a Swiss is in review. Bots
        stay, and so

        does anyone who is excused from that round.'
      tags:
      - The room
      operationId: leave_out_absentees
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedTournament'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LeaveOut'
            example:
              entrants:
              - Ana
          application/yaml:
            schema:
              $ref: '#/components/schemas/LeaveOut'
            example:
              entrants:
              - Ana
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/rounds/{round}/clock:
    post:
      summary: Start the clock of the round in play, or change its length
      description: It stops with the tournament's pause. Nothing happens when it runs out.
      tags:
      - The room
      operationId: set_round_clock
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedTournament'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. That is not for you to do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It cannot be done as the tournament stands.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The tournament no longer has the ETag in If-Match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoundLength'
            example:
              minutes: 90
          application/yaml:
            schema:
              $ref: '#/components/schemas/RoundLength'
            example:
              minutes: 90
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: round
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/qr-code:
    get:
      summary: Draw a QR code of a published tournament's web page
      description: It holds the address by which you reached the server, and no secret.
      tags:
      - The room
      operationId: get_qr_code
      security:
      - {}
      - key: []
      parameters:
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
        '401':
          description: Unauthorized. It is not published, and you sent no key or token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It is not published, so it has no public page.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/standings:
    post:
      summary: Work out standings
      description: 'The body may also be a CSV with the columns `round`, `first`, `second` and `score`
        (or

        `first_score` and `second_score`), and optionally `outcome` and `grade`. Nothing is stored.


        Each of `records` is ruled on, and placed by its `players` and `round`. One that is faulty or

        doubtful is listed in `left_out`, and the standings are then `provisional`.'
      tags:
      - Standings
      operationId: compute_standings
      security:
      - key: []
      parameters:
      - in: query
        name: column
        description: 'For a CSV: `HEADING=COLUMN`, or `HEADING=` to leave it out. It may be repeated.'
        schema:
          type: array
          minItems: 0
          maxItems: 200
          items:
            type: string
            maxLength: 200
        required: false
        explode: true
        style: form
      - in: query
        name: scores
        description: Whether scores are added up (match_points), or say only who won (victory_points).
        schema:
          type: string
          enum:
          - match_points
          - victory_points
        required: false
      - in: query
        name: mirrored
        description: 'For a CSV. How A v B and B v A count: once, as one game, or twice, as a game and
          its return.'
        schema:
          type: string
          enum:
          - once
          - twice
        required: false
      - in: query
        name: lone
        description: 'For a CSV. What a row is that has only a name, of nobody who plays: a bye, or a
          note.'
        schema:
          type: string
          enum:
          - bye
          - note
        required: false
      - in: query
        name: tiebreaks
        description: 'In order. If absent: grades, buchholz, sonneborn_berger, head_to_head.'
        schema:
          type: array
          minItems: 0
          maxItems: 20
          items:
            type: string
            enum:
            - grades
            - buchholz
            - sonneborn_berger
            - head_to_head
            - buchholz_cut_1
            - wins
        required: false
        explode: true
        style: form
      - in: query
        name: unplayed
        description: How byes and forfeits count in tie-breaks.
        schema:
          type: string
          enum:
          - fide
          - own_points
          - as_played
        required: false
      - in: query
        name: system
        description: How the event was paired. `swiss`, if absent.
        schema:
          type: string
          enum:
          - swiss
          - round_robin
          - knockout
        required: false
      - in: query
        name: format
        description: If absent, the Accept header chooses JSON or CSV.
        schema:
          type: string
          enum:
          - json
          - csv
          - markdown
          - bbcode
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Standings'
            text/csv:
              schema:
                type: string
                format: binary
            text/markdown:
              schema:
                type: string
                format: binary
            text/plain:
              schema:
                type: string
                format: binary
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The results or the query have faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StandingsRequest'
            example:
              results:
              - round: 1
                first: Ana
                second: Bo
                score:
                - 1
                - 0
              - round: 1
                first: Cy
                outcome: bye
              - round: 2
                first: Cy
                second: Ana
                score:
                - 0.5
                - 0.5
          application/yaml:
            schema:
              $ref: '#/components/schemas/StandingsRequest'
            example:
              results:
              - round: 1
                first: Ana
                second: Bo
                score:
                - 1
                - 0
              - round: 1
                first: Cy
                outcome: bye
              - round: 2
                first: Cy
                second: Ana
                score:
                - 0.5
                - 0.5
          text/csv:
            schema:
              type: string
              format: binary
  /v1/riots:
    post:
      summary: Play a riot, or start one to be played a step at a time
      description: 'With `finish: stop` it waits for orders, and the answer has a token for each of its
        two seats.'
      tags:
      - Riots
      operationId: start_riot
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewRiot'
          headers:
            Location:
              description: Where the new thing is.
              schema:
                type: string
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It was applied before, with that Idempotency-Key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Riot'
            example:
              cause: persecution
              crowd: 600
              guards: 60
              agitators:
                count: 2
                skill: 5
              ordered_to_disperse: true
              distance: 50
              minutes: 60
          application/yaml:
            schema:
              $ref: '#/components/schemas/Riot'
            example:
              cause: persecution
              crowd: 600
              guards: 60
              agitators:
                count: 2
                skill: 5
              ordered_to_disperse: true
              distance: 50
              minutes: 60
    get:
      summary: List your riots
      tags:
      - Riots
      operationId: list_riots
      security:
      - key: []
      parameters:
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: limit
        description: Items in a page. A page never has more than 1000.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000000000
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RiotPage'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/riots/{id}:
    get:
      summary: Read a riot
      description: With `wait` and `If-None-Match`, the answer comes at the first change.
      tags:
      - Riots
      operationId: get_riot
      security:
      - key: []
      parameters:
      - in: query
        name: wait
        description: Seconds to wait. It never waits more than 30.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 1000000000
        required: false
      - in: query
        name: after
        description: Leave out the events up to this `n`.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 1000000000
        required: false
      - in: header
        name: If-None-Match
        description: The ETag that you have.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StoredRiot'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '304':
          description: It still has that ETag.
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    delete:
      summary: Delete a riot
      description: Its tokens stop working.
      tags:
      - Riots
      operationId: delete_riot
      security:
      - key: []
      parameters: []
      responses:
        '204':
          description: No Content
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/riots/{id}/orders:
    post:
      summary: Give a riot orders, or the rolls thrown at a table
      description: 'A token acts for its seat, and the key that started the riot for both. An order that
        is illegal

        only after a roll is voided, and the rest stand. Rolls that are not needed are not kept.

        While a die is awaited, `respond` and `incite` come before its step or, if that has begun,

        straight after it. The answer has only the new `events`.'
      tags:
      - Riots
      operationId: order_riot
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StoredRiot'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. An order is for the other seat.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. The rules forbid it now. Nothing has changed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The riot has moved on.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RiotMove'
            example:
              orders:
              - type: respond
                guards: 120
              - type: roll
          application/yaml:
            schema:
              $ref: '#/components/schemas/RiotMove'
            example:
              orders:
              - type: respond
                guards: 120
              - type: roll
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/riots/{id}/undo:
    post:
      summary: Take back a die that was mistyped, or call off a step that awaits its first
      description: Only with a table's dice. A die's events go with it, so the answer has all that are
        left.
      tags:
      - Riots
      operationId: undo_riot
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StoredRiot'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. There is no such thing to take back.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. The riot has moved on.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RiotUndo'
            example:
              what: die
          application/yaml:
            schema:
              $ref: '#/components/schemas/RiotUndo'
            example:
              what: die
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/riots/{id}/odds:
    get:
      summary: Work out the exact odds with which a riot started
      tags:
      - Riots
      operationId: get_starting_odds
      security:
      - key: []
      parameters:
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RiotOdds'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/riots/{id}/checks:
    get:
      summary: Work out the odds of each kind of roll, as a riot now stands
      description: In the middle of a period, a cluster's odds allow for the d10 that began it.
      tags:
      - Riots
      operationId: get_riot_checks
      security:
      - key: []
      parameters:
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RiotChecks'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/riots/validate:
    post:
      summary: Check a riot
      tags:
      - Riot questions
      operationId: validate_riot
      security:
      - {}
      - key: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Validation'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Riot'
            example:
              cause: persecution
              crowd: 600
              guards: 60
              agitators:
                count: 2
                skill: 5
              ordered_to_disperse: true
              distance: 50
              minutes: 60
          application/yaml:
            schema:
              $ref: '#/components/schemas/Riot'
            example:
              cause: persecution
              crowd: 600
              guards: 60
              agitators:
                count: 2
                skill: 5
              ordered_to_disperse: true
              distance: 50
              minutes: 60
  /v1/riots/odds:
    post:
      summary: Work out a riot's exact odds
      description: They are for the riot as it starts. Its dice and orders play no part.
      tags:
      - Riot questions
      operationId: get_riot_odds
      security:
      - key: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RiotOdds'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Riot'
            example:
              cause: persecution
              crowd: 600
              guards: 60
              agitators:
                count: 2
                skill: 5
              ordered_to_disperse: true
              distance: 50
              minutes: 60
          application/yaml:
            schema:
              $ref: '#/components/schemas/Riot'
            example:
              cause: persecution
              crowd: 600
              guards: 60
              agitators:
                count: 2
                skill: 5
              ordered_to_disperse: true
              distance: 50
              minutes: 60
  /v1/riots/comparison:
    post:
      summary: Compare the authorities' choices by their exact odds
      description: 'They are the riot''s `choices`, or else the riot as it stands and each usual change
        to it. With

        `Accept: image/svg+xml` the answer is a chart.'
      tags:
      - Riot questions
      operationId: compare_riot_choices
      security:
      - key: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RiotComparison'
            image/svg+xml:
              schema:
                type: string
                format: binary
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Riot'
            example:
              cause: persecution
              crowd: 600
              guards: 60
              agitators:
                count: 2
                skill: 5
              ordered_to_disperse: true
              distance: 50
              minutes: 60
          application/yaml:
            schema:
              $ref: '#/components/schemas/Riot'
            example:
              cause: persecution
              crowd: 600
              guards: 60
              agitators:
                count: 2
                skill: 5
              ordered_to_disperse: true
              distance: 50
              minutes: 60
  /v1/riots/opening:
    post:
      summary: Have a riot open a street scenario
      description: 'The riot is played until its line forms, and the scenario''s Mob is set up there.
        Nothing is

        stored: use the answer''s `scenario` like any other.'
      tags:
      - Riot questions
      operationId: open_with_riot
      security:
      - key: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Opening'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OpeningRequest'
            example:
              riot:
                cause: persecution
                crowd: 600
                guards: 60
                agitators:
                  count: 2
                  skill: 5
                ordered_to_disperse: true
                distance: 50
                minutes: 60
              scenario: demonstration
          application/yaml:
            schema:
              $ref: '#/components/schemas/OpeningRequest'
            example:
              riot:
                cause: persecution
                crowd: 600
                guards: 60
                agitators:
                  count: 2
                  skill: 5
                ordered_to_disperse: true
                distance: 50
                minutes: 60
              scenario: demonstration
  /v1/scenarios:
    get:
      summary: List them, each at its newest revision
      tags:
      - Scenarios
      operationId: list_scenarios
      security:
      - {}
      - key: []
      parameters:
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: limit
        description: Items in a page. A page never has more than 1000.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000000000
        required: false
      - in: query
        name: deleted
        description: Those that you have deleted, whose revisions are still kept.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ListingPage'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      summary: Store one of your own
      description: The server gives it an id, made from its name. Any ruleset that it names is pinned.
      tags:
      - Scenarios
      operationId: create_scenario
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Stored'
          headers:
            Location:
              description: Where the new thing is.
              schema:
                type: string
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It was applied before, with that Idempotency-Key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Scenario'
            example:
              name: Market Square
              type: riot
              turns: 6
              map:
                rows:
                - ..##....##..
                - '............'
                - '....,,,,....'
                - ..##....##..
              zones:
                market:
                - E3:H3
              sides:
              - id: mob
                role: mob
                points: 200
                setup:
                - A1:B4
                force:
                  units:
                  - type: crowd_trained
                    count: 3
              - id: police
                role: police
                engagement_level: 1
                setup:
                - K1:L4
                force:
                  package: small_standard
              objectives:
              - side: mob
                kind: hold
                zone: market
                vp: 10
          application/yaml:
            schema:
              $ref: '#/components/schemas/Scenario'
            example:
              name: Market Square
              type: riot
              turns: 6
              map:
                rows:
                - ..##....##..
                - '............'
                - '....,,,,....'
                - ..##....##..
              zones:
                market:
                - E3:H3
              sides:
              - id: mob
                role: mob
                points: 200
                setup:
                - A1:B4
                force:
                  units:
                  - type: crowd_trained
                    count: 3
              - id: police
                role: police
                engagement_level: 1
                setup:
                - K1:L4
                force:
                  package: small_standard
              objectives:
              - side: mob
                kind: hold
                zone: market
                vp: 10
  /v1/scenarios/{id}:
    get:
      summary: Read one
      description: '`id` gives the newest revision, and `id@2` the second. The answer is the plain document,

        ready to edit and send back.'
      tags:
      - Scenarios
      operationId: get_scenario
      security:
      - {}
      - key: []
      parameters:
      - in: header
        name: If-None-Match
        description: The ETag that you have.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scenario'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '304':
          description: It still has that ETag.
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    put:
      summary: Store a new revision
      description: 'The earlier ones stay readable. Sending what is already there makes no new revision,

        though YAML with other comments does. With `If-Match`, one that you have not seen is safe.'
      tags:
      - Scenarios
      operationId: revise_scenario
      security:
      - key: []
      parameters:
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Stored'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It is in the library, or is a past revision.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. It has changed since that ETag.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Scenario'
            example:
              name: Market Square
              type: riot
              turns: 6
              map:
                rows:
                - ..##....##..
                - '............'
                - '....,,,,....'
                - ..##....##..
              zones:
                market:
                - E3:H3
              sides:
              - id: mob
                role: mob
                points: 200
                setup:
                - A1:B4
                force:
                  units:
                  - type: crowd_trained
                    count: 3
              - id: police
                role: police
                engagement_level: 1
                setup:
                - K1:L4
                force:
                  package: small_standard
              objectives:
              - side: mob
                kind: hold
                zone: market
                vp: 10
          application/yaml:
            schema:
              $ref: '#/components/schemas/Scenario'
            example:
              name: Market Square
              type: riot
              turns: 6
              map:
                rows:
                - ..##....##..
                - '............'
                - '....,,,,....'
                - ..##....##..
              zones:
                market:
                - E3:H3
              sides:
              - id: mob
                role: mob
                points: 200
                setup:
                - A1:B4
                force:
                  units:
                  - type: crowd_trained
                    count: 3
              - id: police
                role: police
                engagement_level: 1
                setup:
                - K1:L4
                force:
                  package: small_standard
              objectives:
              - side: mob
                kind: hold
                zone: market
                vp: 10
    delete:
      summary: Delete one of your own
      description: 'Its id leaves the list and stops working. Its revisions stay readable, as `id@1`,
        since

        scenarios and records may have pinned them. They count towards your quota until erased.'
      tags:
      - Scenarios
      operationId: delete_scenario
      security:
      - key: []
      parameters:
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      responses:
        '204':
          description: No Content
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It is in the library, or is a past revision.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. It has changed since that ETag.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/scenarios/{id}/text:
    get:
      summary: Read one as its author wrote it, comments and all
      description: To restore an earlier revision, read that of `id@2` and PUT it to `id`.
      tags:
      - Scenarios
      operationId: get_scenario_text
      security:
      - {}
      - key: []
      parameters:
      - in: header
        name: If-None-Match
        description: The ETag that you have.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DocumentText'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '304':
          description: It still has that ETag.
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/scenarios/{id}/revisions:
    get:
      summary: List the revisions of one
      description: With `id@2`, those up to the second. That also serves for one that you have deleted.
      tags:
      - Scenarios
      operationId: list_scenario_revisions
      security:
      - {}
      - key: []
      parameters:
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: integer
          minimum: 1
          maximum: 1000000
        required: false
      - in: query
        name: limit
        description: Items in a page. A page never has more than 1000.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000000000
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RevisionPage'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    delete:
      summary: Erase the revisions of one that you have deleted, to free their room
      description: 'A scenario or a record that names one can then no longer be played. Games, tournaments
        and

        complete records have their own copies.'
      tags:
      - Scenarios
      operationId: erase_scenario
      security:
      - key: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Erasure'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/rulesets:
    get:
      summary: List them, each at its newest revision
      tags:
      - Rulesets
      operationId: list_rulesets
      security:
      - {}
      - key: []
      parameters:
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: limit
        description: Items in a page. A page never has more than 1000.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000000000
        required: false
      - in: query
        name: deleted
        description: Those that you have deleted, whose revisions are still kept.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ListingPage'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      summary: Store one of your own
      description: The server gives it an id, made from its name. Any ruleset that it names is pinned.
      tags:
      - Rulesets
      operationId: create_ruleset
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Stored'
          headers:
            Location:
              description: Where the new thing is.
              schema:
                type: string
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It was applied before, with that Idempotency-Key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/Ruleset'
              - $ref: '#/components/schemas/RulesetExtension'
            example:
              name: Darker Nights
              extends: standard
              night:
                sight: 2
          application/yaml:
            schema:
              anyOf:
              - $ref: '#/components/schemas/Ruleset'
              - $ref: '#/components/schemas/RulesetExtension'
            example:
              name: Darker Nights
              extends: standard
              night:
                sight: 2
  /v1/rulesets/{id}:
    get:
      summary: Read one
      description: '`id` gives the newest revision, and `id@2` the second. The answer is the plain document,

        ready to edit and send back.'
      tags:
      - Rulesets
      operationId: get_ruleset
      security:
      - {}
      - key: []
      parameters:
      - in: header
        name: If-None-Match
        description: The ETag that you have.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ruleset'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '304':
          description: It still has that ETag.
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    put:
      summary: Store a new revision
      description: 'The earlier ones stay readable. Sending what is already there makes no new revision,

        though YAML with other comments does. With `If-Match`, one that you have not seen is safe.'
      tags:
      - Rulesets
      operationId: revise_ruleset
      security:
      - key: []
      parameters:
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Stored'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It is in the library, or is a past revision.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. It has changed since that ETag.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/Ruleset'
              - $ref: '#/components/schemas/RulesetExtension'
            example:
              name: Darker Nights
              extends: standard
              night:
                sight: 2
          application/yaml:
            schema:
              anyOf:
              - $ref: '#/components/schemas/Ruleset'
              - $ref: '#/components/schemas/RulesetExtension'
            example:
              name: Darker Nights
              extends: standard
              night:
                sight: 2
    delete:
      summary: Delete one of your own
      description: 'Its id leaves the list and stops working. Its revisions stay readable, as `id@1`,
        since

        scenarios and records may have pinned them. They count towards your quota until erased.'
      tags:
      - Rulesets
      operationId: delete_ruleset
      security:
      - key: []
      parameters:
      - in: header
        name: If-Match
        description: Act only if the ETag is still this one.
        schema:
          type: string
      responses:
        '204':
          description: No Content
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It is in the library, or is a past revision.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: Precondition Failed. It has changed since that ETag.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/rulesets/{id}/text:
    get:
      summary: Read one as its author wrote it, comments and all
      description: To restore an earlier revision, read that of `id@2` and PUT it to `id`.
      tags:
      - Rulesets
      operationId: get_ruleset_text
      security:
      - {}
      - key: []
      parameters:
      - in: header
        name: If-None-Match
        description: The ETag that you have.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DocumentText'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '304':
          description: It still has that ETag.
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/rulesets/{id}/revisions:
    get:
      summary: List the revisions of one
      description: With `id@2`, those up to the second. That also serves for one that you have deleted.
      tags:
      - Rulesets
      operationId: list_ruleset_revisions
      security:
      - {}
      - key: []
      parameters:
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: integer
          minimum: 1
          maximum: 1000000
        required: false
      - in: query
        name: limit
        description: Items in a page. A page never has more than 1000.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000000000
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RevisionPage'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    delete:
      summary: Erase the revisions of one that you have deleted, to free their room
      description: 'A scenario or a record that names one can then no longer be played. Games, tournaments
        and

        complete records have their own copies.'
      tags:
      - Rulesets
      operationId: erase_ruleset
      security:
      - key: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Erasure'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/packages:
    get:
      summary: List the packages
      tags:
      - Packages
      operationId: list_packages
      security:
      - {}
      - key: []
      parameters:
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: limit
        description: Items in a page. A page never has more than 1000.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000000000
        required: false
      - in: query
        name: ruleset
        description: '`id` or `id@revision`.'
        schema:
          type: string
          default: standard
          maxLength: 200
        required: false
      - in: query
        name: scenario
        description: In place of a ruleset, for its own prices.
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: side
        description: Of that scenario. If absent, the first of each role.
        schema:
          type: string
          maxLength: 200
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PackagePage'
        '404':
          description: Not Found. There is no such ruleset, scenario or side.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/packages/{id}:
    get:
      summary: Read a package
      tags:
      - Packages
      operationId: get_package
      security:
      - {}
      - key: []
      parameters:
      - in: query
        name: ruleset
        description: '`id` or `id@revision`.'
        schema:
          type: string
          default: standard
          maxLength: 200
        required: false
      - in: query
        name: scenario
        description: In place of a ruleset, for its own prices.
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: side
        description: Of that scenario. If absent, the first of each role.
        schema:
          type: string
          maxLength: 200
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PricedPackage'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/forces/suggest:
    post:
      summary: Suggest legal forces
      description: Each spends nearly all the points. With no scenario, they have nothing that needs an
        option.
      tags:
      - Designing
      operationId: suggest_forces
      security:
      - key: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Suggestions'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SuggestionRequest'
            example:
              role: police
              points: 200
              seed: May Day
          application/yaml:
            schema:
              $ref: '#/components/schemas/SuggestionRequest'
            example:
              role: police
              points: 200
              seed: May Day
  /v1/texts:
    post:
      summary: Read a file as text, however it was saved
      description: For an editor, which must show the letters that the other routes would read.
      tags:
      - Designing
      operationId: decode_text
      security:
      - {}
      - key: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DecodedText'
        '400':
          description: Bad Request. The body is not text.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. It is larger than any document may be.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. It is compressed, or declared to be something other than
            a file.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
  /v1/texts/rewrite:
    post:
      summary: Change a document in its author's text, keeping the comments and the layout
      description: 'Only what differs between `before` and `after` changes, so whatever was typed meanwhile
        stays.

        To apply a balance, send the `source` of the kit that was balanced, and the result''s `balanced`.

        The text must be readable, but need not be valid.'
      tags:
      - Designing
      operationId: rewrite_text
      security:
      - {}
      - key: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rewritten'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TextChange'
            example:
              text: 'name: May Day

                turns: 6  # until dusk

                '
              before:
                turns: 6
              after:
                turns: 8
          application/yaml:
            schema:
              $ref: '#/components/schemas/TextChange'
            example:
              text: 'name: May Day

                turns: 6  # until dusk

                '
              before:
                turns: 6
              after:
                turns: 8
  /v1/schemas:
    get:
      summary: List the JSON Schemas
      tags:
      - Designing
      operationId: list_schemas
      security:
      - {}
      - key: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JsonSchemaPage'
        '429':
          description: Too Many Requests. The caller makes too many requests.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/schemas/{id}:
    get:
      summary: Read a JSON Schema
      description: 'Give an editor this address, and it completes and checks that kind of document. The
        id may end

        in `.json`.'
      tags:
      - Designing
      operationId: get_schema
      security:
      - {}
      - key: []
      parameters:
      - in: header
        name: If-None-Match
        description: The ETag that you have.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '304':
          description: It still has that ETag.
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/starters/{id}:
    get:
      summary: Fetch a commented document to start from
      description: The id is `scenario`, `campaign` or `ruleset`. The first two are what `riotact new`
        writes.
      tags:
      - Designing
      operationId: get_starter
      security:
      - {}
      - key: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/yaml:
              schema:
                type: string
                format: binary
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/forces/terms/{side}:
    post:
      summary: Fetch what a side of a scenario may choose from, and its own force
      description: The body is the scenario, or its id.
      tags:
      - Building forces
      operationId: get_force_terms
      security:
      - {}
      - key: []
      parameters:
      - in: query
        name: own
        description: The force is to be the side's own. The scenario is then given whole, and may have
          faults.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ForceTerms'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Scenario'
            example:
              name: Market Square
              type: riot
              turns: 6
              map:
                rows:
                - ..##....##..
                - '............'
                - '....,,,,....'
                - ..##....##..
              zones:
                market:
                - E3:H3
              sides:
              - id: mob
                role: mob
                points: 200
                setup:
                - A1:B4
                force:
                  units:
                  - type: crowd_trained
                    count: 3
              - id: police
                role: police
                engagement_level: 1
                setup:
                - K1:L4
                force:
                  package: small_standard
              objectives:
              - side: mob
                kind: hold
                zone: market
                vp: 10
          application/yaml:
            schema:
              $ref: '#/components/schemas/Scenario'
            example:
              name: Market Square
              type: riot
              turns: 6
              map:
                rows:
                - ..##....##..
                - '............'
                - '....,,,,....'
                - ..##....##..
              zones:
                market:
                - E3:H3
              sides:
              - id: mob
                role: mob
                points: 200
                setup:
                - A1:B4
                force:
                  units:
                  - type: crowd_trained
                    count: 3
              - id: police
                role: police
                engagement_level: 1
                setup:
                - K1:L4
                force:
                  package: small_standard
              objectives:
              - side: mob
                kind: hold
                zone: market
                vp: 10
    parameters:
    - in: path
      name: side
      required: true
      schema:
        type: string
        minLength: 1
  /v1/forces/check:
    post:
      summary: Judge a force for a side of a scenario, with each of its limits and its roster
      tags:
      - Building forces
      operationId: check_force_draft
      security:
      - {}
      - key: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ForceReport'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScenarioDraft'
            example:
              scenario: demonstration
              side: mob
              force:
                package: small_mob
          application/yaml:
            schema:
              $ref: '#/components/schemas/ScenarioDraft'
            example:
              scenario: demonstration
              side: mob
              force:
                package: small_mob
  /v1/games/{id}/force/terms:
    get:
      summary: Fetch what your side may choose from, and its own force
      tags:
      - Building forces
      operationId: get_seat_terms
      security:
      - key: []
      parameters:
      - in: header
        name: If-None-Match
        description: The ETag that you have.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ForceTerms'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '304':
          description: It still has that ETag.
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. You are a spectator of this game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. The game is not at the stage `forces`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{id}/force/check:
    post:
      summary: Judge a force for your side, without bringing it
      tags:
      - Building forces
      operationId: check_seat_force
      security:
      - key: []
      parameters:
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ForceReport'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. You are a spectator of this game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. The game is not at the stage `forces`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Draft'
            example:
              force:
                package: small_mob
          application/yaml:
            schema:
              $ref: '#/components/schemas/Draft'
            example:
              force:
                package: small_mob
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/rounds/{round}/sides/{side}/terms:
    get:
      summary: Fetch what a side in a round may choose from, and its own force
      description: 'Hidden units that are not the library''s go only to the organiser, and to an entrant
        who is

        paired to play that side in that round.'
      tags:
      - Building forces
      operationId: get_round_terms
      security:
      - key: []
      parameters:
      - in: header
        name: If-None-Match
        description: The ETag that you have.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ForceTerms'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '304':
          description: It still has that ETag.
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. You have no part in the tournament.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. The side has hidden units that are not public, and you are not paired
            to play it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: round
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: side
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/rounds/{round}/sides/{side}/check:
    post:
      summary: Judge a force for a side in a round, without sending it
      tags:
      - Building forces
      operationId: check_round_force
      security:
      - key: []
      parameters:
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ForceReport'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. You have no part in the tournament.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. The side has hidden units that are not public, and you are not paired
            to play it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Draft'
            example:
              force:
                package: small_mob
          application/yaml:
            schema:
              $ref: '#/components/schemas/Draft'
            example:
              force:
                package: small_mob
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: round
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: side
      required: true
      schema:
        type: string
        minLength: 1
  /v1/comparisons:
    post:
      summary: Compare a scenario with its variants, or sweep one setting
      description: Every variant plays the same seeds, and its change from the original comes with an
        interval.
      tags:
      - Lab
      operationId: start_comparison
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          headers:
            Location:
              description: Where the new thing is.
              schema:
                type: string
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It was applied before, with that Idempotency-Key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too Many Requests. The key has too many unfinished jobs, or makes too many requests.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Variations'
            example:
              scenario:
                name: Market Square
                type: riot
                turns: 6
                map:
                  rows:
                  - ..##....##..
                  - '............'
                  - '....,,,,....'
                  - ..##....##..
                zones:
                  market:
                  - E3:H3
                sides:
                - id: mob
                  role: mob
                  points: 200
                  setup:
                  - A1:B4
                  force:
                    units:
                    - type: crowd_trained
                      count: 3
                - id: police
                  role: police
                  engagement_level: 1
                  setup:
                  - K1:L4
                  force:
                    package: small_standard
                objectives:
                - side: mob
                  kind: hold
                  zone: market
                  vp: 10
              games: 20
              variants:
              - name: By night
                options:
                  night: true
              sweep:
                setting: police.points
                values:
                - 60
                - 90
          application/yaml:
            schema:
              $ref: '#/components/schemas/Variations'
            example:
              scenario:
                name: Market Square
                type: riot
                turns: 6
                map:
                  rows:
                  - ..##....##..
                  - '............'
                  - '....,,,,....'
                  - ..##....##..
                zones:
                  market:
                  - E3:H3
                sides:
                - id: mob
                  role: mob
                  points: 200
                  setup:
                  - A1:B4
                  force:
                    units:
                    - type: crowd_trained
                      count: 3
                - id: police
                  role: police
                  engagement_level: 1
                  setup:
                  - K1:L4
                  force:
                    package: small_standard
                objectives:
                - side: mob
                  kind: hold
                  zone: market
                  vp: 10
              games: 20
              variants:
              - name: By night
                options:
                  night: true
              sweep:
                setting: police.points
                values:
                - 60
                - 90
  /v1/audits:
    post:
      summary: Try to break a scenario with cheap tactics and legal forces
      description: 'Each finding is confirmed on fresh seeds, and has a record that shows it and a suggestion.
        The

        job''s progress counts batches of games.'
      tags:
      - Lab
      operationId: start_audit
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          headers:
            Location:
              description: Where the new thing is.
              schema:
                type: string
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It was applied before, with that Idempotency-Key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too Many Requests. The key has too many unfinished jobs, or makes too many requests.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Audit'
            example:
              scenario:
                name: Market Square
                type: riot
                turns: 2
                map:
                  rows:
                  - ..##....##..
                  - '............'
                  - '....,,,,....'
                  - ..##....##..
                zones:
                  market:
                  - E3:H3
                sides:
                - id: mob
                  role: mob
                  points: 200
                  setup:
                  - A1:B4
                  force:
                    units:
                    - type: crowd_trained
                      count: 3
                - id: police
                  role: police
                  engagement_level: 1
                  setup:
                  - K1:L4
                  force:
                    package: small_standard
                objectives:
                - side: mob
                  kind: hold
                  zone: market
                  vp: 10
              effort: 0.005
          application/yaml:
            schema:
              $ref: '#/components/schemas/Audit'
            example:
              scenario:
                name: Market Square
                type: riot
                turns: 2
                map:
                  rows:
                  - ..##....##..
                  - '............'
                  - '....,,,,....'
                  - ..##....##..
                zones:
                  market:
                  - E3:H3
                sides:
                - id: mob
                  role: mob
                  points: 200
                  setup:
                  - A1:B4
                  force:
                    units:
                    - type: crowd_trained
                      count: 3
                - id: police
                  role: police
                  engagement_level: 1
                  setup:
                  - K1:L4
                  force:
                    package: small_standard
                objectives:
                - side: mob
                  kind: hold
                  zone: market
                  vp: 10
              effort: 0.005
  /v1/balances:
    post:
      summary: Find the handicap or points limit that evens a scenario
      description: It is confirmed on fresh seeds. The result holds the changed scenario, which is not
        stored.
      tags:
      - Lab
      operationId: start_balance
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          headers:
            Location:
              description: Where the new thing is.
              schema:
                type: string
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It was applied before, with that Idempotency-Key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too Many Requests. The key has too many unfinished jobs, or makes too many requests.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Balance'
            example:
              scenario:
                name: Market Square
                type: riot
                turns: 6
                map:
                  rows:
                  - ..##....##..
                  - '............'
                  - '....,,,,....'
                  - ..##....##..
                zones:
                  market:
                  - E3:H3
                sides:
                - id: mob
                  role: mob
                  points: 200
                  setup:
                  - A1:B4
                  force:
                    units:
                    - type: crowd_trained
                      count: 3
                - id: police
                  role: police
                  engagement_level: 1
                  setup:
                  - K1:L4
                  force:
                    package: small_standard
                objectives:
                - side: mob
                  kind: hold
                  zone: market
                  vp: 10
              games: 10
              by: handicap
          application/yaml:
            schema:
              $ref: '#/components/schemas/Balance'
            example:
              scenario:
                name: Market Square
                type: riot
                turns: 6
                map:
                  rows:
                  - ..##....##..
                  - '............'
                  - '....,,,,....'
                  - ..##....##..
                zones:
                  market:
                  - E3:H3
                sides:
                - id: mob
                  role: mob
                  points: 200
                  setup:
                  - A1:B4
                  force:
                    units:
                    - type: crowd_trained
                      count: 3
                - id: police
                  role: police
                  engagement_level: 1
                  setup:
                  - K1:L4
                  force:
                    package: small_standard
                objectives:
                - side: mob
                  kind: hold
                  zone: market
                  vp: 10
              games: 10
              by: handicap
  /v1/calibrations:
    post:
      summary: Fit each unit type's worth from games between random forces
      description: 'It takes a thousand pairings or so to say much. The result holds a ruleset with the
        suggested

        points, which is not stored.'
      tags:
      - Lab
      operationId: start_calibration
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          headers:
            Location:
              description: Where the new thing is.
              schema:
                type: string
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It was applied before, with that Idempotency-Key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes. The key may be over its storage
            quota.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too Many Requests. The key has too many unfinished jobs, or makes too many requests.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Calibration'
            example:
              ruleset: standard
              pairings: 2
          application/yaml:
            schema:
              $ref: '#/components/schemas/Calibration'
            example:
              ruleset: standard
              pairings: 2
  /v1/jobs/{id}/report:
    get:
      summary: Fetch a simulation, a comparison or an audit as one HTML page
      tags:
      - Lab
      operationId: get_job_report
      security:
      - key: []
      parameters:
      - in: query
        name: wait
        description: Seconds to wait. It never waits more than 30.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 1000000000
        required: false
      responses:
        '200':
          description: OK
          content:
            text/html:
              schema:
                type: string
                format: binary
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. The job is not finished, or is of a kind that has none.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/jobs/{id}/record:
    get:
      summary: Fetch one game of a simulation or a comparison, as a record
      description: 'It is complete, unless a bot searched or the game is vast. That is too slow to wait
        for, so

        the record then has `finish: bots` in place of its orders, and `POST /adjudications` plays the

        same game from it.'
      tags:
      - Lab
      operationId: get_job_record
      security:
      - key: []
      parameters:
      - in: query
        name: wait
        description: Seconds to wait. It never waits more than 30.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 1000000000
        required: false
      - in: query
        name: game
        description: Its index, from 0.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 10000000
        required: false
      - in: query
        name: variant
        description: Its index, in a comparison.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 80
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. The job is not finished, or is of a kind that has none. Or bots of another
            version played it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/imports:
    post:
      summary: Turn a `.vsav` into a scenario or position, or a `.vlog` into a record of its orders
      description: 'Send the file itself as the body, or a ZIP file of one game''s logs.

        Players'' passwords in it are dropped unread.'
      tags:
      - Imports
      operationId: import_file
      security:
      - key: []
      parameters:
      - in: query
        name: kind
        description: A scenario for a save and a record for a log, if absent.
        schema:
          type: string
          enum:
          - scenario
          - position
          - record
        required: false
      - in: query
        name: scenario
        description: The id of the one that it was made from, if not its own.
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: side
        description: Whose log it is, if its stamp does not say.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Import'
        '400':
          description: Bad Request. The body is not a saved game or log, or is damaged.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The file is over 16,777,216 bytes, or unpacks to far more.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be a form, or something else that
            VASSAL does not write.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. It is from another module or scenario, or the query has
            faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
  /v1/scenarios/{id}/picture:
    get:
      summary: See a scenario's squares as they are set up
      description: 'Hidden units are left out, and a very large map is only sketched. For the whole printed

        sheet, start an export.'
      tags:
      - Pictures
      operationId: get_scenario_picture
      security:
      - {}
      - key: []
      parameters:
      - in: query
        name: to
        schema:
          type: string
          default: png
          enum:
          - png
          - svg
        required: false
      - in: query
        name: width
        description: Its longer edge at most.
        schema:
          type: string
          default: '640'
          enum:
          - '320'
          - '640'
          - '1280'
        required: false
      - in: header
        name: If-None-Match
        description: The ETag that you have.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            image/png:
              schema:
                type: string
                format: binary
            image/svg+xml:
              schema:
                type: string
                format: binary
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '304':
          description: It still has that ETag.
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{id}/picture:
    get:
      summary: See a game's position, as your side sees it
      description: The edges name the columns and rows. A very large map is only sketched.
      tags:
      - Pictures
      operationId: get_game_picture
      security:
      - key: []
      parameters:
      - in: query
        name: to
        schema:
          type: string
          default: png
          enum:
          - png
          - svg
        required: false
      - in: query
        name: width
        description: Its longer edge at most.
        schema:
          type: string
          default: '640'
          enum:
          - '320'
          - '640'
          - '1280'
        required: false
      - in: header
        name: If-None-Match
        description: The ETag that you have.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            image/png:
              schema:
                type: string
                format: binary
            image/svg+xml:
              schema:
                type: string
                format: binary
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '304':
          description: It still has that ETag.
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/scenarios/{id}/kit:
    get:
      summary: Fetch a scenario's map, counters and markers, with the measures to lay them out
      tags:
      - Pictures
      operationId: get_scenario_kit
      security:
      - {}
      - key: []
      parameters:
      - in: header
        name: If-None-Match
        description: The ETag that you have.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Kit'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '304':
          description: It still has that ETag.
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/scenarios/kit:
    post:
      summary: Fetch the kit of a scenario that is not stored
      tags:
      - Pictures
      operationId: preview_scenario_kit
      security:
      - {}
      - key: []
      parameters:
      - in: query
        name: draft
        description: Draw it even if a row of its map is too short, long or strange.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PreviewKit'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Scenario'
            example:
              name: Market Square
              type: riot
              turns: 6
              map:
                rows:
                - ..##....##..
                - '............'
                - '....,,,,....'
                - ..##....##..
              zones:
                market:
                - E3:H3
              sides:
              - id: mob
                role: mob
                points: 200
                setup:
                - A1:B4
                force:
                  units:
                  - type: crowd_trained
                    count: 3
              - id: police
                role: police
                engagement_level: 1
                setup:
                - K1:L4
                force:
                  package: small_standard
              objectives:
              - side: mob
                kind: hold
                zone: market
                vp: 10
          application/yaml:
            schema:
              $ref: '#/components/schemas/Scenario'
            example:
              name: Market Square
              type: riot
              turns: 6
              map:
                rows:
                - ..##....##..
                - '............'
                - '....,,,,....'
                - ..##....##..
              zones:
                market:
                - E3:H3
              sides:
              - id: mob
                role: mob
                points: 200
                setup:
                - A1:B4
                force:
                  units:
                  - type: crowd_trained
                    count: 3
              - id: police
                role: police
                engagement_level: 1
                setup:
                - K1:L4
                force:
                  package: small_standard
              objectives:
              - side: mob
                kind: hold
                zone: market
                vp: 10
  /v1/art:
    get:
      summary: List the drawings that a ruleset's terrain, unit types and equipment may have as `art`
      tags:
      - Pictures
      operationId: list_art
      security:
      - {}
      - key: []
      parameters:
      - in: header
        name: If-None-Match
        description: The ETag that you have.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Gallery'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '304':
          description: It still has that ETag.
        '429':
          description: Too Many Requests. The caller makes too many requests.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/games/{id}/kit:
    get:
      summary: Fetch a game's kit, as your side sees it
      tags:
      - Pictures
      operationId: get_game_kit
      security:
      - key: []
      parameters:
      - in: header
        name: If-None-Match
        description: The ETag that you have.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Kit'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '304':
          description: It still has that ETag.
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{id}/replay:
    get:
      summary: Step through a game
      description: Until the end it is as your side saw it. Then it shows everything.
      tags:
      - Replays
      operationId: get_game_replay
      security:
      - key: []
      parameters:
      - in: header
        name: If-None-Match
        description: The ETag that you have.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Replay'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '304':
          description: It still has that ETag.
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The game has too many orders and units.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{id}/frames:
    get:
      summary: Step through what has happened since an event
      description: It is as your side saw it, and has no kit. It starts with the order that holds the
        next event.
      tags:
      - Replays
      operationId: get_game_frames
      security:
      - key: []
      parameters:
      - in: query
        name: after
        description: The `n` of the event to start at.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 1000000000
        required: false
      - in: header
        name: If-None-Match
        description: The ETag that you have.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Frames'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '304':
          description: It still has that ETag.
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The game has too many orders and units.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tournaments/{id}/games/{game}/replay:
    get:
      summary: Step through a finished game of a tournament
      tags:
      - Replays
      operationId: get_tournament_replay
      security:
      - {}
      - key: []
      parameters:
      - in: header
        name: If-None-Match
        description: The ETag that you have.
        schema:
          type: string
      - in: header
        name: Riotact-Seat
        description: With a key that holds several roles here, the one to act in.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Replay'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '304':
          description: It still has that ETag.
        '401':
          description: Unauthorized. It is not published, and you sent no key or token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: game
      required: true
      schema:
        type: string
        minLength: 1
  /v1/replays:
    post:
      summary: Step through a record
      description: It runs no bot, and stops at an order that is refused. Nothing is stored.
      tags:
      - Replays
      operationId: replay_record
      security:
      - key: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Replay'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is too large, or has too many orders and units.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Record'
            example:
              scenario:
                name: Market Square
                type: riot
                turns: 6
                map:
                  rows:
                  - ..##....##..
                  - '............'
                  - '....,,,,....'
                  - ..##....##..
                zones:
                  market:
                  - E3:H3
                sides:
                - id: mob
                  role: mob
                  points: 200
                  setup:
                  - A1:B4
                  force:
                    units:
                    - type: crowd_trained
                      count: 3
                - id: police
                  role: police
                  engagement_level: 1
                  setup:
                  - K1:L4
                  force:
                    package: small_standard
                objectives:
                - side: mob
                  kind: hold
                  zone: market
                  vp: 10
              dice:
                seed: any text
              orders:
              - side: mob
                type: end_turn
          application/yaml:
            schema:
              $ref: '#/components/schemas/Record'
            example:
              scenario:
                name: Market Square
                type: riot
                turns: 6
                map:
                  rows:
                  - ..##....##..
                  - '............'
                  - '....,,,,....'
                  - ..##....##..
                zones:
                  market:
                  - E3:H3
                sides:
                - id: mob
                  role: mob
                  points: 200
                  setup:
                  - A1:B4
                  force:
                    units:
                    - type: crowd_trained
                      count: 3
                - id: police
                  role: police
                  engagement_level: 1
                  setup:
                  - K1:L4
                  force:
                    package: small_standard
                objectives:
                - side: mob
                  kind: hold
                  zone: market
                  vp: 10
              dice:
                seed: any text
              orders:
              - side: mob
                type: end_turn
  /v1/rules:
    get:
      summary: Read the rulebook, rule by rule
      tags:
      - Rules
      operationId: list_rules
      security:
      - {}
      - key: []
      parameters:
      - in: header
        name: If-None-Match
        description: The ETag that you have.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RulePage'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '304':
          description: It still has that ETag.
        '429':
          description: Too Many Requests. The caller makes too many requests.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/tutorial:
    get:
      summary: Fetch the guided first game
      tags:
      - Tutorial
      operationId: get_tutorial
      security:
      - {}
      - key: []
      parameters:
      - in: header
        name: If-None-Match
        description: The ETag that you have.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tutorial'
          headers:
            ETag:
              description: Changes whenever the body does.
              schema:
                type: string
        '304':
          description: It still has that ETag.
        '429':
          description: Too Many Requests. The caller makes too many requests.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/keys:
    post:
      summary: Make a key
      description: This is the only time that its secret is shown.
      tags:
      - Keys
      operationId: create_key
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewKey'
          headers:
            Location:
              description: Where the new thing is.
              schema:
                type: string
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. The key is not the admin key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It was applied before, with that Idempotency-Key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KeyRequest'
            example:
              name: Tuesday club
          application/yaml:
            schema:
              $ref: '#/components/schemas/KeyRequest'
            example:
              name: Tuesday club
    get:
      summary: List the keys
      tags:
      - Keys
      operationId: list_keys
      security:
      - key: []
      parameters:
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: limit
        description: Items in a page. A page never has more than 1000.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000000000
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeyPage'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. The key is not the admin key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/keys/{id}:
    get:
      summary: Read a key's details
      tags:
      - Keys
      operationId: get_key
      security:
      - key: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Key'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. The key is not the admin key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
    put:
      summary: Set a key's name and storage quota
      tags:
      - Keys
      operationId: change_key
      security:
      - key: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Key'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. The key is not the admin key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It is a member's, and another member has that name.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KeyRequest'
            example:
              name: Tuesday club
              quota_mb: 5000
          application/yaml:
            schema:
              $ref: '#/components/schemas/KeyRequest'
            example:
              name: Tuesday club
              quota_mb: 5000
    delete:
      summary: Revoke a key
      description: 'It and its tokens stop working at once, and so do its clocks. Its games and tournaments
        are

        paused and unpublished, and its jobs cancelled. For a key that has leaked, rotate it instead.'
      tags:
      - Keys
      operationId: revoke_key
      security:
      - key: []
      parameters: []
      responses:
        '204':
          description: No Content
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. The key is not the admin key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It is the admin key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/me/rotate:
    post:
      summary: Give your key a new secret
      description: 'The old one stops working, and so do those of its other devices. Tokens, games and
        jobs carry

        on. Send a random `Idempotency-Key` of 16 characters or more, and with both the old secret can

        fetch this answer if it is lost.'
      tags:
      - Keys
      operationId: rotate_own_key
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewKey'
        '400':
          description: Bad Request. The Idempotency-Key could be guessed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It was applied before, with that Idempotency-Key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/keys/{id}/rotate:
    post:
      summary: Give any key a new secret
      description: It works as `POST /me/rotate` does. The key's holder is locked out until you pass the
        secret on.
      tags:
      - Keys
      operationId: rotate_key
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewKey'
        '400':
          description: Bad Request. The Idempotency-Key could be guessed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. The key is not the admin key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It was applied before, with that Idempotency-Key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/revoked-keys:
    get:
      summary: List the revoked keys, with how much each still owns
      description: One that is `unpaused` was revoked by release 0.1.0. Revoke it again to pause and unpublish.
      tags:
      - Keys
      operationId: list_revoked_keys
      security:
      - key: []
      parameters:
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: limit
        description: Items in a page. A page never has more than 1000.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000000000
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RevokedKeyPage'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. The key is not the admin key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The query has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/revoked-keys/{id}:
    get:
      summary: Read how much a revoked key still owns, and how far the work on that has come
      tags:
      - Keys
      operationId: get_revoked_key
      security:
      - key: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RevokedKey'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. The key is not the admin key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. The key is in use.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/revoked-keys/{id}/hand-over:
    post:
      summary: Give all that a revoked key owned to another key
      description: 'Its tokens work again. Games and tournaments stay paused until the heir resumes them,
        and each

        tournament logs the handover. Jobs are deleted. While the status is `handing_over`, workers are

        doing the rest.'
      tags:
      - Keys
      operationId: hand_over_holdings
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RevokedKey'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. The key is not the admin key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. The key is in use, or what it owned is going or has gone elsewhere. Or
            no key in use has the id in `to`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The document has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Handover'
            example:
              to: admin
          application/yaml:
            schema:
              $ref: '#/components/schemas/Handover'
            example:
              to: admin
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/revoked-keys/{id}/holdings:
    delete:
      summary: Delete all that a revoked key owned
      description: While the status is `deleting`, workers are doing the rest.
      tags:
      - Keys
      operationId: delete_holdings
      security:
      - key: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RevokedKey'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. The key is not the admin key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found. There is no such thing, or it belongs to another key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. The key is in use, or what it owned is going or has gone elsewhere.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/sign-in:
    post:
      summary: Swap a one-time code for a key's secret
      description: 'The code that `riotact serve` prints lasts 24 hours. It is for the host''s key, which
        is the same

        every time and is not the admin key. If you send a key with it, that one becomes a host''s.'
      tags:
      - Signing in
      operationId: redeem_code
      security:
      - {}
      - key: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewKey'
        '400':
          description: Bad Request. The body is neither JSON nor YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. You sent a key, and the code is another's. It is still good, if sent
            with none.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: Gone. The code is spent, expired or unknown.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Content Too Large. The body is over 4,194,304 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type. The body is declared to be something other than JSON or
            YAML.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Content. The body has faults.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignIn'
            example:
              code: the code in your link
          application/yaml:
            schema:
              $ref: '#/components/schemas/SignIn'
            example:
              code: the code in your link
  /v1/me/device-link:
    post:
      summary: Make a link that signs one more device in to your key
      description: It lasts an hour, or until you make another. `POST /me/rotate` signs all other devices
        out.
      tags:
      - Signing in
      operationId: make_device_link
      security:
      - key: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text. A repeat within 24 hours gets the first reply or, if that has made way
          for newer ones, 409 `already_applied`.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignInLink'
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. It takes a key, not a token.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict. It was applied before, with that Idempotency-Key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/health:
    get:
      summary: Check the server
      description: Answers 503 while the store cannot be reached.
      tags:
      - Health
      operationId: get_health
      security:
      - {}
      - key: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '429':
          description: Too Many Requests. The caller makes too many requests.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/health/ready:
    get:
      summary: Check that the server can take work
      description: Answers 503 while the store takes no writes, or no worker is alive.
      tags:
      - Health
      operationId: get_readiness
      security:
      - {}
      - key: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '429':
          description: Too Many Requests. The caller makes too many requests.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/metrics:
    get:
      summary: Read the server's figures, in Prometheus's format
      tags:
      - Health
      operationId: get_metrics
      security:
      - key: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
                format: binary
        '401':
          description: Unauthorized. The key or token is missing, unknown or revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Forbidden. The key is not the admin key.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other, such as 429 or 503 with Retry-After.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
webhooks:
  job.finished:
    post:
      operationId: on_job_finished
      summary: A job has its result
      security: []
      parameters:
      - in: header
        required: true
        schema:
          type: string
        name: webhook-id
        description: The message's id, which is the same in each attempt.
      - in: header
        required: true
        schema:
          type: string
        name: webhook-timestamp
        description: The Unix time of this attempt.
      - in: header
        required: true
        schema:
          type: string
        name: webhook-signature
        description: '`v1,` and an HMAC-SHA256, as Standard Webhooks says.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                type:
                  type: string
                  const: job.finished
                timestamp:
                  type: string
                  format: date-time
                data:
                  $ref: '#/components/schemas/JobMessage'
              required:
              - type
              - timestamp
              - data
      responses:
        2XX:
          description: It is delivered.
        '410':
          description: The webhook is disabled.
        default:
          description: It is tried again.
  job.failed:
    post:
      operationId: on_job_failed
      summary: A job has failed
      security: []
      parameters:
      - in: header
        required: true
        schema:
          type: string
        name: webhook-id
        description: The message's id, which is the same in each attempt.
      - in: header
        required: true
        schema:
          type: string
        name: webhook-timestamp
        description: The Unix time of this attempt.
      - in: header
        required: true
        schema:
          type: string
        name: webhook-signature
        description: '`v1,` and an HMAC-SHA256, as Standard Webhooks says.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                type:
                  type: string
                  const: job.failed
                timestamp:
                  type: string
                  format: date-time
                data:
                  $ref: '#/components/schemas/JobMessage'
              required:
              - type
              - timestamp
              - data
      responses:
        2XX:
          description: It is delivered.
        '410':
          description: The webhook is disabled.
        default:
          description: It is tried again.
  job.cancelled:
    post:
      operationId: on_job_cancelled
      summary: A job was cancelled
      security: []
      parameters:
      - in: header
        required: true
        schema:
          type: string
        name: webhook-id
        description: The message's id, which is the same in each attempt.
      - in: header
        required: true
        schema:
          type: string
        name: webhook-timestamp
        description: The Unix time of this attempt.
      - in: header
        required: true
        schema:
          type: string
        name: webhook-signature
        description: '`v1,` and an HMAC-SHA256, as Standard Webhooks says.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                type:
                  type: string
                  const: job.cancelled
                timestamp:
                  type: string
                  format: date-time
                data:
                  $ref: '#/components/schemas/JobMessage'
              required:
              - type
              - timestamp
              - data
      responses:
        2XX:
          description: It is delivered.
        '410':
          description: The webhook is disabled.
        default:
          description: It is tried again.
  game.turn:
    post:
      operationId: on_game_turn
      summary: A game has begun to wait for a person, or was resumed
      security: []
      parameters:
      - in: header
        required: true
        schema:
          type: string
        name: webhook-id
        description: The message's id, which is the same in each attempt.
      - in: header
        required: true
        schema:
          type: string
        name: webhook-timestamp
        description: The Unix time of this attempt.
      - in: header
        required: true
        schema:
          type: string
        name: webhook-signature
        description: '`v1,` and an HMAC-SHA256, as Standard Webhooks says.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                type:
                  type: string
                  const: game.turn
                timestamp:
                  type: string
                  format: date-time
                data:
                  $ref: '#/components/schemas/TurnMessage'
              required:
              - type
              - timestamp
              - data
      responses:
        2XX:
          description: It is delivered.
        '410':
          description: The webhook is disabled.
        default:
          description: It is tried again.
  game.deadline_near:
    post:
      operationId: on_game_deadline_near
      summary: That person's time is running out
      security: []
      parameters:
      - in: header
        required: true
        schema:
          type: string
        name: webhook-id
        description: The message's id, which is the same in each attempt.
      - in: header
        required: true
        schema:
          type: string
        name: webhook-timestamp
        description: The Unix time of this attempt.
      - in: header
        required: true
        schema:
          type: string
        name: webhook-signature
        description: '`v1,` and an HMAC-SHA256, as Standard Webhooks says.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                type:
                  type: string
                  const: game.deadline_near
                timestamp:
                  type: string
                  format: date-time
                data:
                  $ref: '#/components/schemas/TurnMessage'
              required:
              - type
              - timestamp
              - data
      responses:
        2XX:
          description: It is delivered.
        '410':
          description: The webhook is disabled.
        default:
          description: It is tried again.
  game.finished:
    post:
      operationId: on_game_finished
      summary: A live game has ended
      security: []
      parameters:
      - in: header
        required: true
        schema:
          type: string
        name: webhook-id
        description: The message's id, which is the same in each attempt.
      - in: header
        required: true
        schema:
          type: string
        name: webhook-timestamp
        description: The Unix time of this attempt.
      - in: header
        required: true
        schema:
          type: string
        name: webhook-signature
        description: '`v1,` and an HMAC-SHA256, as Standard Webhooks says.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                type:
                  type: string
                  const: game.finished
                timestamp:
                  type: string
                  format: date-time
                data:
                  $ref: '#/components/schemas/GameEndMessage'
              required:
              - type
              - timestamp
              - data
      responses:
        2XX:
          description: It is delivered.
        '410':
          description: The webhook is disabled.
        default:
          description: It is tried again.
  round.paired:
    post:
      operationId: on_round_paired
      summary: A round waits for forces, or its pairings were changed
      security: []
      parameters:
      - in: header
        required: true
        schema:
          type: string
        name: webhook-id
        description: The message's id, which is the same in each attempt.
      - in: header
        required: true
        schema:
          type: string
        name: webhook-timestamp
        description: The Unix time of this attempt.
      - in: header
        required: true
        schema:
          type: string
        name: webhook-signature
        description: '`v1,` and an HMAC-SHA256, as Standard Webhooks says.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                type:
                  type: string
                  const: round.paired
                timestamp:
                  type: string
                  format: date-time
                data:
                  $ref: '#/components/schemas/RoundMessage'
              required:
              - type
              - timestamp
              - data
      responses:
        2XX:
          description: It is delivered.
        '410':
          description: The webhook is disabled.
        default:
          description: It is tried again.
  round.deadline_near:
    post:
      operationId: on_round_deadline_near
      summary: The time for your force is running out
      security: []
      parameters:
      - in: header
        required: true
        schema:
          type: string
        name: webhook-id
        description: The message's id, which is the same in each attempt.
      - in: header
        required: true
        schema:
          type: string
        name: webhook-timestamp
        description: The Unix time of this attempt.
      - in: header
        required: true
        schema:
          type: string
        name: webhook-signature
        description: '`v1,` and an HMAC-SHA256, as Standard Webhooks says.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                type:
                  type: string
                  const: round.deadline_near
                timestamp:
                  type: string
                  format: date-time
                data:
                  $ref: '#/components/schemas/RoundMessage'
              required:
              - type
              - timestamp
              - data
      responses:
        2XX:
          description: It is delivered.
        '410':
          description: The webhook is disabled.
        default:
          description: It is tried again.
  round.started:
    post:
      operationId: on_round_started
      summary: A round's games have begun
      security: []
      parameters:
      - in: header
        required: true
        schema:
          type: string
        name: webhook-id
        description: The message's id, which is the same in each attempt.
      - in: header
        required: true
        schema:
          type: string
        name: webhook-timestamp
        description: The Unix time of this attempt.
      - in: header
        required: true
        schema:
          type: string
        name: webhook-signature
        description: '`v1,` and an HMAC-SHA256, as Standard Webhooks says.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                type:
                  type: string
                  const: round.started
                timestamp:
                  type: string
                  format: date-time
                data:
                  $ref: '#/components/schemas/RoundMessage'
              required:
              - type
              - timestamp
              - data
      responses:
        2XX:
          description: It is delivered.
        '410':
          description: The webhook is disabled.
        default:
          description: It is tried again.
  round.finished:
    post:
      operationId: on_round_finished
      summary: A round is over
      security: []
      parameters:
      - in: header
        required: true
        schema:
          type: string
        name: webhook-id
        description: The message's id, which is the same in each attempt.
      - in: header
        required: true
        schema:
          type: string
        name: webhook-timestamp
        description: The Unix time of this attempt.
      - in: header
        required: true
        schema:
          type: string
        name: webhook-signature
        description: '`v1,` and an HMAC-SHA256, as Standard Webhooks says.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                type:
                  type: string
                  const: round.finished
                timestamp:
                  type: string
                  format: date-time
                data:
                  $ref: '#/components/schemas/RoundMessage'
              required:
              - type
              - timestamp
              - data
      responses:
        2XX:
          description: It is delivered.
        '410':
          description: The webhook is disabled.
        default:
          description: It is tried again.
  result.reported:
    post:
      operationId: on_result_reported
      summary: An entrant has reported a result that does not stand yet
      security: []
      parameters:
      - in: header
        required: true
        schema:
          type: string
        name: webhook-id
        description: The message's id, which is the same in each attempt.
      - in: header
        required: true
        schema:
          type: string
        name: webhook-timestamp
        description: The Unix time of this attempt.
      - in: header
        required: true
        schema:
          type: string
        name: webhook-signature
        description: '`v1,` and an HMAC-SHA256, as Standard Webhooks says.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                type:
                  type: string
                  const: result.reported
                timestamp:
                  type: string
                  format: date-time
                data:
                  $ref: '#/components/schemas/TableMessage'
              required:
              - type
              - timestamp
              - data
      responses:
        2XX:
          description: It is delivered.
        '410':
          description: The webhook is disabled.
        default:
          description: It is tried again.
  result.recorded:
    post:
      operationId: on_result_recorded
      summary: A tournament's game has a result, or a corrected one
      security: []
      parameters:
      - in: header
        required: true
        schema:
          type: string
        name: webhook-id
        description: The message's id, which is the same in each attempt.
      - in: header
        required: true
        schema:
          type: string
        name: webhook-timestamp
        description: The Unix time of this attempt.
      - in: header
        required: true
        schema:
          type: string
        name: webhook-signature
        description: '`v1,` and an HMAC-SHA256, as Standard Webhooks says.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                type:
                  type: string
                  const: result.recorded
                timestamp:
                  type: string
                  format: date-time
                data:
                  $ref: '#/components/schemas/ResultMessage'
              required:
              - type
              - timestamp
              - data
      responses:
        2XX:
          description: It is delivered.
        '410':
          description: The webhook is disabled.
        default:
          description: It is tried again.
  result.removed:
    post:
      operationId: on_result_removed
      summary: A tournament's game was set back to unplayed
      security: []
      parameters:
      - in: header
        required: true
        schema:
          type: string
        name: webhook-id
        description: The message's id, which is the same in each attempt.
      - in: header
        required: true
        schema:
          type: string
        name: webhook-timestamp
        description: The Unix time of this attempt.
      - in: header
        required: true
        schema:
          type: string
        name: webhook-signature
        description: '`v1,` and an HMAC-SHA256, as Standard Webhooks says.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                type:
                  type: string
                  const: result.removed
                timestamp:
                  type: string
                  format: date-time
                data:
                  $ref: '#/components/schemas/TableMessage'
              required:
              - type
              - timestamp
              - data
      responses:
        2XX:
          description: It is delivered.
        '410':
          description: The webhook is disabled.
        default:
          description: It is tried again.
  dispute.opened:
    post:
      operationId: on_dispute_opened
      summary: A game is in dispute
      security: []
      parameters:
      - in: header
        required: true
        schema:
          type: string
        name: webhook-id
        description: The message's id, which is the same in each attempt.
      - in: header
        required: true
        schema:
          type: string
        name: webhook-timestamp
        description: The Unix time of this attempt.
      - in: header
        required: true
        schema:
          type: string
        name: webhook-signature
        description: '`v1,` and an HMAC-SHA256, as Standard Webhooks says.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                type:
                  type: string
                  const: dispute.opened
                timestamp:
                  type: string
                  format: date-time
                data:
                  $ref: '#/components/schemas/TableMessage'
              required:
              - type
              - timestamp
              - data
      responses:
        2XX:
          description: It is delivered.
        '410':
          description: The webhook is disabled.
        default:
          description: It is tried again.
  dispute.closed:
    post:
      operationId: on_dispute_closed
      summary: A dispute is over
      security: []
      parameters:
      - in: header
        required: true
        schema:
          type: string
        name: webhook-id
        description: The message's id, which is the same in each attempt.
      - in: header
        required: true
        schema:
          type: string
        name: webhook-timestamp
        description: The Unix time of this attempt.
      - in: header
        required: true
        schema:
          type: string
        name: webhook-signature
        description: '`v1,` and an HMAC-SHA256, as Standard Webhooks says.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                type:
                  type: string
                  const: dispute.closed
                timestamp:
                  type: string
                  format: date-time
                data:
                  $ref: '#/components/schemas/TableMessage'
              required:
              - type
              - timestamp
              - data
      responses:
        2XX:
          description: It is delivered.
        '410':
          description: The webhook is disabled.
        default:
          description: It is tried again.
  tournament.finished:
    post:
      operationId: on_tournament_finished
      summary: A tournament is over
      security: []
      parameters:
      - in: header
        required: true
        schema:
          type: string
        name: webhook-id
        description: The message's id, which is the same in each attempt.
      - in: header
        required: true
        schema:
          type: string
        name: webhook-timestamp
        description: The Unix time of this attempt.
      - in: header
        required: true
        schema:
          type: string
        name: webhook-signature
        description: '`v1,` and an HMAC-SHA256, as Standard Webhooks says.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                type:
                  type: string
                  const: tournament.finished
                timestamp:
                  type: string
                  format: date-time
                data:
                  $ref: '#/components/schemas/TournamentMessage'
              required:
              - type
              - timestamp
              - data
      responses:
        2XX:
          description: It is delivered.
        '410':
          description: The webhook is disabled.
        default:
          description: It is tried again.
  webhook.test:
    post:
      operationId: on_webhook_test
      summary: You asked for a test
      security: []
      parameters:
      - in: header
        required: true
        schema:
          type: string
        name: webhook-id
        description: The message's id, which is the same in each attempt.
      - in: header
        required: true
        schema:
          type: string
        name: webhook-timestamp
        description: The Unix time of this attempt.
      - in: header
        required: true
        schema:
          type: string
        name: webhook-signature
        description: '`v1,` and an HMAC-SHA256, as Standard Webhooks says.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                type:
                  type: string
                  const: webhook.test
                timestamp:
                  type: string
                  format: date-time
                data:
                  $ref: '#/components/schemas/MessageText'
              required:
              - type
              - timestamp
              - data
      responses:
        2XX:
          description: It is delivered.
        '410':
          description: The webhook is disabled.
        default:
          description: It is tried again.
components:
  schemas:
    Terrain:
      type: object
      properties:
        symbol:
          type: string
          maxLength: 1
        art:
          type: string
          enum:
          - railway
          - bridge
          - fence
          - hedge
          - slope
          - steps
          - crops
          - marsh
          - sand
          - rubble
          - stalls
          - tents
          - graves
          - car_park
        cost:
          type: integer
          minimum: 1
          maximum: 30
        blocks_sight:
          type: boolean
        low:
          type: boolean
        indoors:
          type: boolean
        cover:
          type: integer
          minimum: -20
          maximum: 20
        shock:
          type: integer
          minimum: -20
          maximum: 20
      required:
      - symbol
    Movement:
      type: object
      properties:
        stacking_limit:
          type: integer
          minimum: 1
          maximum: 99
        exit_cost:
          type: integer
          minimum: 1
          maximum: 30
      required:
      - exit_cost
      - stacking_limit
    Weapon:
      type: object
      properties:
        level:
          type: integer
          minimum: 0
          maximum: 99
        lethal:
          type: boolean
        heavy:
          type: boolean
      required:
      - lethal
      - level
    UnitType:
      type: object
      properties:
        name:
          type: string
          maxLength: 60
        art:
          type: string
        points:
          type: integer
          minimum: 0
          maximum: 10000
        needs:
          type: string
          enum:
          - night
          - baton_rounds
          - water_cannon
          - active_denial
          - hidden_setup
          - mounted_police
          - helicopters
          - donut_wagon
          - tv_crews
          - overreaction
          - crowd_barriers
          - vehicles
          - disintegration
          description: The option that a scenario must have.
        since:
          type: integer
          minimum: 0
          maximum: 9999
          description: The first year in which it may appear.
        role:
          type: string
          enum:
          - mob
          - police
        size:
          type: string
          enum:
          - individual
          - vehicle
          - group
          - crowd
        vp:
          type: integer
          minimum: 0
          maximum: 10000
        fire:
          type: integer
          minimum: 0
          maximum: 99
        shock:
          type: integer
          minimum: 0
          maximum: 99
        morale:
          type: integer
          minimum: 0
          maximum: 99
        movement:
          type: integer
          minimum: 0
          maximum: 30
        stacking:
          type: integer
          minimum: 0
          maximum: 99
        losses:
          type: integer
          minimum: 1
          maximum: 999
        gas:
          type: integer
          minimum: 0
          maximum: 99
        weapon:
          type: string
        range:
          type: integer
          minimum: 1
          maximum: 200
        short_range:
          type: integer
          minimum: 1
          maximum: 200
        carries:
          type: integer
          minimum: 0
          maximum: 20
        traits:
          type: array
          minItems: 0
          maxItems: 20
          items:
            type: string
            enum:
            - sniper
            - agitator
            - water_cannon
            - active_denial
            - mounted
            - helicopter
            - donut_wagon
            - tv_crew
            - armour
        situational:
          type: boolean
          description: A brought force has it only where it is offered.
      required:
      - fire
      - losses
      - morale
      - movement
      - name
      - points
      - role
      - shock
      - size
      - stacking
      - vp
    Equipment:
      type: object
      properties:
        name:
          type: string
          maxLength: 60
        art:
          type: string
        points:
          type: integer
          minimum: 0
          maximum: 10000
        needs:
          type: string
          enum:
          - night
          - baton_rounds
          - water_cannon
          - active_denial
          - hidden_setup
          - mounted_police
          - helicopters
          - donut_wagon
          - tv_crews
          - overreaction
          - crowd_barriers
          - vehicles
          - disintegration
          description: The option that a scenario must have.
        since:
          type: integer
          minimum: 0
          maximum: 9999
          description: The first year in which it may appear.
        gas_range:
          type: integer
          minimum: 1
          maximum: 30
        molotovs:
          type: integer
          minimum: 1
          maximum: 9
        barriers:
          type: integer
          minimum: 1
          maximum: 9
        carriers:
          type: array
          minItems: 0
          maxItems: 200
          items:
            type: string
      required:
      - carriers
      - name
      - points
    Composition:
      type: object
      properties:
        of:
          type: array
          minItems: 1
          maxItems: 200
          items:
            type: string
        count:
          type: integer
          minimum: 0
          maximum: 1000
        share:
          type: integer
          minimum: 0
          maximum: 100
      required:
      - of
    Morale:
      type: object
      properties:
        suppressed:
          type: integer
          minimum: -20
          maximum: 20
        losses:
          type: integer
          minimum: -20
          maximum: 20
      required:
      - losses
      - suppressed
    FireTable:
      type: object
      properties:
        strengths:
          type: array
          minItems: 1
          maxItems: 50
          items:
            type: integer
            minimum: 0
            maximum: 9999
        rolls:
          type: object
          additionalProperties:
            type: array
            minItems: 0
            maxItems: 50
            items:
              type: string
              maxLength: 20
      required:
      - rolls
      - strengths
    FireRules:
      type: object
      properties:
        long_range:
          type: integer
          minimum: -20
          maximum: 20
        crowd:
          type: integer
          minimum: -20
          maximum: 20
        table:
          $ref: '#/components/schemas/FireTable'
      required:
      - crowd
      - long_range
      - table
    GasRules:
      type: object
      properties:
        level:
          type: integer
          minimum: 0
          maximum: 99
        canister_hit:
          type: integer
          minimum: 1
          maximum: 99
      required:
      - canister_hit
      - level
    ShockTable:
      type: object
      properties:
        strengths:
          type: array
          minItems: 1
          maxItems: 50
          items:
            type: integer
            minimum: 0
            maximum: 9999
        rolls:
          type: object
          additionalProperties:
            type: array
            minItems: 0
            maxItems: 50
            items:
              type: string
              maxLength: 20
      required:
      - rolls
      - strengths
    ShockRules:
      type: object
      properties:
        rounds:
          type: integer
          minimum: 1
          maximum: 99
        table:
          $ref: '#/components/schemas/ShockTable'
      required:
      - rounds
      - table
    Engagement:
      type: object
      properties:
        doubling:
          type: integer
          minimum: 0
          maximum: 99
        top:
          type: integer
          minimum: 0
          maximum: 99
      required:
      - doubling
      - top
    VictoryValues:
      type: object
      properties:
        wia:
          type: integer
          minimum: 0
          maximum: 10000
        kia:
          type: integer
          minimum: 0
          maximum: 10000
        escalation:
          type: integer
          minimum: 0
          maximum: 6
          description: 'Default: `1`.'
        marginal:
          type: integer
          minimum: 1
          maximum: 1000000
        substantial:
          type: integer
          minimum: 1
          maximum: 1000000
        decisive:
          type: integer
          minimum: 1
          maximum: 1000000
      required:
      - decisive
      - kia
      - marginal
      - substantial
      - wia
    Switches:
      type: object
      properties:
        play_on:
          type: boolean
        fighters_score:
          type: boolean
        force_terms:
          type: boolean
        covered_paths:
          type: boolean
    Barricades:
      type: object
      properties:
        terrain:
          type: array
          minItems: 0
          maxItems: 200
          items:
            type: string
        cost:
          type: integer
          minimum: 0
          maximum: 99
        cover:
          type: integer
          minimum: -20
          maximum: 20
        shock:
          type: integer
          minimum: -20
          maximum: 20
        clear:
          type: integer
          minimum: 0
          maximum: 99
      required:
      - clear
      - cost
      - cover
      - shock
      - terrain
    Steadying:
      type: object
      properties:
        morale:
          type: integer
          minimum: -20
          maximum: 20
      required:
      - morale
    Molotovs:
      type: object
      properties:
        weapon:
          type: string
        fire:
          type: integer
          minimum: 1
          maximum: 99
        range:
          type: integer
          minimum: 1
          maximum: 99
        short_range:
          type: integer
          minimum: 1
          maximum: 99
        ignites:
          type: integer
          minimum: 0
          maximum: 99
        goes_out:
          type: integer
          minimum: 0
          maximum: 99
      required:
      - fire
      - goes_out
      - ignites
      - range
      - weapon
    Night:
      type: object
      properties:
        sight:
          type: integer
          minimum: 1
          maximum: 99
        fire:
          type: integer
          minimum: -20
          maximum: 20
      required:
      - fire
      - sight
    Arm:
      type: object
      properties:
        weapon:
          type: string
        fire:
          type: integer
          minimum: 1
          maximum: 99
        range:
          type: integer
          minimum: 1
          maximum: 99
        short_range:
          type: integer
          minimum: 1
          maximum: 99
      required:
      - fire
      - range
      - weapon
    WaterCannon:
      type: object
      properties:
        level:
          type: integer
          minimum: 0
          maximum: 99
        range:
          type: integer
          minimum: 1
          maximum: 30
        morale:
          type: integer
          minimum: -20
          maximum: 20
      required:
      - level
      - morale
      - range
    ActiveDenial:
      type: object
      properties:
        level:
          type: integer
          minimum: 0
          maximum: 99
        range:
          type: integer
          minimum: 1
          maximum: 30
        morale:
          type: integer
          minimum: -20
          maximum: 20
        injures:
          type: integer
          minimum: 0
          maximum: 99
      required:
      - injures
      - level
      - morale
      - range
    Ambush:
      type: object
      properties:
        fire:
          type: integer
          minimum: -20
          maximum: 20
        shock:
          type: integer
          minimum: -20
          maximum: 20
      required:
      - fire
      - shock
    MountedPolice:
      type: object
      properties:
        charge:
          type: integer
          minimum: -20
          maximum: 20
      required:
      - charge
    Helicopters:
      type: object
      properties:
        search:
          type: integer
          minimum: 0
          maximum: 30
      required:
      - search
    CrowdBarriers:
      type: object
      properties:
        cost:
          type: integer
          minimum: 0
          maximum: 99
        pull_down:
          type: integer
          minimum: 0
          maximum: 99
        pull_down_manned:
          type: integer
          minimum: 0
          maximum: 99
      required:
      - cost
      - pull_down
      - pull_down_manned
    DisintegrationStage:
      type: object
      properties:
        lost:
          type: integer
          minimum: 1
          maximum: 100
        morale:
          type: integer
          minimum: -20
          maximum: 20
        breaks_up:
          type: integer
          minimum: 1
          maximum: 6
      required:
      - lost
      - morale
    Arrival:
      type: object
      properties:
        turn:
          type: integer
          minimum: 2
          maximum: 200
        day:
          type: integer
          minimum: 2
          maximum: 20
          description: Of a campaign, in place of a turn.
        edge:
          type: string
          enum:
          - north
          - east
          - south
          - west
        squares:
          type: array
          minItems: 1
          maxItems: 2000
          description: In place of an edge.
          items:
            type: string
    ForceUnit:
      type: object
      properties:
        id:
          type: string
          description: With a count, the units get this id and a number.
        type:
          type: string
        count:
          type: integer
          minimum: 1
          maximum: 1000
        at:
          type: string
          description: If absent, it is placed in its side's set-up area.
        equipment:
          type: array
          minItems: 0
          maxItems: 10
          items:
            type: string
        hidden:
          type: boolean
          description: It needs the option `hidden_setup`.
        aboard:
          type: string
          description: The id of the vehicle that it starts in.
        arrives:
          $ref: '#/components/schemas/Arrival'
        keep:
          type: boolean
          description: It stays when a player brings a force for its side.
      required:
      - type
    Package:
      type: object
      properties:
        name:
          type: string
          maxLength: 200
        role:
          type: string
          enum:
          - mob
          - police
        units:
          type: array
          minItems: 1
          maxItems: 1000
          items:
            $ref: '#/components/schemas/ForceUnit'
      required:
      - name
      - role
      - units
    CrowdStageRules:
      type: object
      properties:
        minutes:
          type: integer
          minimum: 1
          maximum: 60
        guards:
          type: object
          additionalProperties:
            type: integer
            minimum: -200
            maximum: 200
        unguarded:
          type: integer
          minimum: -200
          maximum: 200
        mounted:
          type: integer
          minimum: -200
          maximum: 200
        inciting:
          type: integer
          minimum: -200
          maximum: 200
        ordered_to_disperse:
          type: integer
          minimum: -200
          maximum: 200
        attacked:
          type: integer
          minimum: -200
          maximum: 200
        causes:
          type: object
          additionalProperties:
            type: integer
            minimum: -200
            maximum: 200
        size:
          type: object
          additionalProperties:
            type: integer
            minimum: -200
            maximum: 200
      required:
      - attacked
      - causes
      - guards
      - inciting
      - minutes
      - mounted
      - ordered_to_disperse
      - size
      - unguarded
    RiotStageRules:
      type: object
      properties:
        minutes:
          type: integer
          minimum: 1
          maximum: 60
        guards:
          type: object
          additionalProperties:
            type: integer
            minimum: -200
            maximum: 200
        unguarded:
          type: integer
          minimum: -200
          maximum: 200
        mounted:
          type: integer
          minimum: -200
          maximum: 200
        inciting:
          type: integer
          minimum: -200
          maximum: 200
        ordered_to_disperse:
          type: integer
          minimum: -200
          maximum: 200
        attacked:
          type: integer
          minimum: -200
          maximum: 200
        table:
          type: object
          additionalProperties:
            type: string
            maxLength: 20
            description: Such as `3-7`, `8` or `100+`.
        no_action:
          type: integer
          minimum: -200
          maximum: 200
      required:
      - attacked
      - guards
      - inciting
      - minutes
      - mounted
      - no_action
      - ordered_to_disperse
      - table
      - unguarded
    Advance:
      type: object
      properties:
        inciting:
          type: integer
          minimum: -200
          maximum: 200
        nearest:
          type: integer
          minimum: 1
          maximum: 1000
      required:
      - inciting
      - nearest
    ClusterModifier:
      type: object
      properties:
        fixed:
          type: integer
          minimum: -200
          maximum: 200
        times_roll:
          type: integer
          minimum: -20
          maximum: 20
    SkirmishLine:
      type: object
      properties:
        cluster_size:
          type: integer
          minimum: 1
          maximum: 1000
        default_clusters:
          type: integer
          minimum: 1
          maximum: 200
        unmodified_below:
          type: integer
          minimum: 0
          maximum: 100
        threat_levels:
          type: array
          minItems: 4
          maxItems: 4
          items:
            type: object
            additionalProperties:
              type: string
              maxLength: 20
              description: Such as `3-7`, `8` or `100+`.
        modifiers:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/ClusterModifier'
      required:
      - cluster_size
      - default_clusters
      - threat_levels
      - unmodified_below
    RiotInTheStreet:
      type: object
      properties:
        hexes_per_square:
          type: integer
          minimum: 1
          maximum: 1000
        agitator_skill:
          type: integer
          minimum: 0
          maximum: 10
      required:
      - agitator_skill
      - hexes_per_square
    RiotTables:
      type: object
      properties:
        phase_seconds:
          type: integer
          minimum: 1
          maximum: 60
        period_phases:
          type: integer
          minimum: 1
          maximum: 100
        crowd_stage:
          $ref: '#/components/schemas/CrowdStageRules'
        riot_stage:
          $ref: '#/components/schemas/RiotStageRules'
        advance:
          $ref: '#/components/schemas/Advance'
        skirmish_line:
          $ref: '#/components/schemas/SkirmishLine'
        street:
          $ref: '#/components/schemas/RiotInTheStreet'
      required:
      - advance
      - crowd_stage
      - period_phases
      - phase_seconds
      - riot_stage
      - skirmish_line
      - street
    Ruleset:
      type: object
      properties:
        format:
          type: integer
          minimum: 1
          maximum: 1000000
          description: 'The document''s version. Default: `1`.'
        id:
          type: string
        name:
          type: string
          maxLength: 200
        description:
          type: string
          maxLength: 5000
        extends:
          description: It inherits what it does not give, so nothing is required.
          anyOf:
          - type: string
            description: '`id`, or `id@revision`.'
          - $ref: '#/components/schemas/Ruleset'
          - $ref: '#/components/schemas/RulesetExtension'
        remove:
          type: array
          minItems: 0
          maxItems: 1000
          description: What not to inherit, such as `units/tank`.
          items:
            type: string
            maxLength: 200
        units_csv:
          type: string
          maxLength: 4194304
          description: Unit types as CSV text, one to a row.
        terrain:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Terrain'
        movement:
          $ref: '#/components/schemas/Movement'
        weapons:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Weapon'
        units:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/UnitType'
        equipment:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Equipment'
        composition:
          type: array
          minItems: 0
          maxItems: 200
          items:
            $ref: '#/components/schemas/Composition'
        morale:
          $ref: '#/components/schemas/Morale'
        fire:
          $ref: '#/components/schemas/FireRules'
        gas:
          $ref: '#/components/schemas/GasRules'
        shock:
          $ref: '#/components/schemas/ShockRules'
        engagement:
          $ref: '#/components/schemas/Engagement'
        victory:
          $ref: '#/components/schemas/VictoryValues'
        switches:
          $ref: '#/components/schemas/Switches'
        barricades:
          $ref: '#/components/schemas/Barricades'
        agitators:
          $ref: '#/components/schemas/Steadying'
        molotovs:
          $ref: '#/components/schemas/Molotovs'
        night:
          $ref: '#/components/schemas/Night'
        baton_rounds:
          $ref: '#/components/schemas/Arm'
        water_cannon:
          $ref: '#/components/schemas/WaterCannon'
        active_denial:
          $ref: '#/components/schemas/ActiveDenial'
        hidden_setup:
          $ref: '#/components/schemas/Ambush'
        mounted_police:
          $ref: '#/components/schemas/MountedPolice'
        helicopters:
          $ref: '#/components/schemas/Helicopters'
        donut_wagon:
          $ref: '#/components/schemas/Steadying'
        crowd_barriers:
          $ref: '#/components/schemas/CrowdBarriers'
        disintegration:
          type: array
          minItems: 0
          maxItems: 20
          items:
            $ref: '#/components/schemas/DisintegrationStage'
        packages:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Package'
        sheets:
          type: object
          additionalProperties:
            type: array
            minItems: 1
            maxItems: 100
            items:
              type: string
              maxLength: 104
        riot:
          $ref: '#/components/schemas/RiotTables'
      required:
      - active_denial
      - agitators
      - barricades
      - baton_rounds
      - crowd_barriers
      - disintegration
      - donut_wagon
      - engagement
      - fire
      - gas
      - helicopters
      - hidden_setup
      - molotovs
      - morale
      - mounted_police
      - movement
      - name
      - night
      - riot
      - shock
      - terrain
      - units
      - victory
      - water_cannon
      - weapons
    EliminateObjective:
      type: object
      properties:
        units:
          type: array
          minItems: 0
          maxItems: 200
          description: The unit types that count; all, if absent.
          items:
            type: string
        of:
          type: array
          minItems: 0
          maxItems: 8
          description: The sides that count; all others, if absent.
          items:
            type: string
        side:
          type: string
        kind:
          type: string
          const: eliminate
        vp:
          type: integer
          minimum: -10000
          maximum: 10000
      required:
      - kind
      - side
    HoldObjective:
      type: object
      properties:
        units:
          type: array
          minItems: 0
          maxItems: 200
          description: The unit types that count; all, if absent.
          items:
            type: string
        side:
          type: string
        kind:
          type: string
          const: hold
        zone:
          type: string
        vp:
          type: integer
          minimum: -10000
          maximum: 10000
        when:
          type: string
          enum:
          - end
          - each_turn
        turns:
          description: In place of `when`. Also one turn, or a span such as `3-5`.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 200
            description: In place of `when`.
            items:
              type: integer
              minimum: 1
              maximum: 200
          - type: integer
          - type: string
      required:
      - kind
      - side
      - vp
      - zone
    MajorityObjective:
      type: object
      properties:
        of:
          type: array
          minItems: 0
          maxItems: 8
          description: The sides that count; all others, if absent.
          items:
            type: string
        units:
          type: array
          minItems: 0
          maxItems: 200
          description: The unit types that count; all, if absent.
          items:
            type: string
        side:
          type: string
        kind:
          type: string
          const: majority
        zone:
          type: string
        vp:
          type: integer
          minimum: -10000
          maximum: 10000
        when:
          type: string
          enum:
          - end
          - each_turn
        turns:
          description: In place of `when`. Also one turn, or a span such as `3-5`.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 200
            description: In place of `when`.
            items:
              type: integer
              minimum: 1
              maximum: 200
          - type: integer
          - type: string
      required:
      - kind
      - side
      - vp
      - zone
    ClearObjective:
      type: object
      properties:
        of:
          type: array
          minItems: 0
          maxItems: 8
          description: The sides that count; all others, if absent.
          items:
            type: string
        units:
          type: array
          minItems: 0
          maxItems: 200
          description: The unit types that count; all, if absent.
          items:
            type: string
        side:
          type: string
        kind:
          type: string
          const: clear
        zone:
          type: string
        vp:
          type: integer
          minimum: -10000
          maximum: 10000
        when:
          type: string
          enum:
          - end
          - each_turn
        turns:
          description: In place of `when`. Also one turn, or a span such as `3-5`.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 200
            description: In place of `when`.
            items:
              type: integer
              minimum: 1
              maximum: 200
          - type: integer
          - type: string
      required:
      - kind
      - side
      - vp
      - zone
    EnterObjective:
      type: object
      properties:
        units:
          type: array
          minItems: 0
          maxItems: 200
          description: The unit types that count; all, if absent.
          items:
            type: string
        side:
          type: string
        kind:
          type: string
          const: enter
        zone:
          type: string
        vp:
          type: integer
          minimum: -10000
          maximum: 10000
      required:
      - kind
      - side
      - vp
      - zone
    DenyObjective:
      type: object
      properties:
        of:
          type: array
          minItems: 0
          maxItems: 8
          description: The sides that count; all others, if absent.
          items:
            type: string
        units:
          type: array
          minItems: 0
          maxItems: 200
          description: The unit types that count; all, if absent.
          items:
            type: string
        side:
          type: string
        kind:
          type: string
          const: deny
        zone:
          type: string
        vp:
          type: integer
          minimum: -10000
          maximum: 10000
      required:
      - kind
      - side
      - vp
      - zone
    ExitObjective:
      type: object
      properties:
        units:
          type: array
          minItems: 0
          maxItems: 200
          description: The unit types that count; all, if absent.
          items:
            type: string
        side:
          type: string
        kind:
          type: string
          const: exit
        vp:
          type: integer
          minimum: -10000
          maximum: 10000
      required:
      - kind
      - side
      - vp
    ProtectObjective:
      type: object
      properties:
        side:
          type: string
        kind:
          type: string
          const: protect
        unit:
          type: string
        vp:
          type: integer
          minimum: -10000
          maximum: 10000
      required:
      - kind
      - side
      - unit
      - vp
    DestroyObjective:
      type: object
      properties:
        side:
          type: string
        kind:
          type: string
          const: destroy
        unit:
          type: string
        vp:
          type: integer
          minimum: -10000
          maximum: 10000
      required:
      - kind
      - side
      - unit
      - vp
    CasualtiesObjective:
      type: object
      properties:
        of:
          type: array
          minItems: 0
          maxItems: 8
          description: The sides that count; all others, if absent.
          items:
            type: string
        side:
          type: string
        kind:
          type: string
          const: casualties
        vp:
          type: integer
          minimum: -10000
          maximum: 10000
      required:
      - kind
      - side
      - vp
    ShareObjective:
      type: object
      properties:
        of:
          type: array
          minItems: 0
          maxItems: 8
          description: The sides that count; all others, if absent.
          items:
            type: string
        side:
          type: string
        kind:
          type: string
          const: share
        percent:
          type: integer
          minimum: -1000
          maximum: 1000
      required:
      - kind
      - percent
      - side
    Objective:
      description: Its `kind` says which. Later releases will add more, so be ready for one that you do
        not know.
      oneOf:
      - $ref: '#/components/schemas/EliminateObjective'
      - $ref: '#/components/schemas/HoldObjective'
      - $ref: '#/components/schemas/MajorityObjective'
      - $ref: '#/components/schemas/ClearObjective'
      - $ref: '#/components/schemas/EnterObjective'
      - $ref: '#/components/schemas/DenyObjective'
      - $ref: '#/components/schemas/ExitObjective'
      - $ref: '#/components/schemas/ProtectObjective'
      - $ref: '#/components/schemas/DestroyObjective'
      - $ref: '#/components/schemas/CasualtiesObjective'
      - $ref: '#/components/schemas/ShareObjective'
      discriminator:
        propertyName: kind
        mapping:
          eliminate: '#/components/schemas/EliminateObjective'
          hold: '#/components/schemas/HoldObjective'
          majority: '#/components/schemas/MajorityObjective'
          clear: '#/components/schemas/ClearObjective'
          enter: '#/components/schemas/EnterObjective'
          deny: '#/components/schemas/DenyObjective'
          exit: '#/components/schemas/ExitObjective'
          protect: '#/components/schemas/ProtectObjective'
          destroy: '#/components/schemas/DestroyObjective'
          casualties: '#/components/schemas/CasualtiesObjective'
          share: '#/components/schemas/ShareObjective'
    Day:
      type: object
      properties:
        name:
          type: string
          maxLength: 200
        briefing:
          type: string
          maxLength: 20000
        turns:
          type: integer
          minimum: 1
          maximum: 200
        setup:
          type: object
          description: By side, where it differs that day.
          additionalProperties:
            type: array
            minItems: 1
            maxItems: 2000
            items:
              type: string
        objectives:
          type: array
          minItems: 0
          maxItems: 150
          items:
            $ref: '#/components/schemas/Objective'
      required:
      - name
      - turns
    Sheet:
      type: object
      properties:
        sheet:
          type: string
        rotate:
          type: string
          enum:
          - '0'
          - '90'
          - '180'
          - '270'
      required:
      - sheet
    Label:
      type: object
      properties:
        text:
          type: string
          maxLength: 60
        along:
          type: string
          description: The squares at its two ends, as `C4:J4`.
      required:
      - along
      - text
    Map:
      type: object
      properties:
        rows:
          type: array
          minItems: 1
          maxItems: 100
          description: One terrain symbol for each square.
          items:
            type: string
            maxLength: 104
        sheets:
          type: array
          minItems: 1
          maxItems: 8
          description: In place of rows.
          items:
            $ref: '#/components/schemas/Sheet'
        join:
          type: string
          enum:
          - across
          - down
          description: 'How sheets lie: across, if absent.'
        terrain:
          type: object
          description: Squares to change, by their new terrain.
          additionalProperties:
            type: array
            minItems: 0
            maxItems: 2000
            items:
              type: string
        open:
          type: array
          minItems: 0
          maxItems: 2000
          description: Building squares that crowds and vehicles may enter.
          items:
            type: string
        grass:
          type: array
          minItems: 0
          maxItems: 2000
          description: Where open ground is drawn as grass, and not as paving.
          items:
            type: string
        labels:
          type: array
          minItems: 0
          maxItems: 200
          items:
            $ref: '#/components/schemas/Label'
        credit:
          type: string
          maxLength: 200
          description: Whose data it is drawn from.
    Exit:
      type: object
      properties:
        squares:
          type: array
          minItems: 1
          maxItems: 2000
          items:
            type: string
        units:
          type: array
          minItems: 0
          maxItems: 200
          description: The unit types that may use it; all, if absent.
          items:
            type: string
        side:
          type: string
      required:
      - squares
    Marker:
      type: object
      properties:
        type:
          type: string
        at:
          type: string
        age:
          type: string
          enum:
          - fresh
          - old
        side:
          type: string
          description: Who put it there.
      required:
      - at
      - type
    Wave:
      type: object
      properties:
        turn:
          type: integer
          minimum: 2
          maximum: 200
        day:
          type: integer
          minimum: 2
          maximum: 20
          description: Of a campaign, in place of a turn.
        edge:
          type: string
          enum:
          - north
          - east
          - south
          - west
        squares:
          type: array
          minItems: 1
          maxItems: 2000
          description: In place of an edge.
          items:
            type: string
        points:
          type: integer
          minimum: 0
          maximum: 1000000
          description: The most that they may cost, out of the side's limit.
      required:
      - points
    Hiding:
      type: object
      properties:
        count:
          type: integer
          minimum: 0
          maximum: 1000
        points:
          type: integer
          minimum: 0
          maximum: 1000000
        units:
          type: array
          minItems: 0
          maxItems: 200
          description: The unit types that may hide.
          items:
            type: string
    CasualtyCosts:
      type: object
      properties:
        wia:
          type: integer
          minimum: 0
          maximum: 10000
        kia:
          type: integer
          minimum: 0
          maximum: 10000
    Force:
      type: object
      properties:
        name:
          type: string
          maxLength: 200
        role:
          type: string
          enum:
          - mob
          - police
        units:
          type: array
          minItems: 0
          maxItems: 1000
          items:
            $ref: '#/components/schemas/ForceUnit'
        format:
          type: integer
          minimum: 1
          maximum: 1000000
          description: 'The document''s version. Default: `1`.'
        ruleset:
          anyOf:
          - type: string
            description: '`id`, or `id@revision`.'
          - $ref: '#/components/schemas/Ruleset'
          - $ref: '#/components/schemas/RulesetExtension'
        points:
          type: integer
          minimum: 0
          maximum: 1000000
          description: The limit; none if absent.
        package:
          type: string
        scenario:
          description: What a force on its own is checked against.
          oneOf:
          - type: string
            description: '`id`, or `id@revision`.'
          - $ref: '#/components/schemas/Scenario'
        side:
          type: string
          description: Of that scenario. If absent, the one with its role.
    Side:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
          maxLength: 60
        role:
          type: string
          enum:
          - mob
          - police
        engagement_level:
          type: integer
          minimum: 0
          maximum: 99
        points:
          type: integer
          minimum: 0
          maximum: 1000000
          description: The limit; none if absent.
        least_points:
          type: integer
          minimum: 0
          maximum: 1000000
          description: The least that a brought force may cost.
        prices:
          type: object
          description: In place of the ruleset's.
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        composition:
          type: array
          minItems: 0
          maxItems: 200
          description: On top of the ruleset's.
          items:
            $ref: '#/components/schemas/Composition'
        waves:
          type: array
          minItems: 0
          maxItems: 200
          items:
            $ref: '#/components/schemas/Wave'
        hiding:
          $ref: '#/components/schemas/Hiding'
        setup:
          type: array
          minItems: 0
          maxItems: 2000
          description: Where units without `at` are placed.
          items:
            type: string
        handicap:
          type: integer
          minimum: -10000
          maximum: 10000
          description: Victory points that it starts with.
        allowed:
          type: array
          minItems: 0
          maxItems: 200
          description: The unit types and equipment that it may field; all, if absent.
          items:
            type: string
        pays:
          $ref: '#/components/schemas/CasualtyCosts'
        force:
          $ref: '#/components/schemas/Force'
      required:
      - id
      - role
    Victory:
      type: object
      properties:
        wia:
          type: integer
          minimum: 0
          maximum: 10000
        kia:
          type: integer
          minimum: 0
          maximum: 10000
        escalation:
          type: integer
          minimum: 0
          maximum: 6
          description: The grades that each rise costs.
        marginal:
          type: integer
          minimum: 1
          maximum: 1000000
        substantial:
          type: integer
          minimum: 1
          maximum: 1000000
        decisive:
          type: integer
          minimum: 1
          maximum: 1000000
    Standing:
      type: object
      properties:
        on_gas:
          type: string
          enum:
          - stay
          - retreat
        withdraw_below:
          type: number
          description: Own strength over the enemy's; 0 is never.
        drive:
          type: string
          enum:
          - north
          - north_east
          - east
          - south_east
          - south
          - south_west
          - west
          - north_west
          - away
          description: Where enemies must retreat.
    UnitState:
      type: object
      properties:
        id:
          type: string
        side:
          type: string
        type:
          type: string
        at:
          type:
          - string
          - 'null'
          description: Null when it is off the map.
        suppressed:
          type: boolean
        eliminated:
          type: boolean
        wia:
          type: integer
          minimum: 0
          maximum: 1000000
        kia:
          type: integer
          minimum: 0
          maximum: 1000000
        gas:
          type: integer
          minimum: 0
          maximum: 99
          description: Canisters left.
        molotovs:
          type: integer
          minimum: 0
          maximum: 99
        barriers:
          type: integer
          minimum: 0
          maximum: 99
        equipment:
          type: array
          minItems: 0
          maxItems: 10
          items:
            type: string
        hidden:
          type: boolean
        ambushing:
          type: boolean
          description: It broke cover in this player-turn.
        aboard:
          type: string
          description: The vehicle that carries it.
        due:
          type: boolean
          description: It has yet to come on.
        exited:
          type: boolean
        eliminated_by:
          type: string
        fired:
          type: boolean
        moved:
          type: boolean
        recovering:
          type: boolean
          description: It recovers at the end of this player-turn.
        came_from:
          type: string
        visited:
          type: array
          minItems: 0
          maxItems: 60
          items:
            type: string
        standing:
          $ref: '#/components/schemas/Standing'
      required:
      - id
    Casualties:
      type: object
      properties:
        wia:
          type: integer
          minimum: 0
          maximum: 1000000
        kia:
          type: integer
          minimum: 0
          maximum: 1000000
    SideState:
      type: object
      properties:
        id:
          type: string
        engagement_level:
          type: integer
          minimum: 0
          maximum: 99
        vp:
          type: integer
          minimum: -1000000000000
          maximum: 1000000000000
        escalations:
          type: integer
          minimum: 0
          maximum: 99
        overreacted:
          type: boolean
        conceded:
          type: string
          enum:
          - resignation
          - forfeit
        caused:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Casualties'
        adjustment:
          type: integer
          minimum: -1000000000000
          maximum: 1000000000000
        standing:
          $ref: '#/components/schemas/Standing'
      required:
      - id
    Position:
      type: object
      properties:
        format:
          type: integer
          minimum: 1
          maximum: 1000000
          description: 'The document''s version. Default: `1`.'
        turn:
          type: integer
          minimum: 1
          maximum: 200
        phase:
          type: string
          enum:
          - fire
          - movement
          - finished
        awaiting:
          type: array
          minItems: 0
          maxItems: 1
          items:
            type: string
        begun:
          type: boolean
          description: False while units may still be placed.
        units:
          type: array
          minItems: 0
          maxItems: 1000
          items:
            $ref: '#/components/schemas/UnitState'
        markers:
          type: array
          minItems: 0
          maxItems: 20000
          items:
            $ref: '#/components/schemas/Marker'
        sides:
          type: array
          minItems: 0
          maxItems: 8
          items:
            $ref: '#/components/schemas/SideState'
        banked:
          type: array
          minItems: 0
          maxItems: 6000
          description: Scored turn by turn, by objective.
          items:
            type: integer
            minimum: -1000000000000
            maximum: 1000000000000
    Scenario:
      type: object
      properties:
        format:
          type: integer
          minimum: 1
          maximum: 1000000
          description: 'The document''s version. Default: `1`.'
        id:
          type: string
        name:
          type: string
          maxLength: 200
        type:
          type: string
          enum:
          - riot
          - war_in_the_streets
          description: 'Default: `riot`.'
        place:
          type: string
          maxLength: 200
        date:
          type: string
          maxLength: 200
        briefing:
          type: string
          maxLength: 20000
        ruleset:
          anyOf:
          - type: string
            description: '`id`, or `id@revision`.'
          - $ref: '#/components/schemas/Ruleset'
          - $ref: '#/components/schemas/RulesetExtension'
          description: 'Default: `standard`.'
        period:
          type: integer
          minimum: 0
          maximum: 9999
          description: The year, which limits what is fielded.
        turns:
          type: integer
          minimum: 1
          maximum: 200
          description: Required, unless it has `days`.
        days:
          type: array
          minItems: 2
          maxItems: 20
          description: They make a campaign.
          items:
            $ref: '#/components/schemas/Day'
        options:
          type: array
          minItems: 0
          maxItems: 50
          items:
            type: string
            enum:
            - night
            - baton_rounds
            - water_cannon
            - active_denial
            - hidden_setup
            - mounted_police
            - helicopters
            - donut_wagon
            - tv_crews
            - overreaction
            - crowd_barriers
            - vehicles
            - disintegration
        map:
          $ref: '#/components/schemas/Map'
        zones:
          type: object
          additionalProperties:
            type: array
            minItems: 1
            maxItems: 2000
            items:
              type: string
        exits:
          type: array
          minItems: 0
          maxItems: 50
          items:
            $ref: '#/components/schemas/Exit'
        markers:
          type: array
          minItems: 0
          maxItems: 20000
          items:
            $ref: '#/components/schemas/Marker'
        sides:
          type: array
          minItems: 0
          maxItems: 8
          description: In order of play.
          items:
            $ref: '#/components/schemas/Side'
        objectives:
          type: array
          minItems: 0
          maxItems: 150
          items:
            $ref: '#/components/schemas/Objective'
        victory:
          $ref: '#/components/schemas/Victory'
        start:
          $ref: '#/components/schemas/Position'
      required:
      - map
      - name
      - sides
    PointsItem:
      type: object
      properties:
        type:
          type: string
          description: A unit type or an item of equipment.
        name:
          type: string
        count:
          type: integer
        each:
          type: integer
        points:
          type: integer
      required:
      - count
      - each
      - name
      - points
      - type
    Points:
      type: object
      properties:
        total:
          type: integer
        limit:
          type:
          - integer
          - 'null'
          description: Null if there is none.
        items:
          type: array
          items:
            $ref: '#/components/schemas/PointsItem'
      required:
      - items
      - limit
      - total
    Fault:
      type: object
      properties:
        code:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - missing_field
          - unknown_field
          - wrong_type
          - unknown_scenario
        path:
          type: string
          description: A JSON pointer into what was sent.
        message:
          type: string
        line:
          type: integer
          description: Counted from 1.
        choices:
          type: array
          description: What could stand in place of the value or field.
          items:
            type: string
        squares:
          type: array
          description: Where on the map it is, each such as `C7`.
          items:
            type: string
        rule:
          type: string
          description: For a refused order, the number of the rule.
        file:
          type: string
          description: In standings from records, the one that it concerns.
      required:
      - code
      - message
      - path
    Validation:
      type: object
      properties:
        valid:
          type: boolean
        points:
          type: object
          description: By side.
          additionalProperties:
            $ref: '#/components/schemas/Points'
        errors:
          type: array
          items:
            $ref: '#/components/schemas/Fault'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Fault'
      required:
      - errors
      - points
      - valid
      - warnings
    Problem:
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - invalid
          - not_found
          - missing_key
          - unavailable
        detail:
          type: string
        errors:
          type: array
          description: At least one.
          items:
            $ref: '#/components/schemas/Fault'
      required:
      - code
      - detail
      - errors
      - status
      - title
      - type
    ForceValidation:
      type: object
      properties:
        valid:
          type: boolean
        points:
          $ref: '#/components/schemas/Points'
        errors:
          type: array
          items:
            $ref: '#/components/schemas/Fault'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Fault'
        scenario:
          type: string
          description: The revision, if it was checked against one by id.
      required:
      - errors
      - points
      - valid
      - warnings
    RulesetValidation:
      type: object
      properties:
        valid:
          type: boolean
        points:
          type: object
          description: By side.
          additionalProperties:
            $ref: '#/components/schemas/Points'
        errors:
          type: array
          items:
            $ref: '#/components/schemas/Fault'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Fault'
        inherited:
          type: array
          description: JSON pointers to the parts that it takes from what it extends.
          items:
            type: string
      required:
      - errors
      - inherited
      - points
      - valid
      - warnings
    Adjudication:
      type: object
      properties:
        records:
          type: array
          minItems: 1
          maxItems: 10000
          items:
            anyOf:
            - $ref: '#/components/schemas/Record'
            - $ref: '#/components/schemas/Riot'
      required:
      - records
    Progress:
      type: object
      properties:
        done:
          type: integer
        total:
          type: integer
          description: The number of records, games or files.
      required:
      - done
      - total
    Job:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - adjudication
          - simulation
          - comparison
          - audit
          - balance
          - calibration
          - export
          - map
        status:
          type: string
          enum:
          - queued
          - running
          - finished
          - failed
          - cancelled
        progress:
          $ref: '#/components/schemas/Progress'
        error:
          type:
          - string
          - 'null'
          description: Why it failed.
        created_at:
          type: string
          format: date-time
        started_at:
          type:
          - string
          - 'null'
          format: date-time
        ended_at:
          type:
          - string
          - 'null'
          format: date-time
        expires_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When it and its result are removed.
      required:
      - created_at
      - ended_at
      - error
      - expires_at
      - id
      - kind
      - progress
      - started_at
      - status
    Doctrine:
      type: object
      properties:
        escalate_to:
          type: integer
          minimum: 0
          maximum: 99
          description: The level to rise to; 0 for none. If absent, the bot decides.
        escalate_on:
          type: integer
          minimum: 1
          maximum: 200
          description: The turn; 1, if absent.
        odds:
          type: integer
          minimum: 0
          maximum: 1000
          description: Strength wanted to assault, in percent of the enemy's.
        restraint:
          type: integer
          minimum: 0
          maximum: 1000
          description: How much the price of casualties weighs, in percent.
        gas:
          type: boolean
          description: False keeps the gas in its canisters.
        builds:
          type: boolean
          description: False puts up no barricade or barrier.
        playouts:
          type: integer
          minimum: 2
          maximum: 2000
          description: For each decision of `search`, in place of its budget.
    RiotAgitators:
      type: object
      properties:
        count:
          type: integer
          minimum: 0
          maximum: 100
          description: 'Default: `1`.'
        skill:
          type: integer
          minimum: 0
          maximum: 50
          description: 'Their best leader''s Diplomacy skill level. Default: `0`.'
        inciting:
          type: boolean
          description: 'Default: `true`.'
    RiotChoice:
      type: object
      properties:
        guards:
          type: integer
          minimum: 0
          maximum: 10000000
        mounted:
          type: boolean
        ordered_to_disperse:
          type: boolean
        attacked:
          type: boolean
        name:
          type: string
          maxLength: 60
      required:
      - name
    Commitment:
      type: object
      properties:
        method:
          type: string
          maxLength: 200
          description: '`sha256-1`.'
        hash:
          type: string
          maxLength: 200
          description: Of the secret; public from the start.
        secret:
          type: string
          maxLength: 200
        texts:
          type: object
          description: What each side added.
          additionalProperties:
            type: string
            maxLength: 200
      required:
      - hash
      - method
      - secret
    Restore:
      type: object
      properties:
        after_rolls:
          type: integer
          minimum: 0
          maximum: 200000
          description: Made before it.
        seed:
          type: string
          maxLength: 1000
        commitment:
          $ref: '#/components/schemas/Commitment'
      required:
      - after_rolls
      - seed
    RiotDice:
      type: object
      properties:
        seed:
          type: string
          maxLength: 1000
        rolls:
          type: array
          minItems: 0
          maxItems: 200000
          description: 0 to 99 or 0 to 9, used in order.
          items:
            type: integer
            minimum: 0
            maximum: 99
        scheme:
          type: string
          maxLength: 200
          description: '`blake2b-1` or `table`.'
        restores:
          type: array
          minItems: 0
          maxItems: 1000
          description: In order.
          items:
            $ref: '#/components/schemas/Restore'
    RiotRoll:
      type: object
      properties:
        side:
          type: string
          enum:
          - authorities
          - agitators
          description: If absent, a referee gives it for the seat that may.
        type:
          type: string
          const: roll
        steps:
          type: integer
          minimum: 1
          maximum: 50000
          description: 1 if absent.
      required:
      - type
    RiotRespond:
      type: object
      properties:
        side:
          type: string
          enum:
          - authorities
          - agitators
          description: If absent, a referee gives it for the seat that may.
        type:
          type: string
          const: respond
        guards:
          type: integer
          minimum: 0
          maximum: 10000000
        mounted:
          type: boolean
        ordered_to_disperse:
          type: boolean
        attacked:
          type: boolean
      required:
      - type
    RiotIncite:
      type: object
      properties:
        side:
          type: string
          enum:
          - authorities
          - agitators
          description: If absent, a referee gives it for the seat that may.
        type:
          type: string
          const: incite
        inciting:
          type: boolean
          description: 'Default: `true`.'
      required:
      - type
    RiotDirect:
      type: object
      properties:
        side:
          type: string
          enum:
          - authorities
          - agitators
          description: If absent, a referee gives it for the seat that may.
        type:
          type: string
          const: direct
        cluster:
          type: integer
          minimum: 1
          maximum: 200
          description: If absent, the lowest-numbered that may be tried.
        result:
          type: string
          enum:
          - shout
          - challenge
          - melee
          - missiles
          - charge
          description: If absent, the most violent.
      required:
      - type
    RiotPass:
      type: object
      properties:
        side:
          type: string
          enum:
          - authorities
          - agitators
          description: If absent, a referee gives it for the seat that may.
        type:
          type: string
          const: pass
      required:
      - type
    RiotOrder:
      description: Its `type` says which. Later releases will add more, so be ready for one that you do
        not know.
      oneOf:
      - $ref: '#/components/schemas/RiotRoll'
      - $ref: '#/components/schemas/RiotRespond'
      - $ref: '#/components/schemas/RiotIncite'
      - $ref: '#/components/schemas/RiotDirect'
      - $ref: '#/components/schemas/RiotPass'
      discriminator:
        propertyName: type
        mapping:
          roll: '#/components/schemas/RiotRoll'
          respond: '#/components/schemas/RiotRespond'
          incite: '#/components/schemas/RiotIncite'
          direct: '#/components/schemas/RiotDirect'
          pass: '#/components/schemas/RiotPass'
    Riot:
      type: object
      properties:
        format:
          type: integer
          minimum: 1
          maximum: 1000000
          description: 'The document''s version. Default: `1`.'
        name:
          type: string
          maxLength: 200
        cause:
          type: string
          description: One of the ruleset's, such as `persecution` (21.1).
        crowd:
          type: integer
          minimum: 1
          maximum: 10000000
        guards:
          type: integer
          minimum: 0
          maximum: 10000000
          description: 'Default: `0`.'
        mounted:
          type: boolean
          description: 'Horses or riot-control vehicles. Default: `false`.'
        agitators:
          $ref: '#/components/schemas/RiotAgitators'
        ordered_to_disperse:
          type: boolean
          description: 'Default: `false`.'
        attacked:
          type: boolean
          description: 'Default: `false`.'
        distance:
          type: integer
          minimum: 1
          maximum: 2000
          description: 'Hexes from the troops. Default: `50`.'
        minutes:
          type: integer
          minimum: 0
          maximum: 1440
          description: How long the crowd stays; for ever if absent.
        stage:
          type: string
          enum:
          - crowd
          - riot
          - advance
          - skirmish_line
          description: 'The one that it starts in. Default: `crowd`.'
        threat_level:
          type: integer
          minimum: 1
          maximum: 4
          description: 'Default: `1`.'
        clusters:
          type: integer
          minimum: 1
          maximum: 200
          description: If absent, a fifth of the crowd, from 1 to 10.
        modifiers:
          type: string
          enum:
          - house
          - none
          description: 'Of the clusters (24.3). Default: `house`.'
        riot_minutes:
          type: string
          enum:
          - fixed
          - rolled
          description: 'Rule 22.2. Default: `fixed`.'
        ruleset:
          description: '`standard` if absent.'
          anyOf:
          - type: string
            description: '`id`, or `id@revision`.'
          - $ref: '#/components/schemas/Ruleset'
          - $ref: '#/components/schemas/RulesetExtension'
        tables:
          description: Used in place of the ruleset's. A complete record has them.
          $ref: '#/components/schemas/RiotTables'
        choices:
          type: array
          minItems: 1
          maxItems: 10
          description: What a comparison compares.
          items:
            $ref: '#/components/schemas/RiotChoice'
        dice:
          description: If absent, a seed is drawn.
          $ref: '#/components/schemas/RiotDice'
        orders:
          type: array
          minItems: 0
          maxItems: 5000
          items:
            $ref: '#/components/schemas/RiotOrder'
        on_illegal:
          type: string
          enum:
          - stop
          - skip
          description: 'Default: `stop`.'
        finish:
          type: string
          enum:
          - play
          - stop
          description: '`stop` waits after the last order. Default: `play`.'
        rules_version:
          type: integer
          minimum: 1
          maximum: 1
        digest:
          type: string
          maxLength: 200
          description: Of the outcome, in the complete record of a riot that is over.
        trail:
          type: string
          maxLength: 20000
          description: Four hex digits for each order.
      required:
      - cause
      - crowd
    Simulation:
      type: object
      properties:
        seed:
          type: string
          maxLength: 900
          description: Any text. If absent, one is drawn and reported.
        bots:
          type: object
          description: '`scripted`, if not named.'
          additionalProperties:
            type: string
            enum:
            - scripted
            - random
            - solo
            - search
            - easy
            - normal
            - hard
        doctrines:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Doctrine'
        games:
          type: integer
          minimum: 1
          maximum: 10000000
          description: 1,000 if absent. With `precision`, a cap.
        precision:
          type: number
          description: Stop once no interval reaches farther than this from its middle.
          minimum: 0.0005
          maximum: 0.5
        scenario:
          description: Required, unless there is a `riot`.
          oneOf:
          - type: string
            description: '`id`, or `id@revision`.'
          - $ref: '#/components/schemas/Scenario'
        riot:
          description: Its orders are given in each riot, if legal there.
          $ref: '#/components/schemas/Riot'
    ClaimedResult:
      type: object
      properties:
        winner:
          type:
          - string
          - 'null'
          maxLength: 200
          description: A side or its player, or null for a draw.
        grade:
          type: string
          enum:
          - draw
          - marginal
          - substantial
          - decisive
    LogDoubt:
      type: object
      properties:
        code:
          type: string
        message:
          type: string
          maxLength: 1000
        line:
          type: integer
          minimum: 1
          maximum: 1000000
          description: The step of the log.
      required:
      - code
      - message
    PostedLog:
      type: object
      properties:
        side:
          type: string
        first:
          type: integer
          minimum: 0
          maximum: 50000
          description: The index of its first order.
        count:
          type: integer
          minimum: 0
          maximum: 50000
          description: Of its orders; 0 once it is taken back.
        file:
          type: string
          maxLength: 200
          description: A hash, to know it if it is sent again.
        module:
          type: string
          maxLength: 200
          description: The name of the player's module.
        version:
          type: string
          maxLength: 200
          description: The module's.
        chat:
          type: array
          minItems: 0
          maxItems: 20
          items:
            type: string
            maxLength: 500
      required:
      - count
      - file
      - first
      - module
      - side
      - version
    Post:
      type: object
      properties:
        id:
          type: string
          maxLength: 200
          description: Tells the game's files from those of another game of the same name.
        logs:
          type: array
          minItems: 0
          maxItems: 10000
          items:
            $ref: '#/components/schemas/PostedLog'
      required:
      - id
      - logs
    Dice:
      type: object
      properties:
        seed:
          type: string
          maxLength: 1000
        rolls:
          description: Used in order (rule 3.6).
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        scheme:
          type: string
          maxLength: 200
          description: '`blake2b-1` or `table`.'
        commitment:
          $ref: '#/components/schemas/Commitment'
        restores:
          type: array
          minItems: 0
          maxItems: 1000
          description: In order.
          items:
            $ref: '#/components/schemas/Restore'
    MoveEntry:
      type: object
      properties:
        side:
          type: string
          description: Its unit's, or else the one whose turn it is, if absent.
        type:
          type: string
          const: move
        line:
          type: integer
          minimum: 1
          maximum: 100000000
          description: Of the score sheet.
        rolls:
          description: The dice that it caused.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        roll:
          description: The same as `rolls`.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        void:
          type: boolean
          description: It was given, and could not be carried out.
        bot:
          type: string
          description: The bot that gave it, after seeing the last order's outcome.
        unit:
          type: string
        to:
          type: string
          description: Alone, it leaves the path to the referee.
        path:
          type: array
          minItems: 1
          maxItems: 31
          items:
            type: string
      required:
      - type
      - unit
    FireEntry:
      type: object
      properties:
        side:
          type: string
          description: Its unit's, or else the one whose turn it is, if absent.
        type:
          type: string
          const: fire
        line:
          type: integer
          minimum: 1
          maximum: 100000000
          description: Of the score sheet.
        rolls:
          description: The dice that it caused.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        roll:
          description: The same as `rolls`.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        void:
          type: boolean
          description: It was given, and could not be carried out.
        bot:
          type: string
          description: The bot that gave it, after seeing the last order's outcome.
        unit:
          type: string
        target:
          type: string
      required:
      - target
      - type
      - unit
    GasEntry:
      type: object
      properties:
        side:
          type: string
          description: Its unit's, or else the one whose turn it is, if absent.
        type:
          type: string
          const: gas
        line:
          type: integer
          minimum: 1
          maximum: 100000000
          description: Of the score sheet.
        rolls:
          description: The dice that it caused.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        roll:
          description: The same as `rolls`.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        void:
          type: boolean
          description: It was given, and could not be carried out.
        bot:
          type: string
          description: The bot that gave it, after seeing the last order's outcome.
        unit:
          type: string
        square:
          type: string
      required:
      - square
      - type
      - unit
    EscalateEntry:
      type: object
      properties:
        side:
          type: string
          description: Its unit's, or else the one whose turn it is, if absent.
        type:
          type: string
          const: escalate
        line:
          type: integer
          minimum: 1
          maximum: 100000000
          description: Of the score sheet.
        rolls:
          description: The dice that it caused.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        roll:
          description: The same as `rolls`.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        void:
          type: boolean
          description: It was given, and could not be carried out.
        bot:
          type: string
          description: The bot that gave it, after seeing the last order's outcome.
        level:
          type: integer
          minimum: 0
          maximum: 99
          description: The next one up, if absent.
      required:
      - type
    EndTurnEntry:
      type: object
      properties:
        side:
          type: string
          description: Its unit's, or else the one whose turn it is, if absent.
        type:
          type: string
          const: end_turn
        line:
          type: integer
          minimum: 1
          maximum: 100000000
          description: Of the score sheet.
        rolls:
          description: The dice that it caused.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        roll:
          description: The same as `rolls`.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        void:
          type: boolean
          description: It was given, and could not be carried out.
        bot:
          type: string
          description: The bot that gave it, after seeing the last order's outcome.
      required:
      - type
    BuildBarricadeEntry:
      type: object
      properties:
        side:
          type: string
          description: Its unit's, or else the one whose turn it is, if absent.
        type:
          type: string
          const: build_barricade
        line:
          type: integer
          minimum: 1
          maximum: 100000000
          description: Of the score sheet.
        rolls:
          description: The dice that it caused.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        roll:
          description: The same as `rolls`.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        void:
          type: boolean
          description: It was given, and could not be carried out.
        bot:
          type: string
          description: The bot that gave it, after seeing the last order's outcome.
        unit:
          type: string
      required:
      - type
      - unit
    ClearBarricadeEntry:
      type: object
      properties:
        side:
          type: string
          description: Its unit's, or else the one whose turn it is, if absent.
        type:
          type: string
          const: clear_barricade
        line:
          type: integer
          minimum: 1
          maximum: 100000000
          description: Of the score sheet.
        rolls:
          description: The dice that it caused.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        roll:
          description: The same as `rolls`.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        void:
          type: boolean
          description: It was given, and could not be carried out.
        bot:
          type: string
          description: The bot that gave it, after seeing the last order's outcome.
        unit:
          type: string
        square:
          type: string
      required:
      - square
      - type
      - unit
    MolotovEntry:
      type: object
      properties:
        side:
          type: string
          description: Its unit's, or else the one whose turn it is, if absent.
        type:
          type: string
          const: molotov
        line:
          type: integer
          minimum: 1
          maximum: 100000000
          description: Of the score sheet.
        rolls:
          description: The dice that it caused.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        roll:
          description: The same as `rolls`.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        void:
          type: boolean
          description: It was given, and could not be carried out.
        bot:
          type: string
          description: The bot that gave it, after seeing the last order's outcome.
        unit:
          type: string
        target:
          type: string
      required:
      - target
      - type
      - unit
    BatonRoundEntry:
      type: object
      properties:
        side:
          type: string
          description: Its unit's, or else the one whose turn it is, if absent.
        type:
          type: string
          const: baton_round
        line:
          type: integer
          minimum: 1
          maximum: 100000000
          description: Of the score sheet.
        rolls:
          description: The dice that it caused.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        roll:
          description: The same as `rolls`.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        void:
          type: boolean
          description: It was given, and could not be carried out.
        bot:
          type: string
          description: The bot that gave it, after seeing the last order's outcome.
        unit:
          type: string
        target:
          type: string
      required:
      - target
      - type
      - unit
    WaterEntry:
      type: object
      properties:
        side:
          type: string
          description: Its unit's, or else the one whose turn it is, if absent.
        type:
          type: string
          const: water
        line:
          type: integer
          minimum: 1
          maximum: 100000000
          description: Of the score sheet.
        rolls:
          description: The dice that it caused.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        roll:
          description: The same as `rolls`.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        void:
          type: boolean
          description: It was given, and could not be carried out.
        bot:
          type: string
          description: The bot that gave it, after seeing the last order's outcome.
        unit:
          type: string
        square:
          type: string
      required:
      - square
      - type
      - unit
    BeamEntry:
      type: object
      properties:
        side:
          type: string
          description: Its unit's, or else the one whose turn it is, if absent.
        type:
          type: string
          const: beam
        line:
          type: integer
          minimum: 1
          maximum: 100000000
          description: Of the score sheet.
        rolls:
          description: The dice that it caused.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        roll:
          description: The same as `rolls`.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        void:
          type: boolean
          description: It was given, and could not be carried out.
        bot:
          type: string
          description: The bot that gave it, after seeing the last order's outcome.
        unit:
          type: string
        target:
          type: string
      required:
      - target
      - type
      - unit
    RevealEntry:
      type: object
      properties:
        side:
          type: string
          description: Its unit's, or else the one whose turn it is, if absent.
        type:
          type: string
          const: reveal
        line:
          type: integer
          minimum: 1
          maximum: 100000000
          description: Of the score sheet.
        rolls:
          description: The dice that it caused.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        roll:
          description: The same as `rolls`.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        void:
          type: boolean
          description: It was given, and could not be carried out.
        bot:
          type: string
          description: The bot that gave it, after seeing the last order's outcome.
        unit:
          type: string
      required:
      - type
      - unit
    PlaceBarrierEntry:
      type: object
      properties:
        side:
          type: string
          description: Its unit's, or else the one whose turn it is, if absent.
        type:
          type: string
          const: place_barrier
        line:
          type: integer
          minimum: 1
          maximum: 100000000
          description: Of the score sheet.
        rolls:
          description: The dice that it caused.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        roll:
          description: The same as `rolls`.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        void:
          type: boolean
          description: It was given, and could not be carried out.
        bot:
          type: string
          description: The bot that gave it, after seeing the last order's outcome.
        unit:
          type: string
        square:
          type: string
      required:
      - square
      - type
      - unit
    ErectBarrierEntry:
      type: object
      properties:
        side:
          type: string
          description: Its unit's, or else the one whose turn it is, if absent.
        type:
          type: string
          const: erect_barrier
        line:
          type: integer
          minimum: 1
          maximum: 100000000
          description: Of the score sheet.
        rolls:
          description: The dice that it caused.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        roll:
          description: The same as `rolls`.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        void:
          type: boolean
          description: It was given, and could not be carried out.
        bot:
          type: string
          description: The bot that gave it, after seeing the last order's outcome.
        unit:
          type: string
        square:
          type: string
      required:
      - square
      - type
      - unit
    PullDownEntry:
      type: object
      properties:
        side:
          type: string
          description: Its unit's, or else the one whose turn it is, if absent.
        type:
          type: string
          const: pull_down
        line:
          type: integer
          minimum: 1
          maximum: 100000000
          description: Of the score sheet.
        rolls:
          description: The dice that it caused.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        roll:
          description: The same as `rolls`.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        void:
          type: boolean
          description: It was given, and could not be carried out.
        bot:
          type: string
          description: The bot that gave it, after seeing the last order's outcome.
        unit:
          type: string
        square:
          type: string
      required:
      - square
      - type
      - unit
    BoardEntry:
      type: object
      properties:
        side:
          type: string
          description: Its unit's, or else the one whose turn it is, if absent.
        type:
          type: string
          const: board
        line:
          type: integer
          minimum: 1
          maximum: 100000000
          description: Of the score sheet.
        rolls:
          description: The dice that it caused.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        roll:
          description: The same as `rolls`.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        void:
          type: boolean
          description: It was given, and could not be carried out.
        bot:
          type: string
          description: The bot that gave it, after seeing the last order's outcome.
        unit:
          type: string
        vehicle:
          type: string
      required:
      - type
      - unit
      - vehicle
    DismountEntry:
      type: object
      properties:
        side:
          type: string
          description: Its unit's, or else the one whose turn it is, if absent.
        type:
          type: string
          const: dismount
        line:
          type: integer
          minimum: 1
          maximum: 100000000
          description: Of the score sheet.
        rolls:
          description: The dice that it caused.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        roll:
          description: The same as `rolls`.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        void:
          type: boolean
          description: It was given, and could not be carried out.
        bot:
          type: string
          description: The bot that gave it, after seeing the last order's outcome.
        unit:
          type: string
        to:
          type: string
      required:
      - to
      - type
      - unit
    PlaceEntry:
      type: object
      properties:
        side:
          type: string
          description: Its unit's, or else the one whose turn it is, if absent.
        type:
          type: string
          const: place
        line:
          type: integer
          minimum: 1
          maximum: 100000000
          description: Of the score sheet.
        rolls:
          description: The dice that it caused.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        roll:
          description: The same as `rolls`.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        void:
          type: boolean
          description: It was given, and could not be carried out.
        bot:
          type: string
          description: The bot that gave it, after seeing the last order's outcome.
        unit:
          type: string
        at:
          type: string
      required:
      - at
      - type
      - unit
    StandingEntry:
      type: object
      properties:
        side:
          type: string
          description: Its unit's, or else the one whose turn it is, if absent.
        type:
          type: string
          const: standing
        line:
          type: integer
          minimum: 1
          maximum: 100000000
          description: Of the score sheet.
        rolls:
          description: The dice that it caused.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        roll:
          description: The same as `rolls`.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        void:
          type: boolean
          description: It was given, and could not be carried out.
        on_gas:
          type: string
          enum:
          - stay
          - retreat
        withdraw_below:
          type: number
          description: Own strength over the enemy's; 0 is never.
        drive:
          type: string
          enum:
          - north
          - north_east
          - east
          - south_east
          - south
          - south_west
          - west
          - north_west
          - away
          description: Where enemies must retreat.
        bot:
          type: string
          description: The bot that gave it, after seeing the last order's outcome.
        unit:
          type: string
          description: The whole side, if absent.
        clear:
          type: boolean
          description: True first drops its earlier standing orders.
      required:
      - type
    ResignEntry:
      type: object
      properties:
        side:
          type: string
          description: Its unit's, or else the one whose turn it is, if absent.
        type:
          type: string
          const: resign
        line:
          type: integer
          minimum: 1
          maximum: 100000000
          description: Of the score sheet.
        rolls:
          description: The dice that it caused.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        roll:
          description: The same as `rolls`.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        void:
          type: boolean
          description: It was given, and could not be carried out.
        bot:
          type: string
          description: The bot that gave it, after seeing the last order's outcome.
      required:
      - type
    TimeoutOrder:
      type: object
      properties:
        side:
          type: string
          description: Its unit's, or else the one whose turn it is, if absent.
        type:
          type: string
          const: timeout
        line:
          type: integer
          minimum: 1
          maximum: 100000000
          description: Of the score sheet.
        rolls:
          description: The dice that it caused.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        roll:
          description: The same as `rolls`.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        void:
          type: boolean
          description: It was given, and could not be carried out.
        bot:
          type: string
          description: The bot that gave it, after seeing the last order's outcome.
        outcome:
          type: string
          enum:
          - pass
          - forfeit
      required:
      - type
    AmendEntry:
      type: object
      properties:
        side:
          type: string
          description: Its unit's, or else the one whose turn it is, if absent.
        type:
          type: string
          const: amend
        line:
          type: integer
          minimum: 1
          maximum: 100000000
          description: Of the score sheet.
        rolls:
          description: The dice that it caused.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        roll:
          description: The same as `rolls`.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        void:
          type: boolean
          description: It was given, and could not be carried out.
        bot:
          type: string
          description: The bot that gave it, after seeing the last order's outcome.
        reason:
          type: string
          maxLength: 1000
        vp:
          type: integer
          minimum: -1000000
          maximum: 1000000
          description: Added to the side's score.
        unit:
          type: string
        at:
          type: string
        suppressed:
          type: boolean
        eliminated:
          type: boolean
      required:
      - reason
      - type
      description: A referee's change to the side's score, or to one of its units.
    Heading:
      type: object
      properties:
        side:
          type: string
          description: Its unit's, or else the one whose turn it is, if absent.
        type:
          type: string
          const: turn
        line:
          type: integer
          minimum: 1
          maximum: 100000000
          description: Of the score sheet.
        rolls:
          description: The dice that it caused.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        roll:
          description: The same as `rolls`.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 200000
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: string
          - type: integer
        turn:
          type: integer
          minimum: 1
          maximum: 201
      required:
      - type
      description: It begins a player-turn, and ends the one before if no `end_turn` did.
    Checkpoint:
      type: object
      properties:
        side:
          type: string
          description: Its unit's, or else the one whose turn it is, if absent.
        type:
          type: string
          const: check
        line:
          type: integer
          minimum: 1
          maximum: 100000000
          description: Of the score sheet.
        unit:
          type: string
        at:
          type:
          - string
          - 'null'
          description: Null is `off_map`.
        suppressed:
          type: boolean
        eliminated:
          type: boolean
        off_map:
          type: boolean
        wia:
          type: integer
          minimum: 0
          maximum: 1000
        kia:
          type: integer
          minimum: 0
          maximum: 1000
        by:
          type: string
          description: The side that eliminated it, or `nobody`.
        square:
          type: string
        markers:
          type: array
          minItems: 0
          maxItems: 4
          items:
            type: string
            enum:
            - gas
            - barricade
            - fire
            - barrier
        level:
          type: integer
          minimum: 0
          maximum: 99
        vp:
          type: integer
          minimum: -1000000000000
          maximum: 1000000000000
      required:
      - type
      description: What the players had for a unit, a square or a side. Only what it says is compared.
    RecordEntry:
      description: Its `type` says which. Later releases will add more, so be ready for one that you do
        not know.
      oneOf:
      - $ref: '#/components/schemas/MoveEntry'
      - $ref: '#/components/schemas/FireEntry'
      - $ref: '#/components/schemas/GasEntry'
      - $ref: '#/components/schemas/EscalateEntry'
      - $ref: '#/components/schemas/EndTurnEntry'
      - $ref: '#/components/schemas/BuildBarricadeEntry'
      - $ref: '#/components/schemas/ClearBarricadeEntry'
      - $ref: '#/components/schemas/MolotovEntry'
      - $ref: '#/components/schemas/BatonRoundEntry'
      - $ref: '#/components/schemas/WaterEntry'
      - $ref: '#/components/schemas/BeamEntry'
      - $ref: '#/components/schemas/RevealEntry'
      - $ref: '#/components/schemas/PlaceBarrierEntry'
      - $ref: '#/components/schemas/ErectBarrierEntry'
      - $ref: '#/components/schemas/PullDownEntry'
      - $ref: '#/components/schemas/BoardEntry'
      - $ref: '#/components/schemas/DismountEntry'
      - $ref: '#/components/schemas/PlaceEntry'
      - $ref: '#/components/schemas/StandingEntry'
      - $ref: '#/components/schemas/ResignEntry'
      - $ref: '#/components/schemas/TimeoutOrder'
      - $ref: '#/components/schemas/AmendEntry'
      - $ref: '#/components/schemas/Heading'
      - $ref: '#/components/schemas/Checkpoint'
      discriminator:
        propertyName: type
        mapping:
          move: '#/components/schemas/MoveEntry'
          fire: '#/components/schemas/FireEntry'
          gas: '#/components/schemas/GasEntry'
          escalate: '#/components/schemas/EscalateEntry'
          end_turn: '#/components/schemas/EndTurnEntry'
          build_barricade: '#/components/schemas/BuildBarricadeEntry'
          clear_barricade: '#/components/schemas/ClearBarricadeEntry'
          molotov: '#/components/schemas/MolotovEntry'
          baton_round: '#/components/schemas/BatonRoundEntry'
          water: '#/components/schemas/WaterEntry'
          beam: '#/components/schemas/BeamEntry'
          reveal: '#/components/schemas/RevealEntry'
          place_barrier: '#/components/schemas/PlaceBarrierEntry'
          erect_barrier: '#/components/schemas/ErectBarrierEntry'
          pull_down: '#/components/schemas/PullDownEntry'
          board: '#/components/schemas/BoardEntry'
          dismount: '#/components/schemas/DismountEntry'
          place: '#/components/schemas/PlaceEntry'
          standing: '#/components/schemas/StandingEntry'
          resign: '#/components/schemas/ResignEntry'
          timeout: '#/components/schemas/TimeoutOrder'
          amend: '#/components/schemas/AmendEntry'
          turn: '#/components/schemas/Heading'
          check: '#/components/schemas/Checkpoint'
    Record:
      type: object
      properties:
        format:
          type: integer
          minimum: 1
          maximum: 1000000
          description: 'The document''s version. Default: `1`.'
        name:
          type: string
          maxLength: 200
          description: Yours, to tell records apart.
        round:
          type: integer
          minimum: 1
          maximum: 1000
          description: Of the event in which it was played.
        players:
          type: object
          description: Their names, by side.
          additionalProperties:
            type: string
            maxLength: 200
        result:
          description: 'What the players say that it was, also as text: `police marginal`, or `draw`.'
          anyOf:
          - $ref: '#/components/schemas/ClaimedResult'
          - type: string
        doubts:
          type: array
          minItems: 0
          maxItems: 100
          description: From the VASSAL log that it was read from.
          items:
            $ref: '#/components/schemas/LogDoubt'
        post:
          description: What `riotact turn` keeps of a game by post.
          $ref: '#/components/schemas/Post'
        scenario:
          oneOf:
          - type: string
            description: '`id`, or `id@revision`.'
          - $ref: '#/components/schemas/Scenario'
        forces:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Force'
        dice:
          description: If absent, they are with the orders, or none are thrown yet. A list is its `rolls`.
          anyOf:
          - $ref: '#/components/schemas/Dice'
          - type: string
          - type: array
            items:
              type: integer
        orders:
          description: 'Also a score sheet: text with an order to a line, or a list with such lines in
            it.'
          anyOf:
          - type: array
            minItems: 0
            maxItems: 50000
            items:
              $ref: '#/components/schemas/RecordEntry'
          - type: string
          - type: array
            items: {}
            contains:
              type: string
        on_illegal:
          type: string
          enum:
          - stop
          - skip
          - as_played
          description: If absent, `as_played` for a score sheet without `dice`, and otherwise `stop`.
        finish:
          type: string
          enum:
          - stop
          - bots
          description: 'Default: `stop`.'
        bots:
          type: object
          description: '`scripted`, if not named.'
          additionalProperties:
            type: string
            enum:
            - scripted
            - random
            - solo
            - search
            - easy
            - normal
            - hard
        doctrines:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Doctrine'
        bots_version:
          type: integer
          minimum: 1
          maximum: 1000000
          description: 'With `finish: bots`, it is refused by bots of another version.'
        rules_version:
          type: integer
          minimum: 1
          maximum: 1
        digest:
          type: string
          maxLength: 200
          description: Of the outcome, in a complete record.
        trail:
          type: string
          maxLength: 200000
          description: Four hex digits for each order.
      required:
      - scenario
    Export:
      type: object
      properties:
        module_name:
          type: string
          maxLength: 80
          description: 'For VASSAL: the module''s name. By default, `riotact`.'
        module_version:
          type: string
          maxLength: 40
          description: 'For VASSAL: its version, as `1.0.0`.'
        module_description:
          type: string
          maxLength: 1000
          description: For VASSAL. By default, the names of its scenarios.
        to:
          type: string
          enum:
          - vassal
          - vsav
          - vlog
          - zuntzu
          - pdf
          - svg
          - png
          - scoresheet
        scenarios:
          type: array
          minItems: 1
          maxItems: 50
          items:
            oneOf:
            - type: string
              description: '`id`, or `id@revision`.'
            - $ref: '#/components/schemas/Scenario'
        record:
          description: 'In place of `scenarios`: a game, as it stands.'
          $ref: '#/components/schemas/Record'
        side:
          type: string
          description: The file holds only what this side may see.
        spectator:
          type: boolean
          description: 'A picture or a PDF then has no side''s hidden units. Default: `false`.'
        paper:
          type: string
          enum:
          - a4
          - letter
          description: 'For `pdf`. Default: `a4`.'
      required:
      - to
    JobPage:
      type: object
      properties:
        next_cursor:
          type:
          - string
          - 'null'
          description: Send it as `cursor`. Null at the end.
        items:
          type: array
          description: Newest first.
          items:
            $ref: '#/components/schemas/Job'
      required:
      - items
      - next_cursor
    ClockRequest:
      type: object
      properties:
        seconds:
          type: integer
          minimum: 1
          maximum: 31622400
          description: For each player-turn, and each stage.
        on_expiry:
          type: string
          enum:
          - pass
          - bot
          - forfeit
          description: '`bot` has a bot play the rest of that player-turn. Default: `pass`.'
      required:
      - seconds
    GameRequest:
      type: object
      properties:
        scenario:
          oneOf:
          - type: string
            description: '`id`, or `id@revision`.'
          - $ref: '#/components/schemas/Scenario'
        name:
          type: string
          maxLength: 200
        bots:
          type: object
          description: The seats that bots play. Each of the others gets a token.
          additionalProperties:
            type: string
            enum:
            - scripted
            - random
            - solo
            - search
            - easy
            - normal
            - hard
        doctrines:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Doctrine'
        players:
          type: object
          description: A name to show for each seat.
          additionalProperties:
            type: string
            maxLength: 100
        mine:
          type: array
          minItems: 0
          maxItems: 8
          description: The sides that your key plays, with no token.
          items:
            type: string
        forces:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Force'
        own_forces:
          type: boolean
          description: 'The players first bring their forces. Default: `false`.'
        setup:
          type: boolean
          description: 'Play waits until every seat is ready. Default: `false`.'
        clock:
          $ref: '#/components/schemas/ClockRequest'
        seed:
          type: string
          maxLength: 1000
          description: Only for a game in which bots play every seat.
      required:
      - scenario
    ScoreLine:
      type: object
      properties:
        rule:
          type: string
        kind:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - hold
          - eliminate
          - wia
          - kia
        vp:
          type: integer
        text:
          type: string
      required:
      - kind
      - rule
      - text
      - vp
    Score:
      type: object
      properties:
        side:
          type: string
        vp:
          type: integer
        grades_paid:
          type: integer
          description: For escalation.
        lines:
          type: array
          items:
            $ref: '#/components/schemas/ScoreLine'
      required:
      - grades_paid
      - lines
      - side
      - vp
    GameResult:
      type: object
      properties:
        winner:
          type:
          - string
          - 'null'
          description: Null for a draw.
        grade:
          type: string
          enum:
          - draw
          - marginal
          - substantial
          - decisive
        reason:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - last_turn
          - side_out
          - resignation
          - forfeit
        text:
          type: string
        score:
          type: array
          items:
            $ref: '#/components/schemas/Score'
      required:
      - grade
      - reason
      - score
      - text
      - winner
    Player:
      type: object
      properties:
        side:
          type: string
        side_name:
          type: string
          description: What the scenario calls that side.
        name:
          type:
          - string
          - 'null'
          description: The player's, if it is known.
        bot:
          type:
          - string
          - 'null'
      required:
      - bot
      - name
      - side
      - side_name
    Rematch:
      type: object
      properties:
        offered_by:
          type: array
          description: The sides that have asked for one.
          items:
            type: string
        game:
          type:
          - string
          - 'null'
          description: Its id, once all have.
      required:
      - game
      - offered_by
    Token:
      type: object
      properties:
        id:
          type: string
          description: It lasts when the secret changes.
        resource:
          type: string
          description: The id of the game, riot or tournament.
        role:
          type: string
          description: The bearer's part in it, such as a side.
        claimed:
          type: boolean
          description: True if the owner has never seen its secret.
        reissues:
          type: integer
          description: How often the owner has replaced its secret.
        holder:
          type:
          - string
          - 'null'
          description: The id of the key that has taken it, and acts in its place.
      required:
      - claimed
      - holder
      - id
      - reissues
      - resource
      - role
    Seat:
      type: object
      properties:
        side:
          type: string
        name:
          type:
          - string
          - 'null'
        bot:
          type:
          - string
          - 'null'
        token:
          description: Null for a bot.
          anyOf:
          - $ref: '#/components/schemas/Token'
          - type: 'null'
        ready:
          type: boolean
          description: It has finished choosing its force, or setting up.
        timeouts:
          type: integer
          description: How many deadlines it has missed.
      required:
      - bot
      - name
      - ready
      - side
      - timeouts
      - token
    Clock:
      type: object
      properties:
        seconds:
          type: integer
        on_expiry:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - pass
          - bot
          - forfeit
        seconds_left:
          type:
          - number
          - 'null'
          description: While the game is paused.
      required:
      - on_expiry
      - seconds
      - seconds_left
    RestoredDice:
      type: object
      properties:
        after_rolls:
          type: integer
          description: How many had been made.
        commitment:
          type: string
          description: The hash of the new secret. Note it too.
        texts:
          type: object
          description: What each side has added.
          additionalProperties:
            type: string
        open:
          type: boolean
          description: No die is rolled since, so a seat may add its text.
      required:
      - after_rolls
      - commitment
      - open
      - texts
    GameDice:
      type: object
      properties:
        method:
          type:
          - string
          - 'null'
          description: '`sha256-1`; null with a given seed.'
        commitment:
          type:
          - string
          - 'null'
          description: The hash of the secret. Note it.
        texts:
          type: object
          description: What each side has added.
          additionalProperties:
            type: string
        open:
          type: boolean
          description: No die is rolled yet, so a seat may add its text.
        restores:
          type: array
          description: Each restore from a backup gives the game a new secret.
          items:
            $ref: '#/components/schemas/RestoredDice'
      required:
      - commitment
      - method
      - open
      - texts
    Chat:
      type: object
      properties:
        n:
          type: integer
          description: A later line has a higher one.
        side:
          type: string
        text:
          type: string
      required:
      - side
      - text
    NewGame:
      type: object
      properties:
        id:
          type: string
        name:
          type:
          - string
          - 'null'
        scenario_name:
          type: string
        status:
          type: string
          enum:
          - in_progress
          - finished
        stage:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - forces
          - setup
          - play
          - over
        paused:
          type: boolean
        side:
          type:
          - string
          - 'null'
          description: Yours. Null for a spectator.
        turn:
          type: integer
        awaiting:
          type: array
          description: The sides that must act in this stage.
          items:
            type: string
        deadline:
          type:
          - string
          - 'null'
          format: date-time
        result:
          description: Null until the end.
          anyOf:
          - $ref: '#/components/schemas/GameResult'
          - type: 'null'
        parent:
          type:
          - string
          - 'null'
          description: The id of its tournament.
        players:
          type: array
          items:
            $ref: '#/components/schemas/Player'
        owner:
          type: string
          description: The id of its key.
        refereed:
          type: boolean
          description: False if its owner is just one of its players.
        rematch:
          $ref: '#/components/schemas/Rematch'
        created_at:
          type: string
          format: date-time
        ended_at:
          type:
          - string
          - 'null'
          format: date-time
        state:
          description: As you see it; at the end, all of it.
          $ref: '#/components/schemas/Position'
        last_event:
          type: integer
          description: The `n` of the latest event that you can see.
        undoable:
          type: integer
          description: How many of your orders you can take back.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        force:
          description: Yours, while it is sealed.
          anyOf:
          - $ref: '#/components/schemas/Force'
          - type: 'null'
        clock:
          anyOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
        dice:
          $ref: '#/components/schemas/GameDice'
        chat:
          type: array
          description: 'For a seat: the latest that players have said.'
          items:
            $ref: '#/components/schemas/Chat'
        tokens:
          type: object
          description: By side, but for those in `mine`. Shown only now.
          additionalProperties:
            type: string
        spectator_token:
          type: string
          description: For any number of people to watch with.
      required:
      - awaiting
      - clock
      - created_at
      - deadline
      - dice
      - ended_at
      - force
      - id
      - last_event
      - name
      - owner
      - parent
      - paused
      - players
      - refereed
      - rematch
      - result
      - scenario_name
      - seats
      - side
      - spectator_token
      - stage
      - state
      - status
      - tokens
      - turn
      - undoable
    GameSummary:
      type: object
      properties:
        id:
          type: string
        name:
          type:
          - string
          - 'null'
        scenario_name:
          type: string
        status:
          type: string
          enum:
          - in_progress
          - finished
        stage:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - forces
          - setup
          - play
          - over
        paused:
          type: boolean
        side:
          type:
          - string
          - 'null'
          description: Yours. Null for a spectator.
        turn:
          type: integer
        awaiting:
          type: array
          description: The sides that must act in this stage.
          items:
            type: string
        deadline:
          type:
          - string
          - 'null'
          format: date-time
        result:
          description: Null until the end.
          anyOf:
          - $ref: '#/components/schemas/GameResult'
          - type: 'null'
        parent:
          type:
          - string
          - 'null'
          description: The id of its tournament.
        players:
          type: array
          items:
            $ref: '#/components/schemas/Player'
        owner:
          type: string
          description: The id of its key.
        refereed:
          type: boolean
          description: False if its owner is just one of its players.
        rematch:
          $ref: '#/components/schemas/Rematch'
        created_at:
          type: string
          format: date-time
        ended_at:
          type:
          - string
          - 'null'
          format: date-time
      required:
      - awaiting
      - created_at
      - deadline
      - ended_at
      - id
      - name
      - owner
      - parent
      - paused
      - players
      - refereed
      - rematch
      - result
      - scenario_name
      - side
      - stage
      - status
      - turn
    GamePage:
      type: object
      properties:
        next_cursor:
          type:
          - string
          - 'null'
          description: Send it as `cursor`. Null at the end.
        items:
          type: array
          description: Newest first.
          items:
            $ref: '#/components/schemas/GameSummary'
      required:
      - items
      - next_cursor
    Game:
      type: object
      properties:
        id:
          type: string
        name:
          type:
          - string
          - 'null'
        scenario_name:
          type: string
        status:
          type: string
          enum:
          - in_progress
          - finished
        stage:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - forces
          - setup
          - play
          - over
        paused:
          type: boolean
        side:
          type:
          - string
          - 'null'
          description: Yours. Null for a spectator.
        turn:
          type: integer
        awaiting:
          type: array
          description: The sides that must act in this stage.
          items:
            type: string
        deadline:
          type:
          - string
          - 'null'
          format: date-time
        result:
          description: Null until the end.
          anyOf:
          - $ref: '#/components/schemas/GameResult'
          - type: 'null'
        parent:
          type:
          - string
          - 'null'
          description: The id of its tournament.
        players:
          type: array
          items:
            $ref: '#/components/schemas/Player'
        owner:
          type: string
          description: The id of its key.
        refereed:
          type: boolean
          description: False if its owner is just one of its players.
        rematch:
          $ref: '#/components/schemas/Rematch'
        created_at:
          type: string
          format: date-time
        ended_at:
          type:
          - string
          - 'null'
          format: date-time
        state:
          description: As you see it; at the end, all of it.
          $ref: '#/components/schemas/Position'
        last_event:
          type: integer
          description: The `n` of the latest event that you can see.
        undoable:
          type: integer
          description: How many of your orders you can take back.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        force:
          description: Yours, while it is sealed.
          anyOf:
          - $ref: '#/components/schemas/Force'
          - type: 'null'
        clock:
          anyOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
        dice:
          $ref: '#/components/schemas/GameDice'
        chat:
          type: array
          description: 'For a seat: the latest that players have said.'
          items:
            $ref: '#/components/schemas/Chat'
      required:
      - awaiting
      - clock
      - created_at
      - deadline
      - dice
      - ended_at
      - force
      - id
      - last_event
      - name
      - owner
      - parent
      - paused
      - players
      - refereed
      - rematch
      - result
      - scenario_name
      - seats
      - side
      - stage
      - state
      - status
      - turn
      - undoable
    TurnEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        type:
          type: string
          const: turn
      required:
      - n
      - rule
      - text
      - turn
      - type
      description: A turn begins.
    PlayerTurnEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        side:
          type: string
        type:
          type: string
          const: player_turn
      required:
      - n
      - rule
      - side
      - text
      - turn
      - type
      description: A side's player-turn begins.
    DayEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        type:
          type: string
          const: day
        day:
          type: integer
          description: Counted from 1.
        name:
          type: string
      required:
      - day
      - n
      - name
      - rule
      - text
      - turn
      - type
      description: A day of a campaign begins.
    PlaceEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        unit:
          type: string
        type:
          type: string
          const: place
        at:
          type: string
      required:
      - at
      - n
      - rule
      - text
      - turn
      - type
      - unit
      description: A unit is set up.
    ArrivalEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        unit:
          type: string
        type:
          type: string
          const: arrival
        at:
          type: string
      required:
      - at
      - n
      - rule
      - text
      - turn
      - type
      - unit
      description: A reinforcement comes on.
    StandingEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        side:
          type: string
        on_gas:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - stay
          - retreat
        withdraw_below:
          type: number
          description: Own strength over the enemy's; 0 is never.
        drive:
          type: string
          description: Where enemies must retreat.
        type:
          type: string
          const: standing
        unit:
          type: string
          description: The whole side, if absent.
        clear:
          type: boolean
          description: Its earlier ones are dropped first.
      required:
      - n
      - rule
      - side
      - text
      - turn
      - type
      description: A side gives a standing order. No other side sees this.
    EscalationEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        side:
          type: string
        type:
          type: string
          const: escalation
        level:
          type: integer
      required:
      - level
      - n
      - rule
      - side
      - text
      - turn
      - type
      description: A side raises its Engagement Level.
    ScoreEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        side:
          type: string
        type:
          type: string
          const: score
        objective:
          type: integer
          description: Its index among those in play, from 0.
        vp:
          type: integer
      required:
      - n
      - objective
      - rule
      - side
      - text
      - turn
      - type
      - vp
      description: An objective scores.
    SideOutEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        side:
          type: string
        type:
          type: string
          const: side_out
      required:
      - n
      - rule
      - side
      - text
      - turn
      - type
      description: A side is out of the game.
    ResignationEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        side:
          type: string
        type:
          type: string
          const: resignation
      required:
      - n
      - rule
      - side
      - text
      - turn
      - type
      description: A side resigns.
    TimeoutEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        side:
          type: string
        type:
          type: string
          const: timeout
        outcome:
          type: string
          enum:
          - pass
          - forfeit
      required:
      - n
      - outcome
      - rule
      - side
      - text
      - turn
      - type
      description: A side runs out of time.
    GameOverEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        type:
          type: string
          const: game_over
        winner:
          type:
          - string
          - 'null'
          description: Null for a draw.
        grade:
          type: string
          enum:
          - draw
          - marginal
          - substantial
          - decisive
        reason:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - last_turn
          - side_out
          - resignation
          - forfeit
      required:
      - grade
      - n
      - reason
      - rule
      - text
      - turn
      - type
      - winner
      description: The game ends.
    MoveEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        unit:
          type: string
        from:
          type: string
        type:
          type: string
          const: move
        to:
          type: string
        path:
          type: array
          items:
            type: string
      required:
      - from
      - n
      - path
      - rule
      - text
      - to
      - turn
      - type
      - unit
      description: A unit moves. A move that is interrupted on its way has several of these.
    RetreatEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        unit:
          type: string
        from:
          type: string
        type:
          type: string
          const: retreat
        to:
          type: string
      required:
      - from
      - n
      - rule
      - text
      - to
      - turn
      - type
      - unit
      description: A unit falls back a square.
    ExitEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        unit:
          type: string
        square:
          type: string
        type:
          type: string
          const: exit
      required:
      - n
      - rule
      - square
      - text
      - turn
      - type
      - unit
      description: A unit leaves the map.
    RevealEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        unit:
          type: string
        square:
          type: string
        type:
          type: string
          const: reveal
        side:
          type: string
        unit_type:
          type: string
      required:
      - n
      - rule
      - side
      - square
      - text
      - turn
      - type
      - unit
      - unit_type
      description: A hidden unit comes into view.
    BoardEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        unit:
          type: string
        type:
          type: string
          const: board
        vehicle:
          type: string
      required:
      - n
      - rule
      - text
      - turn
      - type
      - unit
      - vehicle
      description: A unit boards a vehicle.
    DismountEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        unit:
          type: string
        type:
          type: string
          const: dismount
        vehicle:
          type: string
        to:
          type: string
        suppressed:
          type: boolean
      required:
      - n
      - rule
      - suppressed
      - text
      - to
      - turn
      - type
      - unit
      - vehicle
      description: A unit leaves a vehicle, or is thrown from it.
    Modifier:
      type: object
      properties:
        rule:
          type: string
        value:
          type: integer
        reason:
          type: string
      required:
      - reason
      - rule
      - value
    FireEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        unit:
          type: string
        roll:
          type: integer
        modifiers:
          type: array
          items:
            $ref: '#/components/schemas/Modifier'
        total:
          type: integer
          description: The roll with its modifiers.
        type:
          type: string
          const: fire
        target:
          type: string
        weapon:
          type: string
        strength:
          type: integer
        wia:
          type: integer
        kia:
          type: integer
        downgraded_from:
          type: string
          description: The table's result, where cameras have made it milder.
      required:
      - kia
      - modifiers
      - n
      - roll
      - rule
      - strength
      - target
      - text
      - total
      - turn
      - type
      - unit
      - weapon
      - wia
      description: A unit fires or throws at another.
    CasualtiesEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        unit:
          type: string
        type:
          type: string
          const: casualties
        wia:
          type: integer
        kia:
          type: integer
        by:
          type: string
          description: The side that caused them.
      required:
      - by
      - kia
      - n
      - rule
      - text
      - turn
      - type
      - unit
      - wia
      description: A unit suffers losses.
    EliminatedEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        unit:
          type: string
        square:
          type: string
        type:
          type: string
          const: eliminated
        by:
          type:
          - string
          - 'null'
          description: The side that did it, if any did.
      required:
      - by
      - n
      - rule
      - square
      - text
      - turn
      - type
      - unit
      description: A unit is eliminated.
    MoraleCheckEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        unit:
          type: string
        roll:
          type: integer
        modifiers:
          type: array
          items:
            $ref: '#/components/schemas/Modifier'
        total:
          type: integer
          description: The roll with its modifiers.
        type:
          type: string
          const: morale_check
        morale:
          type: integer
        outcome:
          type: string
          enum:
          - passed
          - suppressed
          - retreated
          - eliminated
      required:
      - modifiers
      - morale
      - n
      - outcome
      - roll
      - rule
      - text
      - total
      - turn
      - type
      - unit
      description: A unit checks its morale.
    RecoveryEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        side:
          type: string
        type:
          type: string
          const: recovery
        units:
          type: array
          items:
            type: string
      required:
      - n
      - rule
      - side
      - text
      - turn
      - type
      - units
      description: Suppressed units recover.
    GasEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        unit:
          type: string
        square:
          type: string
        type:
          type: string
          const: gas
        from_gun:
          type: boolean
      required:
      - from_gun
      - n
      - rule
      - square
      - text
      - turn
      - type
      - unit
      description: A unit throws or fires gas.
    CanisterEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        unit:
          type: string
        type:
          type: string
          const: canister
        roll:
          type: integer
        hit:
          type: boolean
      required:
      - hit
      - n
      - roll
      - rule
      - text
      - turn
      - type
      - unit
      description: A gas canister hits or misses a unit.
    GasAgesEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        type:
          type: string
          const: gas_ages
        squares:
          type: array
          items:
            type: string
      required:
      - n
      - rule
      - squares
      - text
      - turn
      - type
      description: Fresh gas turns old.
    GasClearsEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        type:
          type: string
          const: gas_clears
        squares:
          type: array
          items:
            type: string
      required:
      - n
      - rule
      - squares
      - text
      - turn
      - type
      description: Gas clears.
    ShockParty:
      type: object
      properties:
        side:
          type: string
        strength:
          type: integer
        units:
          type: array
          items:
            type: string
      required:
      - side
      - strength
      - units
    ShockEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        type:
          type: string
          const: shock
        square:
          type: string
        round:
          type: integer
        doubled:
          type: boolean
          description: The Engagement Level has doubled both strengths.
        sides:
          type: array
          description: The attacker, and then the defender.
          items:
            $ref: '#/components/schemas/ShockParty'
      required:
      - doubled
      - n
      - round
      - rule
      - sides
      - square
      - text
      - turn
      - type
      description: A round of Shock Combat begins.
    ShockRollEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        side:
          type: string
        roll:
          type: integer
        modifiers:
          type: array
          items:
            $ref: '#/components/schemas/Modifier'
        total:
          type: integer
          description: The roll with its modifiers.
        type:
          type: string
          const: shock_roll
        square:
          type: string
        strength:
          type: integer
        result:
          type: string
          description: As the table writes it, or `none`.
        downgraded_from:
          type: string
          description: The table's result, where cameras have made it milder.
      required:
      - modifiers
      - n
      - result
      - roll
      - rule
      - side
      - square
      - strength
      - text
      - total
      - turn
      - type
      description: A side rolls on the Shock table.
    StandFirmEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        side:
          type: string
        type:
          type: string
          const: stand_firm
      required:
      - n
      - rule
      - side
      - text
      - turn
      - type
      description: A side that is not the weaker only checks morale, in place of a retreat.
    WithdrawalEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        side:
          type: string
        type:
          type: string
          const: withdrawal
        square:
          type: string
      required:
      - n
      - rule
      - side
      - square
      - text
      - turn
      - type
      description: A side withdraws from Shock Combat.
    BuildBarricadeEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        unit:
          type: string
        square:
          type: string
        type:
          type: string
          const: build_barricade
      required:
      - n
      - rule
      - square
      - text
      - turn
      - type
      - unit
      description: A unit builds a barricade.
    ClearBarricadeEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        unit:
          type: string
        square:
          type: string
        type:
          type: string
          const: clear_barricade
        roll:
          type: integer
        cleared:
          type: boolean
      required:
      - cleared
      - n
      - roll
      - rule
      - square
      - text
      - turn
      - type
      - unit
      description: A unit tries to clear a barricade.
    BarrierEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        unit:
          type: string
        square:
          type: string
        type:
          type: string
          const: barrier
      required:
      - n
      - rule
      - square
      - text
      - turn
      - type
      - unit
      description: A unit puts up a crowd barrier.
    PullDownEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        unit:
          type: string
        square:
          type: string
        type:
          type: string
          const: pull_down
        roll:
          type: integer
        cleared:
          type: boolean
      required:
      - cleared
      - n
      - roll
      - rule
      - square
      - text
      - turn
      - type
      - unit
      description: A unit tries to pull down a crowd barrier.
    ArrestEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        unit:
          type: string
        type:
          type: string
          const: arrest
        target:
          type: string
      required:
      - n
      - rule
      - target
      - text
      - turn
      - type
      - unit
      description: A unit arrests an agitator.
    IgnitionEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        type:
          type: string
          const: ignition
        square:
          type: string
        roll:
          type: integer
        burning:
          type: boolean
      required:
      - burning
      - n
      - roll
      - rule
      - square
      - text
      - turn
      - type
      description: A Molotov cocktail sets a square alight, or fails to.
    FireCheckEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        type:
          type: string
          const: fire_check
        square:
          type: string
        roll:
          type: integer
        out:
          type: boolean
      required:
      - n
      - out
      - roll
      - rule
      - square
      - text
      - turn
      - type
      description: A fire goes out, or burns on.
    WaterEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        unit:
          type: string
        square:
          type: string
        type:
          type: string
          const: water
        fire_out:
          type: boolean
      required:
      - fire_out
      - n
      - rule
      - square
      - text
      - turn
      - type
      - unit
      description: A water cannon is turned on a square.
    BeamEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        unit:
          type: string
        type:
          type: string
          const: beam
        target:
          type: string
        roll:
          type: integer
        hit:
          type: boolean
          description: It injures.
      required:
      - hit
      - n
      - roll
      - rule
      - target
      - text
      - turn
      - type
      - unit
      description: An Active Denial beam is turned on a unit.
    OverreactionEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        side:
          type: string
        type:
          type: string
          const: overreaction
        roll:
          type: integer
        level:
          type: integer
          description: Its Engagement Level afterwards.
      required:
      - level
      - n
      - roll
      - rule
      - side
      - text
      - turn
      - type
      description: A side rolls for Overreaction.
    DisintegrationEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        side:
          type: string
        type:
          type: string
          const: disintegration
        roll:
          type: integer
        broken_up:
          type: boolean
        units:
          type: array
          description: Those that melt away.
          items:
            type: string
      required:
      - broken_up
      - n
      - roll
      - rule
      - side
      - text
      - turn
      - type
      - units
      description: A side with heavy losses breaks up, or holds together.
    AmendmentEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        side:
          type: string
        type:
          type: string
          const: amendment
        reason:
          type: string
        unit:
          type: string
        at:
          type: string
        suppressed:
          type: boolean
        eliminated:
          type: boolean
        vp:
          type: integer
      required:
      - n
      - reason
      - rule
      - side
      - text
      - turn
      - type
      description: The referee changes a unit or a score.
    MoveOrder:
      type: object
      properties:
        side:
          type: string
          description: Yours, if absent. An answer always has it.
        type:
          type: string
          const: move
        unit:
          type: string
        to:
          type: string
          description: Alone, it leaves the path to the referee.
        path:
          type: array
          minItems: 1
          maxItems: 31
          items:
            type: string
      required:
      - type
      - unit
    FireOrder:
      type: object
      properties:
        side:
          type: string
          description: Yours, if absent. An answer always has it.
        type:
          type: string
          const: fire
        unit:
          type: string
        target:
          type: string
      required:
      - target
      - type
      - unit
    GasOrder:
      type: object
      properties:
        side:
          type: string
          description: Yours, if absent. An answer always has it.
        type:
          type: string
          const: gas
        unit:
          type: string
        square:
          type: string
      required:
      - square
      - type
      - unit
    EscalateOrder:
      type: object
      properties:
        side:
          type: string
          description: Yours, if absent. An answer always has it.
        type:
          type: string
          const: escalate
        level:
          type: integer
          minimum: 0
          maximum: 99
          description: The next one up, if absent.
      required:
      - type
    EndTurnOrder:
      type: object
      properties:
        side:
          type: string
          description: Yours, if absent. An answer always has it.
        type:
          type: string
          const: end_turn
      required:
      - type
    BuildBarricadeOrder:
      type: object
      properties:
        side:
          type: string
          description: Yours, if absent. An answer always has it.
        type:
          type: string
          const: build_barricade
        unit:
          type: string
      required:
      - type
      - unit
    ClearBarricadeOrder:
      type: object
      properties:
        side:
          type: string
          description: Yours, if absent. An answer always has it.
        type:
          type: string
          const: clear_barricade
        unit:
          type: string
        square:
          type: string
      required:
      - square
      - type
      - unit
    MolotovOrder:
      type: object
      properties:
        side:
          type: string
          description: Yours, if absent. An answer always has it.
        type:
          type: string
          const: molotov
        unit:
          type: string
        target:
          type: string
      required:
      - target
      - type
      - unit
    BatonRoundOrder:
      type: object
      properties:
        side:
          type: string
          description: Yours, if absent. An answer always has it.
        type:
          type: string
          const: baton_round
        unit:
          type: string
        target:
          type: string
      required:
      - target
      - type
      - unit
    WaterOrder:
      type: object
      properties:
        side:
          type: string
          description: Yours, if absent. An answer always has it.
        type:
          type: string
          const: water
        unit:
          type: string
        square:
          type: string
      required:
      - square
      - type
      - unit
    BeamOrder:
      type: object
      properties:
        side:
          type: string
          description: Yours, if absent. An answer always has it.
        type:
          type: string
          const: beam
        unit:
          type: string
        target:
          type: string
      required:
      - target
      - type
      - unit
    RevealOrder:
      type: object
      properties:
        side:
          type: string
          description: Yours, if absent. An answer always has it.
        type:
          type: string
          const: reveal
        unit:
          type: string
      required:
      - type
      - unit
    PlaceBarrierOrder:
      type: object
      properties:
        side:
          type: string
          description: Yours, if absent. An answer always has it.
        type:
          type: string
          const: place_barrier
        unit:
          type: string
        square:
          type: string
      required:
      - square
      - type
      - unit
    ErectBarrierOrder:
      type: object
      properties:
        side:
          type: string
          description: Yours, if absent. An answer always has it.
        type:
          type: string
          const: erect_barrier
        unit:
          type: string
        square:
          type: string
      required:
      - square
      - type
      - unit
    PullDownOrder:
      type: object
      properties:
        side:
          type: string
          description: Yours, if absent. An answer always has it.
        type:
          type: string
          const: pull_down
        unit:
          type: string
        square:
          type: string
      required:
      - square
      - type
      - unit
    BoardOrder:
      type: object
      properties:
        side:
          type: string
          description: Yours, if absent. An answer always has it.
        type:
          type: string
          const: board
        unit:
          type: string
        vehicle:
          type: string
      required:
      - type
      - unit
      - vehicle
    DismountOrder:
      type: object
      properties:
        side:
          type: string
          description: Yours, if absent. An answer always has it.
        type:
          type: string
          const: dismount
        unit:
          type: string
        to:
          type: string
      required:
      - to
      - type
      - unit
    PlaceOrder:
      type: object
      properties:
        side:
          type: string
          description: Yours, if absent. An answer always has it.
        type:
          type: string
          const: place
        unit:
          type: string
        at:
          type: string
      required:
      - at
      - type
      - unit
    StandingOrder:
      type: object
      properties:
        on_gas:
          type: string
          enum:
          - stay
          - retreat
        withdraw_below:
          type: number
          description: Own strength over the enemy's; 0 is never.
        drive:
          type: string
          enum:
          - north
          - north_east
          - east
          - south_east
          - south
          - south_west
          - west
          - north_west
          - away
          description: Where enemies must retreat.
        side:
          type: string
          description: Yours, if absent. An answer always has it.
        type:
          type: string
          const: standing
        unit:
          type: string
          description: The whole side, if absent.
        clear:
          type: boolean
          description: True first drops its earlier standing orders.
      required:
      - type
    ResignOrder:
      type: object
      properties:
        side:
          type: string
          description: Yours, if absent. An answer always has it.
        type:
          type: string
          const: resign
      required:
      - type
    Order:
      description: Its `type` says which. Later releases will add more, so be ready for one that you do
        not know.
      oneOf:
      - $ref: '#/components/schemas/MoveOrder'
      - $ref: '#/components/schemas/FireOrder'
      - $ref: '#/components/schemas/GasOrder'
      - $ref: '#/components/schemas/EscalateOrder'
      - $ref: '#/components/schemas/EndTurnOrder'
      - $ref: '#/components/schemas/BuildBarricadeOrder'
      - $ref: '#/components/schemas/ClearBarricadeOrder'
      - $ref: '#/components/schemas/MolotovOrder'
      - $ref: '#/components/schemas/BatonRoundOrder'
      - $ref: '#/components/schemas/WaterOrder'
      - $ref: '#/components/schemas/BeamOrder'
      - $ref: '#/components/schemas/RevealOrder'
      - $ref: '#/components/schemas/PlaceBarrierOrder'
      - $ref: '#/components/schemas/ErectBarrierOrder'
      - $ref: '#/components/schemas/PullDownOrder'
      - $ref: '#/components/schemas/BoardOrder'
      - $ref: '#/components/schemas/DismountOrder'
      - $ref: '#/components/schemas/PlaceOrder'
      - $ref: '#/components/schemas/StandingOrder'
      - $ref: '#/components/schemas/ResignOrder'
      discriminator:
        propertyName: type
        mapping:
          move: '#/components/schemas/MoveOrder'
          fire: '#/components/schemas/FireOrder'
          gas: '#/components/schemas/GasOrder'
          escalate: '#/components/schemas/EscalateOrder'
          end_turn: '#/components/schemas/EndTurnOrder'
          build_barricade: '#/components/schemas/BuildBarricadeOrder'
          clear_barricade: '#/components/schemas/ClearBarricadeOrder'
          molotov: '#/components/schemas/MolotovOrder'
          baton_round: '#/components/schemas/BatonRoundOrder'
          water: '#/components/schemas/WaterOrder'
          beam: '#/components/schemas/BeamOrder'
          reveal: '#/components/schemas/RevealOrder'
          place_barrier: '#/components/schemas/PlaceBarrierOrder'
          erect_barrier: '#/components/schemas/ErectBarrierOrder'
          pull_down: '#/components/schemas/PullDownOrder'
          board: '#/components/schemas/BoardOrder'
          dismount: '#/components/schemas/DismountOrder'
          place: '#/components/schemas/PlaceOrder'
          standing: '#/components/schemas/StandingOrder'
          resign: '#/components/schemas/ResignOrder'
    UndoEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        side:
          type: string
        type:
          type: string
          const: undo
        orders:
          type: array
          items:
            $ref: '#/components/schemas/Order'
      required:
      - n
      - orders
      - rule
      - side
      - text
      - turn
      - type
      description: In a live game, a side takes back orders. Their events stay.
    CheckpointEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        type:
          type: string
          const: checkpoint
      required:
      - n
      - rule
      - text
      - turn
      - type
      description: In a table game, the position is changed to what the players wrote down.
    DeviationEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        type:
          type: string
          const: deviation
      required:
      - n
      - rule
      - text
      - turn
      - type
      description: In a table game, the players' table differs from the rules.
    UnrecordedRollEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        turn:
          type: integer
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        type:
          type: string
          const: unrecorded_roll
      required:
      - n
      - rule
      - text
      - turn
      - type
      description: In a table game, a die was not written down.
    Event:
      description: Its `type` says which. Later releases will add more, so be ready for one that you do
        not know.
      oneOf:
      - $ref: '#/components/schemas/TurnEvent'
      - $ref: '#/components/schemas/PlayerTurnEvent'
      - $ref: '#/components/schemas/DayEvent'
      - $ref: '#/components/schemas/PlaceEvent'
      - $ref: '#/components/schemas/ArrivalEvent'
      - $ref: '#/components/schemas/StandingEvent'
      - $ref: '#/components/schemas/EscalationEvent'
      - $ref: '#/components/schemas/ScoreEvent'
      - $ref: '#/components/schemas/SideOutEvent'
      - $ref: '#/components/schemas/ResignationEvent'
      - $ref: '#/components/schemas/TimeoutEvent'
      - $ref: '#/components/schemas/GameOverEvent'
      - $ref: '#/components/schemas/MoveEvent'
      - $ref: '#/components/schemas/RetreatEvent'
      - $ref: '#/components/schemas/ExitEvent'
      - $ref: '#/components/schemas/RevealEvent'
      - $ref: '#/components/schemas/BoardEvent'
      - $ref: '#/components/schemas/DismountEvent'
      - $ref: '#/components/schemas/FireEvent'
      - $ref: '#/components/schemas/CasualtiesEvent'
      - $ref: '#/components/schemas/EliminatedEvent'
      - $ref: '#/components/schemas/MoraleCheckEvent'
      - $ref: '#/components/schemas/RecoveryEvent'
      - $ref: '#/components/schemas/GasEvent'
      - $ref: '#/components/schemas/CanisterEvent'
      - $ref: '#/components/schemas/GasAgesEvent'
      - $ref: '#/components/schemas/GasClearsEvent'
      - $ref: '#/components/schemas/ShockEvent'
      - $ref: '#/components/schemas/ShockRollEvent'
      - $ref: '#/components/schemas/StandFirmEvent'
      - $ref: '#/components/schemas/WithdrawalEvent'
      - $ref: '#/components/schemas/BuildBarricadeEvent'
      - $ref: '#/components/schemas/ClearBarricadeEvent'
      - $ref: '#/components/schemas/BarrierEvent'
      - $ref: '#/components/schemas/PullDownEvent'
      - $ref: '#/components/schemas/ArrestEvent'
      - $ref: '#/components/schemas/IgnitionEvent'
      - $ref: '#/components/schemas/FireCheckEvent'
      - $ref: '#/components/schemas/WaterEvent'
      - $ref: '#/components/schemas/BeamEvent'
      - $ref: '#/components/schemas/OverreactionEvent'
      - $ref: '#/components/schemas/DisintegrationEvent'
      - $ref: '#/components/schemas/AmendmentEvent'
      - $ref: '#/components/schemas/UndoEvent'
      - $ref: '#/components/schemas/CheckpointEvent'
      - $ref: '#/components/schemas/DeviationEvent'
      - $ref: '#/components/schemas/UnrecordedRollEvent'
      discriminator:
        propertyName: type
        mapping:
          turn: '#/components/schemas/TurnEvent'
          player_turn: '#/components/schemas/PlayerTurnEvent'
          day: '#/components/schemas/DayEvent'
          place: '#/components/schemas/PlaceEvent'
          arrival: '#/components/schemas/ArrivalEvent'
          standing: '#/components/schemas/StandingEvent'
          escalation: '#/components/schemas/EscalationEvent'
          score: '#/components/schemas/ScoreEvent'
          side_out: '#/components/schemas/SideOutEvent'
          resignation: '#/components/schemas/ResignationEvent'
          timeout: '#/components/schemas/TimeoutEvent'
          game_over: '#/components/schemas/GameOverEvent'
          move: '#/components/schemas/MoveEvent'
          retreat: '#/components/schemas/RetreatEvent'
          exit: '#/components/schemas/ExitEvent'
          reveal: '#/components/schemas/RevealEvent'
          board: '#/components/schemas/BoardEvent'
          dismount: '#/components/schemas/DismountEvent'
          fire: '#/components/schemas/FireEvent'
          casualties: '#/components/schemas/CasualtiesEvent'
          eliminated: '#/components/schemas/EliminatedEvent'
          morale_check: '#/components/schemas/MoraleCheckEvent'
          recovery: '#/components/schemas/RecoveryEvent'
          gas: '#/components/schemas/GasEvent'
          canister: '#/components/schemas/CanisterEvent'
          gas_ages: '#/components/schemas/GasAgesEvent'
          gas_clears: '#/components/schemas/GasClearsEvent'
          shock: '#/components/schemas/ShockEvent'
          shock_roll: '#/components/schemas/ShockRollEvent'
          stand_firm: '#/components/schemas/StandFirmEvent'
          withdrawal: '#/components/schemas/WithdrawalEvent'
          build_barricade: '#/components/schemas/BuildBarricadeEvent'
          clear_barricade: '#/components/schemas/ClearBarricadeEvent'
          barrier: '#/components/schemas/BarrierEvent'
          pull_down: '#/components/schemas/PullDownEvent'
          arrest: '#/components/schemas/ArrestEvent'
          ignition: '#/components/schemas/IgnitionEvent'
          fire_check: '#/components/schemas/FireCheckEvent'
          water: '#/components/schemas/WaterEvent'
          beam: '#/components/schemas/BeamEvent'
          overreaction: '#/components/schemas/OverreactionEvent'
          disintegration: '#/components/schemas/DisintegrationEvent'
          amendment: '#/components/schemas/AmendmentEvent'
          undo: '#/components/schemas/UndoEvent'
          checkpoint: '#/components/schemas/CheckpointEvent'
          deviation: '#/components/schemas/DeviationEvent'
          unrecorded_roll: '#/components/schemas/UnrecordedRollEvent'
    EventPage:
      type: object
      properties:
        next_cursor:
          type:
          - string
          - 'null'
          description: Send it as `cursor`. Null at the end.
        items:
          type: array
          items:
            $ref: '#/components/schemas/Event'
      required:
      - items
      - next_cursor
    Extension:
      type: object
      properties:
        seconds:
          type: integer
          minimum: 1
          maximum: 31622400
      required:
      - seconds
    Deadline:
      type: object
      properties:
        at:
          type: string
          format: date-time
          description: Within a year, with its time zone. A clock that is paused takes only `seconds`.
        seconds:
          type: integer
          minimum: 1
          maximum: 31622400
          description: From now, or from when it is resumed.
    AmendOrder:
      type: object
      properties:
        side:
          type: string
        type:
          type: string
          const: amend
        bot:
          type: string
          description: The bot that gave it, after seeing the last order's outcome.
        reason:
          type: string
          maxLength: 1000
        vp:
          type: integer
          minimum: -1000000
          maximum: 1000000
          description: Added to the side's score.
        unit:
          type: string
        at:
          type: string
        suppressed:
          type: boolean
        eliminated:
          type: boolean
      required:
      - reason
      - side
      - type
      description: A referee's change to the side's score, or to one of its units.
    Amendments:
      type: object
      properties:
        orders:
          type: array
          minItems: 1
          maxItems: 1000
          items:
            $ref: '#/components/schemas/AmendOrder'
      required:
      - orders
    LegalPage:
      type: object
      properties:
        items:
          type: array
          description: Each can be sent as it is. `standing` and `resign` are open, but not listed.
          items:
            $ref: '#/components/schemas/Order'
        next_cursor:
          type:
          - string
          - 'null'
          description: Send it as `cursor`. Null at the end.
        reachable:
          type: object
          description: Where each unit can move to.
          additionalProperties:
            type: array
            items:
              type: string
        risks:
          type: object
          description: 'By unit and destination: what else a move in `items` does, as far as you can see.'
          additionalProperties:
            type: object
            additionalProperties:
              type: array
              items:
                type: string
                description: 'An open set: be ready for values that you do not know.'
                examples:
                - breaks_cover
                - gas
                - shock
                - exit
        phases:
          type: object
          description: By type of order. One of `movement` ends the `fire` phase.
          additionalProperties:
            type: string
        final:
          type: boolean
          description: True if no unit's order could be undone.
      required:
      - items
      - next_cursor
      - reachable
    Submission:
      type: object
      properties:
        orders:
          type: array
          minItems: 1
          maxItems: 3000
          items:
            $ref: '#/components/schemas/Order'
      required:
      - orders
    Refusal:
      type: object
      properties:
        order:
          type: integer
          description: Its index in the record.
        code:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - not_your_turn
          - wrong_phase
          - game_over
        rule:
          type: string
        message:
          type: string
        voided:
          type: boolean
          description: True if play went on without it.
        line:
          type: integer
          description: In the file or the score sheet, from 1.
      required:
      - code
      - message
      - order
      - rule
      - voided
    Ignored:
      type: object
      properties:
        code:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - by_hand
          - not_yours
          - dice
        message:
          type: string
        at:
          type: string
          description: The square, if it was done in one.
      required:
      - code
      - message
    Played:
      type: object
      properties:
        id:
          type: string
        name:
          type:
          - string
          - 'null'
        scenario_name:
          type: string
        status:
          type: string
          enum:
          - in_progress
          - finished
        stage:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - forces
          - setup
          - play
          - over
        paused:
          type: boolean
        side:
          type:
          - string
          - 'null'
          description: Yours. Null for a spectator.
        turn:
          type: integer
        awaiting:
          type: array
          description: The sides that must act in this stage.
          items:
            type: string
        deadline:
          type:
          - string
          - 'null'
          format: date-time
        result:
          description: Null until the end.
          anyOf:
          - $ref: '#/components/schemas/GameResult'
          - type: 'null'
        parent:
          type:
          - string
          - 'null'
          description: The id of its tournament.
        players:
          type: array
          items:
            $ref: '#/components/schemas/Player'
        owner:
          type: string
          description: The id of its key.
        refereed:
          type: boolean
          description: False if its owner is just one of its players.
        rematch:
          $ref: '#/components/schemas/Rematch'
        created_at:
          type: string
          format: date-time
        ended_at:
          type:
          - string
          - 'null'
          format: date-time
        state:
          description: As you see it; at the end, all of it.
          $ref: '#/components/schemas/Position'
        last_event:
          type: integer
          description: The `n` of the latest event that you can see.
        undoable:
          type: integer
          description: How many of your orders you can take back.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        force:
          description: Yours, while it is sealed.
          anyOf:
          - $ref: '#/components/schemas/Force'
          - type: 'null'
        clock:
          anyOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
        dice:
          $ref: '#/components/schemas/GameDice'
        chat:
          type: array
          description: 'For a seat: the latest that players have said.'
          items:
            $ref: '#/components/schemas/Chat'
        events:
          type: array
          description: What came of it.
          items:
            $ref: '#/components/schemas/Event'
        refusals:
          type: array
          description: The orders that a roll made impossible, and were voided.
          items:
            $ref: '#/components/schemas/Refusal'
        ignored:
          type: array
          description: What a VASSAL file did that is not an order.
          items:
            $ref: '#/components/schemas/Ignored'
      required:
      - awaiting
      - clock
      - created_at
      - deadline
      - dice
      - ended_at
      - events
      - force
      - id
      - ignored
      - last_event
      - name
      - owner
      - parent
      - paused
      - players
      - refereed
      - refusals
      - rematch
      - result
      - scenario_name
      - seats
      - side
      - stage
      - state
      - status
      - turn
      - undoable
    NextRoll:
      type: object
      properties:
        order:
          type: integer
          description: The index of the order that needs it.
        rule:
          type: string
        text:
          type: string
        so_far:
          type: array
          description: What that order's earlier rolls did.
          items:
            type: string
        line:
          type: integer
          description: In the file or the score sheet, from 1.
      required:
      - order
      - rule
      - so_far
      - text
    DryRun:
      type: object
      properties:
        status:
          type: string
          enum:
          - in_progress
          - needs_dice
          - finished
        state:
          description: Before the first order that needs a roll.
          $ref: '#/components/schemas/Position'
        events:
          type: array
          description: Numbered from 1.
          items:
            $ref: '#/components/schemas/Event'
        refusals:
          type: array
          items:
            $ref: '#/components/schemas/Refusal'
        orders:
          type: array
          description: As they were understood, with the path of each move that was tried.
          items:
            $ref: '#/components/schemas/Order'
        ignored:
          type: array
          items:
            $ref: '#/components/schemas/Ignored'
        next_roll:
          description: With `needs_dice`.
          anyOf:
          - $ref: '#/components/schemas/NextRoll'
          - type: 'null'
      required:
      - events
      - ignored
      - next_roll
      - orders
      - refusals
      - state
      - status
    Undo:
      type: object
      properties:
        count:
          type: integer
          minimum: 1
          maximum: 3000
          description: 'Of your last orders. Default: `1`.'
    DiceText:
      type: object
      properties:
        text:
          type: string
          maxLength: 200
          description: Anything that nobody could foresee.
      required:
      - text
    Remark:
      type: object
      properties:
        text:
          type: string
          maxLength: 500
          description: It is passed on as one line.
      required:
      - text
    RunningScore:
      type: object
      properties:
        score:
          type: array
          description: 'So far: without what is scored only at the end.'
          items:
            $ref: '#/components/schemas/Score'
        if_ended:
          description: The result, if the game ended with the map as it stands.
          $ref: '#/components/schemas/GameResult'
      required:
      - if_ended
      - score
    OddsRequest:
      type: object
      properties:
        orders:
          type: array
          minItems: 1
          maxItems: 100
          items:
            $ref: '#/components/schemas/Order'
        effort:
          type: string
          enum:
          - usual
          - thorough
          - estimate
          description: 'How hard to try to be exact. Default: `usual`.'
        scenario:
          oneOf:
          - type: string
            description: '`id`, or `id@revision`.'
          - $ref: '#/components/schemas/Scenario'
        forces:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Force'
      required:
      - orders
      - scenario
    UnitOdds:
      type: object
      properties:
        id:
          type: string
        side:
          type: string
        suppressed:
          type: number
          description: The probability that it ends up so.
        eliminated:
          type: number
        wia:
          type: number
          description: The expected number that it suffers.
        kia:
          type: number
        at:
          type: object
          description: Where it ends up, how likely.
          additionalProperties:
            type: number
      required:
      - at
      - eliminated
      - id
      - kia
      - side
      - suppressed
      - wia
    SideOdds:
      type: object
      properties:
        id:
          type: string
        vp:
          type: number
          description: The expected change in its score.
      required:
      - id
      - vp
    AttackOutcome:
      type: object
      properties:
        probability:
          type: number
        fraction:
          type:
          - string
          - 'null'
          description: Such as `5/36`. Null in an estimate.
        units:
          type: array
          description: Those that change.
          items:
            $ref: '#/components/schemas/UnitState'
        markers_placed:
          type: array
          items:
            $ref: '#/components/schemas/Marker'
        markers_removed:
          type: array
          items:
            $ref: '#/components/schemas/Marker'
      required:
      - fraction
      - markers_placed
      - markers_removed
      - probability
      - units
    AttackOdds:
      type: object
      properties:
        exact:
          type: boolean
          description: False if the dice can fall too many ways to follow.
        trials:
          type:
          - integer
          - 'null'
          description: What an estimate rests on.
        units:
          type: array
          description: Those that may change.
          items:
            $ref: '#/components/schemas/UnitOdds'
        sides:
          type: array
          items:
            $ref: '#/components/schemas/SideOdds'
        outcomes:
          type: array
          description: The likeliest first, and at most 50.
          items:
            $ref: '#/components/schemas/AttackOutcome'
        outcome_count:
          type: integer
      required:
      - exact
      - outcome_count
      - outcomes
      - sides
      - trials
      - units
    GameOddsRequest:
      type: object
      properties:
        orders:
          type: array
          minItems: 1
          maxItems: 100
          items:
            $ref: '#/components/schemas/Order'
        effort:
          type: string
          enum:
          - usual
          - thorough
          - estimate
          description: 'How hard to try to be exact. Default: `usual`.'
      required:
      - orders
    Key:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        admin:
          type: boolean
        host:
          type: boolean
          description: It may invite members, and help or remove them.
        member:
          type: boolean
          description: It is one person, whom other members see by this name.
        devices:
          type: integer
          description: How many secrets it has.
        quota_mb:
          type:
          - integer
          - 'null'
          description: Null if it has the server's default.
        created_at:
          type: string
          format: date-time
        rotated_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When it was last given a new secret.
      required:
      - admin
      - created_at
      - devices
      - host
      - id
      - member
      - name
      - quota_mb
      - rotated_at
    Duty:
      type: object
      properties:
        action:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - choose_force
          - set_up
          - play
          - answer_challenge
        text:
          type: string
        deadline:
          type:
          - string
          - 'null'
          format: date-time
      required:
      - action
      - deadline
      - text
    Notice:
      type: object
      properties:
        kind:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - game
        id:
          type: string
        status:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - in_progress
          - finished
          - deleted
        role:
          type:
          - string
          - 'null'
          description: Your part in it, such as a side.
        duty:
          description: What it waits for you to do.
          anyOf:
          - $ref: '#/components/schemas/Duty'
          - type: 'null'
      required:
      - duty
      - id
      - kind
      - role
      - status
    Me:
      type: object
      properties:
        key:
          description: Null if you sent a token.
          anyOf:
          - $ref: '#/components/schemas/Key'
          - type: 'null'
        token:
          description: Null if you sent a key.
          anyOf:
          - $ref: '#/components/schemas/Token'
          - type: 'null'
        awaited:
          type: array
          description: All that waits for you, the earliest deadline first.
          items:
            $ref: '#/components/schemas/Notice'
      required:
      - awaited
      - key
      - token
    Usage:
      type: object
      properties:
        stored_bytes:
          type: integer
        quota_bytes:
          type: integer
          description: From here on, nothing new can be stored.
        unfinished_jobs:
          type: integer
        max_unfinished_jobs:
          type: integer
        requests_per_minute:
          type: integer
      required:
      - max_unfinished_jobs
      - quota_bytes
      - requests_per_minute
      - stored_bytes
      - unfinished_jobs
    ChangePage:
      type: object
      properties:
        items:
          type: array
          description: Oldest first. Only the latest change to each thing is listed.
          items:
            $ref: '#/components/schemas/Notice'
        next_cursor:
          type: string
          description: Send it as `after`. A feed has no end.
      required:
      - items
      - next_cursor
    NewToken:
      type: object
      properties:
        id:
          type: string
          description: It lasts when the secret changes.
        resource:
          type: string
          description: The id of the game, riot or tournament.
        role:
          type: string
          description: The bearer's part in it, such as a side.
        claimed:
          type: boolean
          description: True if the owner has never seen its secret.
        reissues:
          type: integer
          description: How often the owner has replaced its secret.
        holder:
          type:
          - string
          - 'null'
          description: The id of the key that has taken it, and acts in its place.
        secret:
          type: string
          description: 'Send it as `Authorization: Bearer SECRET`.'
      required:
      - claimed
      - holder
      - id
      - reissues
      - resource
      - role
      - secret
    InvitationRequest:
      type: object
      properties:
        uses:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'How many people may join with it. Default: `1`.'
        days:
          type: integer
          minimum: 1
          maximum: 366
          description: 'How long it lasts. Default: `14`.'
        quota_mb:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'What each of them may store. Default: `20`.'
        note:
          type: string
          maxLength: 200
          description: Who it is for. Only the host sees it.
    NewMemberInvitation:
      type: object
      properties:
        id:
          type: string
        note:
          type:
          - string
          - 'null'
        uses_left:
          type: integer
        quota_mb:
          type: integer
        expires_at:
          type: string
          format: date-time
        code:
          type: string
          description: For `POST /members`. It is shown only now.
        link:
          type: string
          description: The page on which to join.
      required:
      - code
      - expires_at
      - id
      - link
      - note
      - quota_mb
      - uses_left
    MemberInvitation:
      type: object
      properties:
        id:
          type: string
        note:
          type:
          - string
          - 'null'
        uses_left:
          type: integer
        quota_mb:
          type: integer
        expires_at:
          type: string
          format: date-time
      required:
      - expires_at
      - id
      - note
      - quota_mb
      - uses_left
    MemberInvitationPage:
      type: object
      properties:
        next_cursor:
          type:
          - string
          - 'null'
          description: Send it as `cursor`. Null at the end.
        items:
          type: array
          items:
            $ref: '#/components/schemas/MemberInvitation'
      required:
      - items
      - next_cursor
    Joining:
      type: object
      properties:
        name:
          type: string
          maxLength: 60
          description: As other players will see it.
        code:
          type: string
          maxLength: 100
          description: An invitation's.
      required:
      - code
      - name
    NewKey:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        admin:
          type: boolean
        host:
          type: boolean
          description: It may invite members, and help or remove them.
        member:
          type: boolean
          description: It is one person, whom other members see by this name.
        devices:
          type: integer
          description: How many secrets it has.
        quota_mb:
          type:
          - integer
          - 'null'
          description: Null if it has the server's default.
        created_at:
          type: string
          format: date-time
        rotated_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When it was last given a new secret.
        secret:
          type: string
          description: 'Send it as `Authorization: Bearer SECRET`.'
      required:
      - admin
      - created_at
      - devices
      - host
      - id
      - member
      - name
      - quota_mb
      - rotated_at
      - secret
    Member:
      type: object
      properties:
        id:
          type: string
          description: That of their key.
        name:
          type: string
        host:
          type: boolean
        created_at:
          type: string
          format: date-time
      required:
      - created_at
      - host
      - id
      - name
    MemberPage:
      type: object
      properties:
        next_cursor:
          type:
          - string
          - 'null'
          description: Send it as `cursor`. Null at the end.
        items:
          type: array
          description: Oldest first.
          items:
            $ref: '#/components/schemas/Member'
      required:
      - items
      - next_cursor
    OwnName:
      type: object
      properties:
        name:
          type: string
          maxLength: 60
          description: As other players will see it.
      required:
      - name
    SignInLink:
      type: object
      properties:
        code:
          type: string
          description: For `POST /sign-in`.
        link:
          type: string
          description: It signs a browser in.
        expires_at:
          type: string
          format: date-time
      required:
      - code
      - expires_at
      - link
    TokenPage:
      type: object
      properties:
        next_cursor:
          type:
          - string
          - 'null'
          description: Send it as `cursor`. Null at the end.
        items:
          type: array
          description: Oldest first.
          items:
            $ref: '#/components/schemas/Token'
      required:
      - items
      - next_cursor
    Taking:
      type: object
      properties:
        token:
          type: string
          maxLength: 200
          description: The secret in the seat's link.
      required:
      - token
    OwnRematch:
      type: object
      properties:
        offered_by:
          type: array
          description: The sides that have asked for one.
          items:
            type: string
        game:
          type:
          - string
          - 'null'
          description: Its id, once all have.
        side:
          type: string
          description: The one that you would play.
        token:
          type:
          - string
          - 'null'
          description: For that seat, once the game is there. A key needs none.
      required:
      - game
      - offered_by
      - side
      - token
    ChallengeRequest:
      type: object
      properties:
        scenario:
          oneOf:
          - type: string
            description: '`id`, or `id@revision`.'
          - $ref: '#/components/schemas/Scenario'
        side:
          type: string
          description: Yours.
        opponent:
          type: string
          maxLength: 100
          description: A member's id or name. If absent, any member may accept.
        name:
          type: string
          maxLength: 200
        bots:
          type: object
          description: For the other sides, if there are more than two.
          additionalProperties:
            type: string
            enum:
            - scripted
            - random
            - solo
            - search
            - easy
            - normal
            - hard
        own_forces:
          type: boolean
          description: 'Default: `false`.'
        setup:
          type: boolean
          description: 'Default: `false`.'
        clock:
          $ref: '#/components/schemas/ClockRequest'
      required:
      - scenario
      - side
    ChallengePlayer:
      type: object
      properties:
        side:
          type: string
        side_name:
          type: string
        id:
          type:
          - string
          - 'null'
          description: The member's. Null for the free seat of an open game.
        name:
          type:
          - string
          - 'null'
      required:
      - id
      - name
      - side
      - side_name
    Challenge:
      type: object
      properties:
        id:
          type: string
        name:
          type:
          - string
          - 'null'
        scenario_name:
          type: string
        challenger:
          $ref: '#/components/schemas/ChallengePlayer'
        opponent:
          $ref: '#/components/schemas/ChallengePlayer'
        own_forces:
          type: boolean
        setup:
          type: boolean
        clock:
          anyOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
        created_at:
          type: string
          format: date-time
      required:
      - challenger
      - clock
      - created_at
      - id
      - name
      - opponent
      - own_forces
      - scenario_name
      - setup
    ChallengePage:
      type: object
      properties:
        next_cursor:
          type:
          - string
          - 'null'
          description: Send it as `cursor`. Null at the end.
        items:
          type: array
          description: Oldest first.
          items:
            $ref: '#/components/schemas/Challenge'
      required:
      - items
      - next_cursor
    SavedForce:
      type: object
      properties:
        force:
          description: With a `name`. It need not be legal yet.
          $ref: '#/components/schemas/Force'
        role:
          type: string
        scenario:
          type: string
          description: The one that it was made for.
        side:
          type: string
          description: Likewise.
        text:
          type: string
          description: Its YAML, with your comments. It is kept in step with `force`, from save to save.
        id:
          type: string
          description: It follows from the name and the role.
      required:
      - force
      - id
      - role
      - scenario
      - side
    SavedForcePage:
      type: object
      properties:
        next_cursor:
          type:
          - string
          - 'null'
          description: Send it as `cursor`. Null at the end.
        items:
          type: array
          items:
            $ref: '#/components/schemas/SavedForce'
      required:
      - items
      - next_cursor
    ForceToSave:
      type: object
      properties:
        force:
          description: With a `name`. It need not be legal yet.
          $ref: '#/components/schemas/Force'
        role:
          type: string
          enum:
          - mob
          - police
        scenario:
          type: string
          maxLength: 200
          description: The one that it was made for.
        side:
          type: string
          description: Likewise.
        text:
          type: string
          maxLength: 25000
          description: Its YAML, with your comments. It is kept in step with `force`, from save to save.
      required:
      - force
      - role
      - scenario
      - side
    WebhookRequest:
      type: object
      properties:
        url:
          type: string
          maxLength: 2000
          description: Where messages are posted.
        format:
          type: string
          enum:
          - standard
          - discord
          - slack
          description: If absent, `standard`, unless the URL is Discord's or Slack's.
        types:
          type: array
          minItems: 1
          maxItems: 100
          description: If absent, every type.
          items:
            type: string
            enum:
            - job.finished
            - job.failed
            - job.cancelled
            - game.turn
            - game.deadline_near
            - game.finished
            - round.paired
            - round.deadline_near
            - round.started
            - round.finished
            - result.reported
            - result.recorded
            - result.removed
            - dispute.opened
            - dispute.closed
            - tournament.finished
            - webhook.test
      required:
      - url
    Payload:
      type: object
      properties:
        type:
          type: string
        timestamp:
          type: string
          format: date-time
        data:
          type: object
          additionalProperties: {}
      required:
      - data
      - timestamp
      - type
    Attempt:
      type: object
      properties:
        message_id:
          type: string
          description: It was sent as `webhook-id`.
        at:
          type: string
          format: date-time
        outcome:
          type: string
          enum:
          - delivered
          - will_retry
          - given_up
        status:
          type:
          - integer
          - 'null'
          description: The receiver's HTTP status. Null if it gave none.
        error:
          type:
          - string
          - 'null'
          description: Why it failed.
        milliseconds:
          type: integer
        message:
          description: In the standard format.
          $ref: '#/components/schemas/Payload'
      required:
      - at
      - error
      - message
      - message_id
      - milliseconds
      - outcome
      - status
    NewWebhook:
      type: object
      properties:
        id:
          type: string
        url:
          type: string
        format:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - standard
          - discord
          - slack
        types:
          type:
          - array
          - 'null'
          description: Null for every type.
          items:
            type: string
        status:
          type: string
          description: '`suspended` once its key is rotated, and `disabled` once its receiver is gone.'
        waiting:
          type: integer
          description: Messages that it has still to deliver.
        delivered:
          type: integer
        dropped:
          type: integer
          description: Messages that it has given up.
        next_attempt_at:
          type:
          - string
          - 'null'
          format: date-time
        last_attempt:
          anyOf:
          - $ref: '#/components/schemas/Attempt'
          - type: 'null'
        created_at:
          type: string
          format: date-time
        secret:
          type: string
          description: It signs each message, and is shown only this once.
      required:
      - created_at
      - delivered
      - dropped
      - format
      - id
      - last_attempt
      - next_attempt_at
      - secret
      - status
      - types
      - url
      - waiting
    Webhook:
      type: object
      properties:
        id:
          type: string
        url:
          type: string
        format:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - standard
          - discord
          - slack
        types:
          type:
          - array
          - 'null'
          description: Null for every type.
          items:
            type: string
        status:
          type: string
          description: '`suspended` once its key is rotated, and `disabled` once its receiver is gone.'
        waiting:
          type: integer
          description: Messages that it has still to deliver.
        delivered:
          type: integer
        dropped:
          type: integer
          description: Messages that it has given up.
        next_attempt_at:
          type:
          - string
          - 'null'
          format: date-time
        last_attempt:
          anyOf:
          - $ref: '#/components/schemas/Attempt'
          - type: 'null'
        created_at:
          type: string
          format: date-time
      required:
      - created_at
      - delivered
      - dropped
      - format
      - id
      - last_attempt
      - next_attempt_at
      - status
      - types
      - url
      - waiting
    WebhookPage:
      type: object
      properties:
        next_cursor:
          type:
          - string
          - 'null'
          description: Send it as `cursor`. Null at the end.
        items:
          type: array
          description: Oldest first.
          items:
            $ref: '#/components/schemas/Webhook'
      required:
      - items
      - next_cursor
    AttemptPage:
      type: object
      properties:
        next_cursor:
          type:
          - string
          - 'null'
          description: Send it as `cursor`. Null at the end.
        items:
          type: array
          description: The last 100, newest first.
          items:
            $ref: '#/components/schemas/Attempt'
      required:
      - items
      - next_cursor
    QueuedTest:
      type: object
      properties:
        message_id:
          type: string
          description: Look for it in the webhook's attempts.
      required:
      - message_id
    TournamentClock:
      type: object
      properties:
        seconds:
          type: integer
          minimum: 0
          maximum: 31622400
          description: For each player-turn. 0 is no limit.
        on_expiry:
          type: string
          enum:
          - pass
          - bot
          - forfeit
          description: 'Default: `forfeit`.'
      required:
      - seconds
    Scoring:
      type: object
      properties:
        win:
          type: number
          description: 'Default: `1.0`.'
        draw:
          type: number
          description: If absent, half-way between a win and a loss.
        loss:
          type: number
          description: 'A loss by forfeit scores nothing. Default: `0.0`.'
        bye:
          type: number
          description: If absent, as a win; in a round robin, nothing.
    OwnForces:
      type: object
      properties:
        seconds:
          type: integer
          minimum: 0
          maximum: 31622400
          description: 'How long a round that has been paired waits for forces. Default: `86400`.'
        default:
          type: object
          description: A package, by side or role. If absent, the scenario's force.
          additionalProperties:
            type: string
        audit:
          type: boolean
          description: Whether to audit each scenario that is not the library's. True if absent.
    NewEntrant:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        email:
          type: string
          maxLength: 200
          description: For the mail merge. Only the organiser sees it.
        rating:
          type: integer
          minimum: 0
          maximum: 1000000
          description: The higher, the better the seed.
        bot:
          type: string
          enum:
          - scripted
          - random
          - solo
          - search
          - easy
          - normal
          - hard
          description: If absent, and with no doctrine, the entrant is a person.
        doctrine:
          description: The scripted bot plays by it.
          $ref: '#/components/schemas/Doctrine'
        doctrines:
          type: object
          description: By side or role, on top of `doctrine`.
          additionalProperties:
            $ref: '#/components/schemas/Doctrine'
        absent:
          type: array
          minItems: 0
          maxItems: 255
          description: The rounds that the entrant will miss.
          items:
            type: integer
            minimum: 1
            maximum: 255
        forces:
          type: object
          description: By side or role, for every round that has it.
          additionalProperties:
            $ref: '#/components/schemas/Force'
      required:
      - name
    NewTournament:
      type: object
      properties:
        tiebreaks:
          type: array
          minItems: 0
          maxItems: 20
          description: 'In order. If absent: grades, buchholz, sonneborn_berger, head_to_head.'
          items:
            type: string
            enum:
            - grades
            - buchholz
            - sonneborn_berger
            - head_to_head
            - buchholz_cut_1
            - wins
        unplayed:
          type: string
          enum:
          - fide
          - own_points
          - as_played
          description: How byes and forfeits count in tie-breaks.
        clock:
          description: Of games online. If absent, two days and then a forfeit.
          $ref: '#/components/schemas/TournamentClock'
        setup:
          type: boolean
          description: Whether games online begin with the players setting up.
        name:
          type: string
          maxLength: 200
        description:
          type: string
          maxLength: 20000
        rounds:
          type: integer
          minimum: 1
          maximum: 255
          description: Of a Swiss. If absent, enough to leave one winner.
        advance:
          type: string
          enum:
          - automatic
          - manual
          description: '`automatic`, if absent.'
        review_pairings:
          type: boolean
          description: Whether officials see each round's pairings before others do.
        published:
          type: boolean
          description: Whether anyone may read it, without a key.
        sign_up:
          type: boolean
          description: Whether the server's members may read it, and enter until it starts.
        rematches:
          type: boolean
          description: Whether a Swiss may repeat a pairing when it must. True, if absent.
        dispute_seconds:
          type: integer
          minimum: 0
          maximum: 31622400
          description: How long a round stays open after its last result.
        no_shows:
          type: integer
          minimum: 0
          maximum: 255
          description: Withdraw whoever misses this many. 0 is never.
        format:
          type: integer
          minimum: 1
          maximum: 1000000
          description: 'The document''s version. Default: `1`.'
        system:
          type: string
          enum:
          - swiss
          - round_robin
          - knockout
          description: 'Default: `swiss`.'
        scenarios:
          type: array
          minItems: 1
          maxItems: 32
          description: One for each round. If there are fewer, they come round again.
          items:
            oneOf:
            - type: string
              description: '`id`, or `id@revision`.'
            - $ref: '#/components/schemas/Scenario'
        seed:
          type: string
          maxLength: 900
          description: For drawing lots, and for the dice of games between bots.
        seeding:
          type: string
          enum:
          - listed
          - lot
          description: Among equal ratings. `listed`, if absent.
        cycles:
          type: integer
          minimum: 1
          maximum: 8
          description: How often all meet in a round robin.
        games_per_match:
          type: integer
          minimum: 1
          maximum: 2
          description: '2, if absent: one on each side.'
        venue:
          type: string
          enum:
          - online
          - table
          description: Where people play. `online`, if absent.
        scoring:
          $ref: '#/components/schemas/Scoring'
        forces:
          description: If present, entrants bring their own.
          $ref: '#/components/schemas/OwnForces'
        entrants:
          type: array
          minItems: 0
          maxItems: 1024
          items:
            description: A name by itself is a person.
            anyOf:
            - $ref: '#/components/schemas/NewEntrant'
            - type: string
        forbidden:
          type: array
          minItems: 0
          maxItems: 5000
          description: Pairs never to meet.
          items:
            type: array
            minItems: 2
            maxItems: 2
            items:
              type: string
              maxLength: 100
      required:
      - name
      - scenarios
    BilledSide:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        role:
          type: string
        points:
          type: integer
          description: The limit for an entrant's own force.
      required:
      - id
      - name
      - points
      - role
    BilledScenario:
      type: object
      properties:
        id:
          type:
          - string
          - 'null'
          description: Null if it was given whole.
        name:
          type: string
        sides:
          type: array
          items:
            $ref: '#/components/schemas/BilledSide'
      required:
      - id
      - name
      - sides
    FixedPair:
      type: object
      properties:
        first:
          type: string
          description: A name. It has the scenario's first side in the first game.
        second:
          type:
          - string
          - 'null'
          description: A bye has none.
        first_id:
          type: string
        second_id:
          type:
          - string
          - 'null'
        round:
          type: integer
      required:
      - first
      - first_id
      - round
      - second
      - second_id
    ScenarioAudit:
      type: object
      properties:
        scenario:
          type: integer
          description: Its index in `scenarios`.
        name:
          type: string
        status:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - pending
          - sound
          - not_sound
          - inconclusive
          - failed
        job:
          type:
          - string
          - 'null'
          description: Until it expires, it has the whole result and a report.
        warnings:
          type: array
          description: What each finding says, or else each doubt.
          items:
            type: string
      required:
      - job
      - name
      - scenario
      - status
      - warnings
    Waiting:
      type: object
      properties:
        code:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - start
          - review
          - forces
          - games
          - dispute
          - objections
          - organiser
          - no_pairing
          - paused
        message:
          type: string
        until:
          type:
          - string
          - 'null'
          format: date-time
          description: When it will go on regardless.
      required:
      - code
      - message
      - until
    Referee:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
      required:
      - id
      - name
    Actor:
      type: object
      properties:
        role:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - organiser
          - referee
          - entrant
          - public
          - server
        id:
          type:
          - string
          - 'null'
          description: Of an entrant or a referee.
        name:
          type:
          - string
          - 'null'
      required:
      - name
      - role
    Invitation:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        kind:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - person
          - bot
          - doctrine
        bot:
          type:
          - string
          - 'null'
        rating:
          type:
          - integer
          - 'null'
        from_round:
          type: integer
        absent:
          type: array
          items:
            type: integer
        withdrawn:
          type: boolean
        checked_in:
          type: boolean
        missed_check_in:
          type: boolean
          description: Withdrawn, for not checking in.
        email:
          type:
          - string
          - 'null'
          description: For the organiser and the entrant.
        doctrine:
          description: For those two, and for all at the end.
          $ref: '#/components/schemas/Doctrine'
        doctrines:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Doctrine'
        access:
          description: How its token stands.
          anyOf:
          - $ref: '#/components/schemas/Token'
          - type: 'null'
        token:
          type:
          - string
          - 'null'
          description: Shown only now. A plain bot has none.
        link:
          type:
          - string
          - 'null'
          description: To the web pages, with the token in it.
      required:
      - absent
      - bot
      - checked_in
      - from_round
      - id
      - kind
      - link
      - missed_check_in
      - name
      - rating
      - token
      - withdrawn
    CreatedTournament:
      type: object
      properties:
        name:
          type: string
        description:
          type:
          - string
          - 'null'
        system:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - swiss
          - round_robin
          - knockout
        rounds:
          type:
          - integer
          - 'null'
          description: Settled at the start.
        cycles:
          type: integer
        scenarios:
          type: array
          items:
            $ref: '#/components/schemas/BilledScenario'
        seeding:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - listed
          - lot
        games_per_match:
          type: integer
        venue:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - online
          - table
        advance:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - automatic
          - manual
        published:
          type: boolean
        rematches:
          type: boolean
        dispute_seconds:
          type: integer
        no_shows:
          type: integer
        setup:
          type: boolean
        clock:
          $ref: '#/components/schemas/TournamentClock'
        forces:
          description: Null if they are fixed.
          anyOf:
          - $ref: '#/components/schemas/OwnForces'
          - type: 'null'
        scoring:
          $ref: '#/components/schemas/Scoring'
        tiebreaks:
          type: array
          items:
            type: string
            description: 'An open set: be ready for values that you do not know.'
            examples:
            - grades
            - buchholz
            - sonneborn_berger
            - head_to_head
            - buchholz_cut_1
            - wins
        unplayed:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - fide
          - own_points
          - as_played
        forbidden:
          type: array
          description: For officials.
          items:
            type: array
            items:
              type: string
        manual_pairings:
          type: array
          description: 'For officials: of rounds not yet started.'
          items:
            $ref: '#/components/schemas/FixedPair'
        audits:
          type: array
          description: For the organiser, if any scenario is audited.
          items:
            $ref: '#/components/schemas/ScenarioAudit'
        seed:
          type:
          - string
          - 'null'
          description: Only the organiser's until the end.
        review_pairings:
          type: boolean
        sign_up:
          type: boolean
        status:
          type: string
          enum:
          - open
          - running
          - finished
        step:
          type: string
          description: It changes with the round, its status and its pairings.
        paused:
          type: boolean
          description: An official has stopped all its clocks.
        self_check_in:
          type: boolean
          description: Whether entrants may check themselves in now.
        waiting_for:
          description: Null at the end.
          anyOf:
          - $ref: '#/components/schemas/Waiting'
          - type: 'null'
        round:
          type: integer
          description: The latest to be paired; 0 before the start.
        entrants:
          type: integer
          description: How many, counting those who have withdrawn.
        withdrawn:
          type: integer
          description: How many of them have.
        referees:
          type: array
          items:
            $ref: '#/components/schemas/Referee'
        disputes:
          type: array
          description: The games that are in dispute.
          items:
            type: string
        you:
          $ref: '#/components/schemas/Actor'
        created_at:
          type: string
          format: date-time
        started_at:
          type:
          - string
          - 'null'
          format: date-time
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
        id:
          type: string
        version:
          type: integer
          description: It rises with every change to any part of it.
        warnings:
          type: array
          description: Of entrants who may be one person.
          items:
            $ref: '#/components/schemas/Fault'
        invitations:
          type: array
          description: For the entrants that came with it.
          items:
            $ref: '#/components/schemas/Invitation'
      required:
      - advance
      - clock
      - created_at
      - cycles
      - description
      - dispute_seconds
      - disputes
      - entrants
      - finished_at
      - forces
      - games_per_match
      - id
      - invitations
      - name
      - no_shows
      - paused
      - published
      - referees
      - rematches
      - review_pairings
      - round
      - rounds
      - scenarios
      - scoring
      - seed
      - seeding
      - self_check_in
      - setup
      - sign_up
      - started_at
      - status
      - step
      - system
      - tiebreaks
      - unplayed
      - venue
      - version
      - waiting_for
      - withdrawn
      - you
    Tournament:
      type: object
      properties:
        name:
          type: string
        description:
          type:
          - string
          - 'null'
        system:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - swiss
          - round_robin
          - knockout
        rounds:
          type:
          - integer
          - 'null'
          description: Settled at the start.
        cycles:
          type: integer
        scenarios:
          type: array
          items:
            $ref: '#/components/schemas/BilledScenario'
        seeding:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - listed
          - lot
        games_per_match:
          type: integer
        venue:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - online
          - table
        advance:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - automatic
          - manual
        published:
          type: boolean
        rematches:
          type: boolean
        dispute_seconds:
          type: integer
        no_shows:
          type: integer
        setup:
          type: boolean
        clock:
          $ref: '#/components/schemas/TournamentClock'
        forces:
          description: Null if they are fixed.
          anyOf:
          - $ref: '#/components/schemas/OwnForces'
          - type: 'null'
        scoring:
          $ref: '#/components/schemas/Scoring'
        tiebreaks:
          type: array
          items:
            type: string
            description: 'An open set: be ready for values that you do not know.'
            examples:
            - grades
            - buchholz
            - sonneborn_berger
            - head_to_head
            - buchholz_cut_1
            - wins
        unplayed:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - fide
          - own_points
          - as_played
        forbidden:
          type: array
          description: For officials.
          items:
            type: array
            items:
              type: string
        manual_pairings:
          type: array
          description: 'For officials: of rounds not yet started.'
          items:
            $ref: '#/components/schemas/FixedPair'
        audits:
          type: array
          description: For the organiser, if any scenario is audited.
          items:
            $ref: '#/components/schemas/ScenarioAudit'
        seed:
          type:
          - string
          - 'null'
          description: Only the organiser's until the end.
        review_pairings:
          type: boolean
        sign_up:
          type: boolean
        status:
          type: string
          enum:
          - open
          - running
          - finished
        step:
          type: string
          description: It changes with the round, its status and its pairings.
        paused:
          type: boolean
          description: An official has stopped all its clocks.
        self_check_in:
          type: boolean
          description: Whether entrants may check themselves in now.
        waiting_for:
          description: Null at the end.
          anyOf:
          - $ref: '#/components/schemas/Waiting'
          - type: 'null'
        round:
          type: integer
          description: The latest to be paired; 0 before the start.
        entrants:
          type: integer
          description: How many, counting those who have withdrawn.
        withdrawn:
          type: integer
          description: How many of them have.
        referees:
          type: array
          items:
            $ref: '#/components/schemas/Referee'
        disputes:
          type: array
          description: The games that are in dispute.
          items:
            type: string
        you:
          $ref: '#/components/schemas/Actor'
        created_at:
          type: string
          format: date-time
        started_at:
          type:
          - string
          - 'null'
          format: date-time
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
        id:
          type: string
        version:
          type: integer
          description: It rises with every change to any part of it.
      required:
      - advance
      - clock
      - created_at
      - cycles
      - description
      - dispute_seconds
      - disputes
      - entrants
      - finished_at
      - forces
      - games_per_match
      - id
      - name
      - no_shows
      - paused
      - published
      - referees
      - rematches
      - review_pairings
      - round
      - rounds
      - scenarios
      - scoring
      - seed
      - seeding
      - self_check_in
      - setup
      - sign_up
      - started_at
      - status
      - step
      - system
      - tiebreaks
      - unplayed
      - venue
      - version
      - waiting_for
      - withdrawn
      - you
    TournamentPage:
      type: object
      properties:
        next_cursor:
          type:
          - string
          - 'null'
          description: Send it as `cursor`. Null at the end.
        items:
          type: array
          description: Newest first.
          items:
            $ref: '#/components/schemas/Tournament'
      required:
      - items
      - next_cursor
    TournamentChange:
      type: object
      properties:
        tiebreaks:
          type: array
          minItems: 0
          maxItems: 20
          description: 'In order. If absent: grades, buchholz, sonneborn_berger, head_to_head.'
          items:
            type: string
            enum:
            - grades
            - buchholz
            - sonneborn_berger
            - head_to_head
            - buchholz_cut_1
            - wins
        unplayed:
          type: string
          enum:
          - fide
          - own_points
          - as_played
          description: How byes and forfeits count in tie-breaks.
        clock:
          description: Of games online. If absent, two days and then a forfeit.
          $ref: '#/components/schemas/TournamentClock'
        setup:
          type: boolean
          description: Whether games online begin with the players setting up.
        name:
          type: string
          maxLength: 200
        description:
          type: string
          maxLength: 20000
        rounds:
          type: integer
          minimum: 1
          maximum: 255
          description: Of a Swiss. If absent, enough to leave one winner.
        advance:
          type: string
          enum:
          - automatic
          - manual
          description: '`automatic`, if absent.'
        review_pairings:
          type: boolean
          description: Whether officials see each round's pairings before others do.
        published:
          type: boolean
          description: Whether anyone may read it, without a key.
        sign_up:
          type: boolean
          description: Whether the server's members may read it, and enter until it starts.
        rematches:
          type: boolean
          description: Whether a Swiss may repeat a pairing when it must. True, if absent.
        dispute_seconds:
          type: integer
          minimum: 0
          maximum: 31622400
          description: How long a round stays open after its last result.
        no_shows:
          type: integer
          minimum: 0
          maximum: 255
          description: Withdraw whoever misses this many. 0 is never.
        clear:
          type: array
          minItems: 0
          maxItems: 1
          description: What to remove, unless given.
          items:
            type: string
            enum:
            - description
    ChangedTournament:
      type: object
      properties:
        name:
          type: string
        description:
          type:
          - string
          - 'null'
        system:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - swiss
          - round_robin
          - knockout
        rounds:
          type:
          - integer
          - 'null'
          description: Settled at the start.
        cycles:
          type: integer
        scenarios:
          type: array
          items:
            $ref: '#/components/schemas/BilledScenario'
        seeding:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - listed
          - lot
        games_per_match:
          type: integer
        venue:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - online
          - table
        advance:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - automatic
          - manual
        published:
          type: boolean
        rematches:
          type: boolean
        dispute_seconds:
          type: integer
        no_shows:
          type: integer
        setup:
          type: boolean
        clock:
          $ref: '#/components/schemas/TournamentClock'
        forces:
          description: Null if they are fixed.
          anyOf:
          - $ref: '#/components/schemas/OwnForces'
          - type: 'null'
        scoring:
          $ref: '#/components/schemas/Scoring'
        tiebreaks:
          type: array
          items:
            type: string
            description: 'An open set: be ready for values that you do not know.'
            examples:
            - grades
            - buchholz
            - sonneborn_berger
            - head_to_head
            - buchholz_cut_1
            - wins
        unplayed:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - fide
          - own_points
          - as_played
        forbidden:
          type: array
          description: For officials.
          items:
            type: array
            items:
              type: string
        manual_pairings:
          type: array
          description: 'For officials: of rounds not yet started.'
          items:
            $ref: '#/components/schemas/FixedPair'
        audits:
          type: array
          description: For the organiser, if any scenario is audited.
          items:
            $ref: '#/components/schemas/ScenarioAudit'
        seed:
          type:
          - string
          - 'null'
          description: Only the organiser's until the end.
        review_pairings:
          type: boolean
        sign_up:
          type: boolean
        status:
          type: string
          enum:
          - open
          - running
          - finished
        step:
          type: string
          description: It changes with the round, its status and its pairings.
        paused:
          type: boolean
          description: An official has stopped all its clocks.
        self_check_in:
          type: boolean
          description: Whether entrants may check themselves in now.
        waiting_for:
          description: Null at the end.
          anyOf:
          - $ref: '#/components/schemas/Waiting'
          - type: 'null'
        round:
          type: integer
          description: The latest to be paired; 0 before the start.
        entrants:
          type: integer
          description: How many, counting those who have withdrawn.
        withdrawn:
          type: integer
          description: How many of them have.
        referees:
          type: array
          items:
            $ref: '#/components/schemas/Referee'
        disputes:
          type: array
          description: The games that are in dispute.
          items:
            type: string
        you:
          $ref: '#/components/schemas/Actor'
        created_at:
          type: string
          format: date-time
        started_at:
          type:
          - string
          - 'null'
          format: date-time
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
        id:
          type: string
        version:
          type: integer
          description: It rises with every change to any part of it.
        warnings:
          type: array
          description: 'After a change: what it led to that may not be meant.'
          items:
            $ref: '#/components/schemas/Fault'
      required:
      - advance
      - clock
      - created_at
      - cycles
      - description
      - dispute_seconds
      - disputes
      - entrants
      - finished_at
      - forces
      - games_per_match
      - id
      - name
      - no_shows
      - paused
      - published
      - referees
      - rematches
      - review_pairings
      - round
      - rounds
      - scenarios
      - scoring
      - seed
      - seeding
      - self_check_in
      - setup
      - sign_up
      - started_at
      - status
      - step
      - system
      - tiebreaks
      - unplayed
      - venue
      - version
      - waiting_for
      - warnings
      - withdrawn
      - you
    Step:
      type: object
      properties:
        step:
          type: string
          maxLength: 200
          description: The tournament's `step` as you saw it. If that has passed, it is a 409.
    Reason:
      type: object
      properties:
        reason:
          type: string
          maxLength: 2000
      required:
      - reason
    RoundClock:
      type: object
      properties:
        minutes:
          type: integer
          description: The round's length.
        ends_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Null while the tournament is paused.
        seconds_left:
          type:
          - integer
          - 'null'
          description: Only while it is paused.
      required:
      - ends_at
      - minutes
      - seconds_left
    TournamentResult:
      type: object
      properties:
        winner:
          type:
          - string
          - 'null'
          description: A side. Null if nobody won.
        winner_name:
          type:
          - string
          - 'null'
        grade:
          type: string
          enum:
          - draw
          - marginal
          - substantial
          - decisive
        vp:
          type: object
          description: By side, if they are known.
          additionalProperties:
            type: integer
        no_shows:
          type: array
          description: The sides that forfeited without playing.
          items:
            type: string
        source:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - played
          - record
          - report
          - correction
          - withdrawal
        text:
          type: string
      required:
      - grade
      - no_shows
      - source
      - text
      - vp
      - winner
      - winner_name
    PendingReport:
      type: object
      properties:
        by:
          type: string
        by_id:
          type: string
        result:
          $ref: '#/components/schemas/TournamentResult'
      required:
      - by
      - by_id
      - result
    Dispute:
      type: object
      properties:
        reason:
          type:
          - string
          - 'null'
          description: For officials and the two entrants.
        by:
          description: Who opened it, if that is known. For the same readers.
          anyOf:
          - $ref: '#/components/schemas/Actor'
          - type: 'null'
        opened_at:
          type: string
          format: date-time
      required:
      - by
      - opened_at
      - reason
    RePairOffer:
      type: object
      properties:
        round:
          type: integer
        possible:
          type: boolean
        differs:
          type:
          - boolean
          - 'null'
          description: Whether the pairings would change. Null if it is impossible.
        message:
          type: string
      required:
      - differs
      - message
      - possible
      - round
    TournamentGame:
      type: object
      properties:
        id:
          type: string
          description: ROUND-TABLE-GAME.
        round:
          type: integer
        table:
          type: integer
        status:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - scheduled
          - playing
          - finished
          - abandoned
        paused:
          type: boolean
          description: By itself, or with the whole tournament.
        venue:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - bots
          - online
          - table
        seats:
          type: object
          description: Entrants' names, by side.
          additionalProperties:
            type: string
        seat_ids:
          type: object
          additionalProperties:
            type: string
        game:
          type:
          - string
          - 'null'
          description: Its id under /games, if it is online.
        has_record:
          type: boolean
        result:
          anyOf:
          - $ref: '#/components/schemas/TournamentResult'
          - type: 'null'
        reports:
          type: array
          description: Entrants' reports that are not yet agreed.
          items:
            $ref: '#/components/schemas/PendingReport'
        dispute:
          anyOf:
          - $ref: '#/components/schemas/Dispute'
          - type: 'null'
        can_dispute:
          type: boolean
          description: Whether you may open a dispute now.
        warnings:
          type: array
          description: 'After a change: what it led to that may not be meant.'
          items:
            $ref: '#/components/schemas/Fault'
        re_pair:
          description: 'After a correction: of the next round, if it is paired.'
          anyOf:
          - $ref: '#/components/schemas/RePairOffer'
          - type: 'null'
      required:
      - can_dispute
      - dispute
      - game
      - has_record
      - id
      - paused
      - reports
      - result
      - round
      - seat_ids
      - seats
      - status
      - table
      - venue
    MatchResult:
      type: object
      properties:
        score:
          type: array
          description: The match points of the first and the second.
          items:
            type: number
        outcome:
          type: string
          enum:
          - played
          - forfeit
          - bye
        winner:
          type:
          - string
          - 'null'
          description: A name.
        grades:
          type: integer
          description: The winner's lead.
        decided_by:
          type:
          - string
          - 'null'
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - grades
          - vp
          - seed
          - forfeit
          - bye
        text:
          type: string
      required:
      - decided_by
      - grades
      - outcome
      - score
      - text
      - winner
    Pairing:
      type: object
      properties:
        first:
          type: string
          description: A name. It has the scenario's first side in the first game.
        second:
          type:
          - string
          - 'null'
          description: A bye has none.
        first_id:
          type: string
        second_id:
          type:
          - string
          - 'null'
        table:
          type: integer
        slot:
          type:
          - integer
          - 'null'
          description: In a knockout, from 0. Its winner goes to `slot // 2`.
        manual:
          type: boolean
        games:
          type: array
          items:
            $ref: '#/components/schemas/TournamentGame'
        result:
          anyOf:
          - $ref: '#/components/schemas/MatchResult'
          - type: 'null'
      required:
      - first
      - first_id
      - games
      - manual
      - result
      - second
      - second_id
      - slot
      - table
    Round:
      type: object
      properties:
        round:
          type: integer
        status:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - review
          - awaiting_forces
          - playing
          - finished
        scenario:
          $ref: '#/components/schemas/BilledScenario'
        notes:
          type: array
          description: Of a rematch, say, that could not be avoided.
          items:
            type: string
        forces_due:
          type:
          - string
          - 'null'
          format: date-time
        clock:
          description: If an official has set one.
          anyOf:
          - $ref: '#/components/schemas/RoundClock'
          - type: 'null'
        started_at:
          type:
          - string
          - 'null'
          format: date-time
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
        pairings:
          type: array
          description: In review, only officials are given any.
          items:
            $ref: '#/components/schemas/Pairing'
        can_re_pair:
          type: boolean
          description: Whether you may have it paired again.
      required:
      - can_re_pair
      - clock
      - finished_at
      - forces_due
      - notes
      - pairings
      - round
      - scenario
      - started_at
      - status
    RoundPage:
      type: object
      properties:
        next_cursor:
          type:
          - string
          - 'null'
          description: Send it as `cursor`. Null at the end.
        items:
          type: array
          description: Those that have been paired.
          items:
            $ref: '#/components/schemas/Round'
      required:
      - items
      - next_cursor
    EnteredForce:
      type: object
      properties:
        entrant:
          type: string
        entrant_id:
          type: string
        round:
          type: integer
        side:
          type: string
        submitted:
          type: boolean
        sealed:
          type: boolean
          description: A force that the round did not field stays so.
        force:
          description: Null if it is sealed, or is the scenario's own.
          anyOf:
          - $ref: '#/components/schemas/Force'
          - type: 'null'
      required:
      - entrant
      - entrant_id
      - force
      - round
      - sealed
      - side
      - submitted
    EnteredForcePage:
      type: object
      properties:
        next_cursor:
          type:
          - string
          - 'null'
          description: Send it as `cursor`. Null at the end.
        items:
          type: array
          items:
            $ref: '#/components/schemas/EnteredForce'
      required:
      - items
      - next_cursor
    Tiebreaks:
      type: object
      properties:
        grades:
          type: number
          description: Victory grades won, less those lost.
        buchholz:
          type: number
          description: The sum of the opponents' points.
        sonneborn_berger:
          type: number
          description: The points of those beaten, and half for a draw.
        head_to_head:
          type: number
          description: Points against those who were still level.
        buchholz_cut_1:
          type: number
          description: Buchholz, less its lowest term.
        wins:
          type: number
          description: Matches won by play.
      required:
      - buchholz
      - buchholz_cut_1
      - grades
      - head_to_head
      - sonneborn_berger
      - wins
    PlacingMatch:
      type: object
      properties:
        round:
          type:
          - integer
          - 'null'
        opponent:
          type:
          - string
          - 'null'
          description: Null for a bye.
        outcome:
          type: string
          enum:
          - played
          - forfeit
          - bye
        points:
          type: number
        grades:
          type: integer
      required:
      - grades
      - opponent
      - outcome
      - points
      - round
    Placing:
      type: object
      properties:
        rank:
          type: integer
          description: Shared by those who are level on everything.
        name:
          type: string
        points:
          type: number
        tiebreaks:
          $ref: '#/components/schemas/Tiebreaks'
        won:
          type: integer
        drawn:
          type: integer
        lost:
          type: integer
        byes:
          type: integer
        placing:
          type: string
          description: Why the entrant is not one place higher.
        working:
          type: object
          description: The sum for `points` and each tie-break; `reached` in words.
          additionalProperties:
            type: string
        matches:
          type: array
          items:
            $ref: '#/components/schemas/PlacingMatch'
        left_out:
          type: boolean
          description: Left a round robin so early that the matches count for nobody else.
        reached:
          type: integer
          description: In a knockout, the round reached. The winner's is the one after the final.
        id:
          type: string
          description: In a tournament, the entrant's.
        withdrawn:
          type: boolean
          description: In a tournament.
      required:
      - byes
      - drawn
      - left_out
      - lost
      - matches
      - name
      - placing
      - points
      - rank
      - tiebreaks
      - won
      - working
    Unplayed:
      type: object
      properties:
        rule:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - fide
          - own_points
          - as_played
        text:
          type: string
      required:
      - rule
      - text
    Cause:
      type: object
      properties:
        code:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - deviation
          - unfinished
          - no_players
          - no_round
          - copy
          - two_matches
        message:
          type: string
        order:
          type: integer
          description: Its index in the record.
        line:
          type: integer
          description: In the file or the score sheet, from 1.
      required:
      - code
      - message
    LeftOut:
      type: object
      properties:
        file:
          type: string
          description: Its path; in a request, the record's `name`, or `record 3` for the third.
        doubts:
          type: array
          items:
            $ref: '#/components/schemas/Cause'
        remedy:
          type: string
          description: What to do.
        acceptable:
          type: boolean
          description: Whether accepting it would lift these doubts.
      required:
      - acceptable
      - doubts
      - file
      - remedy
    CountedGame:
      type: object
      properties:
        file:
          type: string
          description: Its path; in a request, the record's `name`, or `record 3` for the third.
        round:
          type:
          - integer
          - 'null'
        players:
          type: object
          description: By side.
          additionalProperties:
            type: string
        winner:
          type:
          - string
          - 'null'
          description: A side; null for a draw.
        grade:
          type: string
        accepted:
          type: string
          description: The reason for which it counts despite its warnings.
      required:
      - file
      - grade
      - players
      - round
      - winner
    PassedOver:
      type: object
      properties:
        file:
          type: string
          description: Its path; in a request, the record's `name`, or `record 3` for the third.
        message:
          type: string
      required:
      - file
      - message
    Standings:
      type: object
      properties:
        next_cursor:
          type:
          - string
          - 'null'
          description: Send it as `cursor`. Null at the end.
        items:
          type: array
          description: All of them, from the top.
          items:
            $ref: '#/components/schemas/Placing'
        tiebreaks:
          type: array
          description: Those that count, in order.
          items:
            type: string
            description: 'An open set: be ready for values that you do not know.'
            examples:
            - grades
            - buchholz
            - sonneborn_berger
            - head_to_head
            - buchholz_cut_1
            - wins
        unplayed:
          description: How byes and forfeits count in them.
          $ref: '#/components/schemas/Unplayed'
        warnings:
          type: array
          description: They keep nothing from counting.
          items:
            $ref: '#/components/schemas/Fault'
        provisional:
          type: boolean
          description: From records, whether anything is left out.
        left_out:
          type: array
          description: From records, what needs a person.
          items:
            $ref: '#/components/schemas/LeftOut'
        games:
          type: array
          description: From records, those that count.
          items:
            $ref: '#/components/schemas/CountedGame'
        passed_over:
          type: array
          description: From a folder, its other files.
          items:
            $ref: '#/components/schemas/PassedOver'
        round:
          type: integer
          description: In a tournament, the latest to have started.
        final:
          type: boolean
          description: In a tournament, whether it is finished.
        winners:
          type: array
          description: In a tournament, who won it. Empty until the end, or if nobody did.
          items:
            type: string
      required:
      - items
      - next_cursor
      - tiebreaks
      - unplayed
    ResultElsewhere:
      type: object
      properties:
        round:
          type: integer
          minimum: 1
          maximum: 9999
        first:
          type: string
          maxLength: 100
        second:
          type: string
          maxLength: 100
          description: A bye has none.
        score:
          type: array
          description: What each scored, such as [1, 0] or [0.5, 0.5].
          items:
            type: number
        outcome:
          type: string
          enum:
          - played
          - forfeit
          - bye
        grade:
          type:
          - string
          - integer
          description: 'The winner''s: its name, or a number of grades.'
      required:
      - first
    Adjustment:
      type: object
      properties:
        entrant:
          type: string
          maxLength: 100
        points:
          type: number
        reason:
          type: string
          maxLength: 500
      required:
      - entrant
      - points
      - reason
    UndecidedMatch:
      type: object
      properties:
        round:
          type: integer
          minimum: 1
          maximum: 9999
        first:
          type: string
          maxLength: 100
        second:
          type: string
          maxLength: 100
      required:
      - first
      - round
      - second
    Results:
      type: object
      properties:
        tiebreaks:
          type: array
          minItems: 0
          maxItems: 20
          description: 'In order. If absent: grades, buchholz, sonneborn_berger, head_to_head.'
          items:
            type: string
            enum:
            - grades
            - buchholz
            - sonneborn_berger
            - head_to_head
            - buchholz_cut_1
            - wins
        unplayed:
          type: string
          enum:
          - fide
          - own_points
          - as_played
          description: How byes and forfeits count in tie-breaks.
        system:
          type: string
          enum:
          - swiss
          - round_robin
          - knockout
          description: How the event was paired. `swiss`, if absent.
        format:
          type: integer
          minimum: 1
          maximum: 1000000
          description: 'The document''s version. Default: `1`.'
        name:
          type: string
          maxLength: 200
        results:
          type: array
          minItems: 0
          maxItems: 50000
          items:
            $ref: '#/components/schemas/ResultElsewhere'
        scoring:
          description: If absent, each score is itself the points.
          $ref: '#/components/schemas/Scoring'
        entrants:
          type: array
          minItems: 0
          maxItems: 50000
          description: To rank those who have no result too.
          items:
            type: string
            maxLength: 100
        adjustments:
          type: array
          minItems: 0
          maxItems: 1024
          items:
            $ref: '#/components/schemas/Adjustment'
        cycles:
          type: integer
          minimum: 1
          maximum: 8
          description: How often all meet in a round robin.
        withdrawn:
          type: array
          minItems: 0
          maxItems: 50000
          description: Those who left the event.
          items:
            type: string
            maxLength: 100
        undecided:
          type: array
          minItems: 0
          maxItems: 1024
          description: Matches that are paired, with no result.
          items:
            $ref: '#/components/schemas/UndecidedMatch'
      required:
      - results
    LogEntry:
      type: object
      properties:
        entrant:
          type: string
          description: An id.
        round:
          type: integer
        game:
          type: string
        changes:
          type: object
          description: The new settings.
          additionalProperties: {}
        accepted:
          type: array
          description: A record's warnings. For those who see the reason.
          items:
            $ref: '#/components/schemas/Fault'
        n:
          type: integer
        by:
          $ref: '#/components/schemas/Actor'
        type:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - entered
          - paired
          - withdrawn
          - result
          - dispute
          - correction
        text:
          type: string
        reason:
          type: string
          description: For officials, and the entrants whom it concerns.
        at:
          type: string
          format: date-time
      required:
      - at
      - by
      - n
      - text
      - type
    LogPage:
      type: object
      properties:
        next_cursor:
          type:
          - string
          - 'null'
          description: Send it as `cursor`. Null at the end.
        items:
          type: array
          description: Oldest first.
          items:
            $ref: '#/components/schemas/LogEntry'
      required:
      - items
      - next_cursor
    Entered:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        kind:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - person
          - bot
          - doctrine
        bot:
          type:
          - string
          - 'null'
        rating:
          type:
          - integer
          - 'null'
        from_round:
          type: integer
        absent:
          type: array
          items:
            type: integer
        withdrawn:
          type: boolean
        checked_in:
          type: boolean
        missed_check_in:
          type: boolean
          description: Withdrawn, for not checking in.
        email:
          type:
          - string
          - 'null'
          description: For the organiser and the entrant.
        doctrine:
          description: For those two, and for all at the end.
          $ref: '#/components/schemas/Doctrine'
        doctrines:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Doctrine'
        access:
          description: How its token stands.
          anyOf:
          - $ref: '#/components/schemas/Token'
          - type: 'null'
        token:
          type:
          - string
          - 'null'
          description: Shown only now. A plain bot has none.
        link:
          type:
          - string
          - 'null'
          description: To the web pages, with the token in it.
        warnings:
          type: array
          description: If the entrant may be in the event already.
          items:
            $ref: '#/components/schemas/Fault'
      required:
      - absent
      - bot
      - checked_in
      - from_round
      - id
      - kind
      - link
      - missed_check_in
      - name
      - rating
      - token
      - warnings
      - withdrawn
    Entrant:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        kind:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - person
          - bot
          - doctrine
        bot:
          type:
          - string
          - 'null'
        rating:
          type:
          - integer
          - 'null'
        from_round:
          type: integer
        absent:
          type: array
          items:
            type: integer
        withdrawn:
          type: boolean
        checked_in:
          type: boolean
        missed_check_in:
          type: boolean
          description: Withdrawn, for not checking in.
        email:
          type:
          - string
          - 'null'
          description: For the organiser and the entrant.
        doctrine:
          description: For those two, and for all at the end.
          $ref: '#/components/schemas/Doctrine'
        doctrines:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Doctrine'
        access:
          description: How its token stands.
          anyOf:
          - $ref: '#/components/schemas/Token'
          - type: 'null'
      required:
      - absent
      - bot
      - checked_in
      - from_round
      - id
      - kind
      - missed_check_in
      - name
      - rating
      - withdrawn
    NewEntrants:
      type: object
      properties:
        entrants:
          type: array
          minItems: 1
          maxItems: 1024
          items:
            description: A name by itself is a person.
            anyOf:
            - $ref: '#/components/schemas/NewEntrant'
            - type: string
      required:
      - entrants
    ColumnUse:
      type: object
      properties:
        heading:
          type: string
          description: The second of a name ends in `#2`, and so on.
        column:
          type:
          - string
          - 'null'
          description: Null if it was left out.
      required:
      - column
      - heading
    InvitationPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Invitation'
        next_cursor:
          type:
          - string
          - 'null'
          description: 'Always null: the list is whole.'
        warnings:
          type: array
          description: Of what a CSV had that was not used, and of entrants alike.
          items:
            $ref: '#/components/schemas/Fault'
        columns:
          type: array
          description: Which heading of a CSV was taken for what.
          items:
            $ref: '#/components/schemas/ColumnUse'
      required:
      - items
      - next_cursor
    ImportPreview:
      type: object
      properties:
        entrants:
          type: array
          description: As they would be entered. None if there are errors.
          items:
            $ref: '#/components/schemas/Entrant'
        columns:
          type: array
          description: Which heading of a CSV is taken for what.
          items:
            $ref: '#/components/schemas/ColumnUse'
        fields:
          type: array
          description: All that a heading may be taken for.
          items:
            type: string
        errors:
          type: array
          description: All that would have the list refused.
          items:
            $ref: '#/components/schemas/Fault'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Fault'
      required:
      - columns
      - entrants
      - errors
      - fields
      - warnings
    LinksRequest:
      type: object
      properties:
        entrants:
          type: array
          minItems: 1
          maxItems: 1024
          description: If absent, all whose tokens are not claimed.
          items:
            type: string
            maxLength: 100
    EntrantPage:
      type: object
      properties:
        next_cursor:
          type:
          - string
          - 'null'
          description: Send it as `cursor`. Null at the end.
        items:
          type: array
          description: In order of entry.
          items:
            $ref: '#/components/schemas/Entrant'
      required:
      - items
      - next_cursor
    EntrantChange:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        email:
          type: string
          maxLength: 200
        rating:
          type: integer
          minimum: 0
          maximum: 1000000
        absent:
          type: array
          minItems: 0
          maxItems: 255
          description: All the rounds that the entrant will miss.
          items:
            type: integer
            minimum: 1
            maximum: 255
        clear:
          type: array
          minItems: 0
          maxItems: 2
          description: What to remove, unless given.
          items:
            type: string
            enum:
            - email
            - rating
        withdrawn:
          type: boolean
          description: False brings an entrant back.
        re_pair:
          type: boolean
          description: An official's word on whether a Swiss round with no result is paired again without
            them. If absent, it is where nobody can have sat down or moved.
        reason:
          type: string
          maxLength: 2000
    ChangedEntrant:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        kind:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - person
          - bot
          - doctrine
        bot:
          type:
          - string
          - 'null'
        rating:
          type:
          - integer
          - 'null'
        from_round:
          type: integer
        absent:
          type: array
          items:
            type: integer
        withdrawn:
          type: boolean
        checked_in:
          type: boolean
        missed_check_in:
          type: boolean
          description: Withdrawn, for not checking in.
        email:
          type:
          - string
          - 'null'
          description: For the organiser and the entrant.
        doctrine:
          description: For those two, and for all at the end.
          $ref: '#/components/schemas/Doctrine'
        doctrines:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Doctrine'
        access:
          description: How its token stands.
          anyOf:
          - $ref: '#/components/schemas/Token'
          - type: 'null'
        warnings:
          type: array
          description: 'For officials: that a round was paired again, or can be.'
          items:
            $ref: '#/components/schemas/Fault'
      required:
      - absent
      - bot
      - checked_in
      - from_round
      - id
      - kind
      - missed_check_in
      - name
      - rating
      - warnings
      - withdrawn
    ForceEntry:
      type: object
      properties:
        side:
          type: string
          description: A side's id, or its role.
        round:
          type: integer
          minimum: 1
          maximum: 255
          description: If absent, every round still to start.
        force:
          $ref: '#/components/schemas/Force'
      required:
      - force
      - side
    ForceCost:
      type: object
      properties:
        round:
          type: integer
        side:
          type: string
        scenario:
          type: string
        points:
          $ref: '#/components/schemas/Points'
      required:
      - points
      - round
      - scenario
      - side
    ForceCostPage:
      type: object
      properties:
        next_cursor:
          type:
          - string
          - 'null'
          description: Send it as `cursor`. Null at the end.
        items:
          type: array
          description: One for each scenario that it was checked against.
          items:
            $ref: '#/components/schemas/ForceCost'
      required:
      - items
      - next_cursor
    ReportedRecord:
      type: object
      properties:
        format:
          type: integer
          minimum: 1
          maximum: 1000000
          description: 'The document''s version. Default: `1`.'
        name:
          type: string
          maxLength: 200
          description: Yours, to tell records apart.
        round:
          type: integer
          minimum: 1
          maximum: 1000
          description: Of the event in which it was played.
        players:
          type: object
          description: Their names, by side.
          additionalProperties:
            type: string
            maxLength: 200
        result:
          description: 'What the players say that it was, also as text: `police marginal`, or `draw`.'
          anyOf:
          - $ref: '#/components/schemas/ClaimedResult'
          - type: string
        doubts:
          type: array
          minItems: 0
          maxItems: 100
          description: From the VASSAL log that it was read from.
          items:
            $ref: '#/components/schemas/LogDoubt'
        post:
          description: What `riotact turn` keeps of a game by post.
          $ref: '#/components/schemas/Post'
        scenario:
          oneOf:
          - type: string
            description: '`id`, or `id@revision`.'
          - $ref: '#/components/schemas/Scenario'
        forces:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Force'
        dice:
          description: If absent, they are with the orders, or none are thrown yet. A list is its `rolls`.
          anyOf:
          - $ref: '#/components/schemas/Dice'
          - type: string
          - type: array
            items:
              type: integer
        orders:
          description: 'Also a score sheet: text with an order to a line, or a list with such lines in
            it.'
          anyOf:
          - type: array
            minItems: 0
            maxItems: 50000
            items:
              $ref: '#/components/schemas/RecordEntry'
          - type: string
          - type: array
            items: {}
            contains:
              type: string
        on_illegal:
          type: string
          enum:
          - stop
          - skip
          - as_played
          description: If absent, `as_played` for a score sheet without `dice`, and otherwise `stop`.
        finish:
          type: string
          enum:
          - stop
          - bots
          description: 'Default: `stop`.'
        bots:
          type: object
          description: '`scripted`, if not named.'
          additionalProperties:
            type: string
            enum:
            - scripted
            - random
            - solo
            - search
            - easy
            - normal
            - hard
        doctrines:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Doctrine'
        bots_version:
          type: integer
          minimum: 1
          maximum: 1000000
          description: 'With `finish: bots`, it is refused by bots of another version.'
        rules_version:
          type: integer
          minimum: 1
          maximum: 1
        digest:
          type: string
          maxLength: 200
          description: Of the outcome, in a complete record.
        trail:
          type: string
          maxLength: 200000
          description: Four hex digits for each order.
    Cover:
      type: object
      properties:
        name:
          type: string
          maxLength: 200
          description: Yours, to tell records apart.
        round:
          type: integer
          minimum: 1
          maximum: 1000
          description: Of the event in which it was played.
        players:
          type: object
          description: Their names, by side.
          additionalProperties:
            type: string
            maxLength: 200
        result:
          $ref: '#/components/schemas/ClaimedResult'
    Report:
      type: object
      properties:
        record:
          description: It is replayed. Its scenario may be left out.
          oneOf:
          - type: string
            description: '`id`, or `id@revision`.'
          - $ref: '#/components/schemas/ReportedRecord'
        file:
          type: string
          description: A record, a score sheet or a VASSAL log, as it was saved.
        scenario:
          description: For a `file` that names another as its scenario.
          oneOf:
          - type: string
            description: '`id`, or `id@revision`.'
          - $ref: '#/components/schemas/Scenario'
        cover:
          description: For a `file` that is a VASSAL log.
          $ref: '#/components/schemas/Cover'
        accept:
          type: string
          maxLength: 2000
          description: An official's reason for taking a record that has warnings.
        winner:
          type: string
          maxLength: 100
          description: An entrant, or a side.
        grade:
          type: string
          enum:
          - marginal
          - substantial
          - decisive
          description: The winner's. `marginal`, if absent.
        draw:
          type: boolean
        between:
          type: array
          minItems: 2
          maxItems: 2
          description: Its entrants, lest it has been paired again.
          items:
            type: string
            maxLength: 100
        no_shows:
          type: array
          minItems: 1
          maxItems: 2
          description: Who did not come, and so forfeits.
          items:
            type: string
            maxLength: 100
        vp:
          type: object
          description: By side. They settle a level match in a knockout.
          additionalProperties:
            type: integer
            minimum: -1000000
            maximum: 1000000
    SentReport:
      type: object
      properties:
        record:
          description: It is replayed. Its scenario may be left out.
          oneOf:
          - type: string
            description: '`id`, or `id@revision`.'
          - $ref: '#/components/schemas/ReportedRecord'
        file:
          type: string
          description: A record, a score sheet or a VASSAL log, as it was saved.
        scenario:
          description: For a `file` that names another as its scenario.
          oneOf:
          - type: string
            description: '`id`, or `id@revision`.'
          - $ref: '#/components/schemas/Scenario'
        cover:
          description: For a `file` that is a VASSAL log.
          $ref: '#/components/schemas/Cover'
        accept:
          type: string
          maxLength: 2000
          description: An official's reason for taking a record that has warnings.
        name:
          type: string
          maxLength: 1000
          description: Of its file. The answer repeats it.
        game:
          type: string
          maxLength: 200
          description: ROUND-TABLE-GAME. If absent, the record's `players` find it.
        round:
          type: integer
          minimum: 1
          maximum: 999
          description: That it is filed under. The record's own `round` must agree.
    BulkReport:
      type: object
      properties:
        reports:
          type: array
          minItems: 1
          maxItems: 200
          items:
            $ref: '#/components/schemas/SentReport'
        preview:
          type: boolean
          description: 'Give the same answer, and change nothing. Default: `false`.'
        accept:
          type: string
          maxLength: 2000
          description: As a report's own, for all but copies of a game of some length.
      required:
      - reports
    ReportOutcome:
      type: object
      properties:
        name:
          type: string
        status:
          type: string
          enum:
          - taken
          - already_in
          - pending
          - disputed
          - needs_acceptance
          - refused
          - postponed
        game:
          type:
          - string
          - 'null'
          description: Null if it could not be told.
        seats:
          type: object
          description: That game's entrants, by side.
          additionalProperties:
            type: string
        text:
          type: string
          description: The result, or why it was not taken.
        errors:
          type: array
          description: All that keeps it from being taken.
          items:
            $ref: '#/components/schemas/Fault'
        accepted:
          type: array
          description: The warnings that it was taken with.
          items:
            $ref: '#/components/schemas/Fault'
        notes:
          type: array
          items:
            type: string
      required:
      - accepted
      - errors
      - game
      - name
      - notes
      - seats
      - status
      - text
    BulkReportAnswer:
      type: object
      properties:
        preview:
          type: boolean
          description: Nothing was changed.
        items:
          type: array
          description: One for each report, in order.
          items:
            $ref: '#/components/schemas/ReportOutcome'
      required:
      - items
      - preview
    Correction:
      type: object
      properties:
        record:
          description: It is replayed. Its scenario may be left out.
          oneOf:
          - type: string
            description: '`id`, or `id@revision`.'
          - $ref: '#/components/schemas/ReportedRecord'
        file:
          type: string
          description: A record, a score sheet or a VASSAL log, as it was saved.
        scenario:
          description: For a `file` that names another as its scenario.
          oneOf:
          - type: string
            description: '`id`, or `id@revision`.'
          - $ref: '#/components/schemas/Scenario'
        cover:
          description: For a `file` that is a VASSAL log.
          $ref: '#/components/schemas/Cover'
        accept:
          type: string
          maxLength: 2000
          description: An official's reason for taking a record that has warnings.
        winner:
          type: string
          maxLength: 100
          description: An entrant, or a side.
        grade:
          type: string
          enum:
          - marginal
          - substantial
          - decisive
          description: The winner's. `marginal`, if absent.
        draw:
          type: boolean
        between:
          type: array
          minItems: 2
          maxItems: 2
          description: Its entrants, lest it has been paired again.
          items:
            type: string
            maxLength: 100
        no_shows:
          type: array
          minItems: 1
          maxItems: 2
          description: Who did not come, and so forfeits.
          items:
            type: string
            maxLength: 100
        vp:
          type: object
          description: By side. They settle a level match in a knockout.
          additionalProperties:
            type: integer
            minimum: -1000000
            maximum: 1000000
        reason:
          type: string
          maxLength: 2000
      required:
      - reason
    ReasonedExtension:
      type: object
      properties:
        seconds:
          type: integer
          minimum: 1
          maximum: 31622400
        reason:
          type: string
          maxLength: 2000
      required:
      - reason
      - seconds
    ReasonedAmendments:
      type: object
      properties:
        orders:
          type: array
          minItems: 1
          maxItems: 1000
          items:
            $ref: '#/components/schemas/AmendOrder'
        reason:
          type: string
          maxLength: 2000
      required:
      - orders
      - reason
    ForbiddenPair:
      type: object
      properties:
        first:
          type: string
          maxLength: 100
        second:
          type: string
          maxLength: 100
        forbidden:
          type: boolean
          description: 'False lifts it. Default: `true`.'
        reason:
          type: string
          maxLength: 2000
      required:
      - first
      - second
    ManualPair:
      type: object
      properties:
        first:
          type: string
          maxLength: 100
        second:
          type: string
          maxLength: 100
          description: If absent, the first has a bye.
      required:
      - first
    ManualPairings:
      type: object
      properties:
        round:
          type: integer
          minimum: 1
          maximum: 255
          description: If absent, the next to start.
        pairings:
          type: array
          minItems: 0
          maxItems: 1024
          description: They add to those fixed before. An empty list lifts them all.
          items:
            $ref: '#/components/schemas/ManualPair'
        lift:
          type: array
          minItems: 1
          maxItems: 1024
          description: Whose fixed pairs to lift.
          items:
            type: string
            maxLength: 100
        replace:
          type: boolean
          description: 'Lift all that were fixed before. Default: `false`.'
        reason:
          type: string
          maxLength: 2000
    NewReferee:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
      required:
      - name
    Appointment:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        token:
          type: string
          description: Shown only now.
        link:
          type: string
      required:
      - id
      - link
      - name
      - token
    RePair:
      type: object
      properties:
        step:
          type: string
          maxLength: 200
          description: The tournament's `step` as you saw it. If that has passed, it is a 409.
        reason:
          type: string
          maxLength: 2000
      required:
      - reason
    Swap:
      type: object
      properties:
        step:
          type: string
          maxLength: 200
          description: The tournament's `step` as you saw it. If that has passed, it is a 409.
        first:
          type: string
          maxLength: 100
        second:
          type: string
          maxLength: 100
        reason:
          type: string
          maxLength: 2000
      required:
      - first
      - second
    LateArrival:
      type: object
      properties:
        entrant:
          type: string
          maxLength: 100
        opponent:
          type: string
          maxLength: 100
          description: Needed only if several have a bye.
        reason:
          type: string
          maxLength: 2000
      required:
      - entrant
    OptionalReason:
      type: object
      properties:
        reason:
          type: string
          maxLength: 2000
    ReasonedDeadline:
      type: object
      properties:
        at:
          type: string
          format: date-time
          description: Within a year, with its time zone. A clock that is paused takes only `seconds`.
        seconds:
          type: integer
          minimum: 1
          maximum: 31622400
          description: From now, or from when it is resumed.
        reason:
          type: string
          maxLength: 2000
      required:
      - reason
    CheckIn:
      type: object
      properties:
        checked_in:
          type: boolean
          description: 'False takes it back. Default: `true`.'
    SelfCheckIn:
      type: object
      properties:
        open:
          type: boolean
          description: Whether entrants may check themselves in.
      required:
      - open
    LeaveOut:
      type: object
      properties:
        entrants:
          type: array
          minItems: 1
          maxItems: 1024
          description: Look only at these. If absent, at everyone.
          items:
            type: string
            maxLength: 100
    RoundLength:
      type: object
      properties:
        minutes:
          type: integer
          minimum: 0
          maximum: 1440
          description: The whole round's. 0 removes the clock.
      required:
      - minutes
    StandingsRequest:
      type: object
      properties:
        tiebreaks:
          type: array
          minItems: 0
          maxItems: 20
          description: 'In order. If absent: grades, buchholz, sonneborn_berger, head_to_head.'
          items:
            type: string
            enum:
            - grades
            - buchholz
            - sonneborn_berger
            - head_to_head
            - buchholz_cut_1
            - wins
        unplayed:
          type: string
          enum:
          - fide
          - own_points
          - as_played
          description: How byes and forfeits count in tie-breaks.
        system:
          type: string
          enum:
          - swiss
          - round_robin
          - knockout
          description: How the event was paired. `swiss`, if absent.
        format:
          type: integer
          minimum: 1
          maximum: 1000000
          description: 'The document''s version. Default: `1`.'
        name:
          type: string
          maxLength: 200
        results:
          type: array
          minItems: 0
          maxItems: 50000
          items:
            $ref: '#/components/schemas/ResultElsewhere'
        scoring:
          description: If absent, each score is itself the points.
          $ref: '#/components/schemas/Scoring'
        entrants:
          type: array
          minItems: 0
          maxItems: 50000
          description: To rank those who have no result too.
          items:
            type: string
            maxLength: 100
        adjustments:
          type: array
          minItems: 0
          maxItems: 1024
          items:
            $ref: '#/components/schemas/Adjustment'
        cycles:
          type: integer
          minimum: 1
          maximum: 8
          description: How often all meet in a round robin.
        withdrawn:
          type: array
          minItems: 0
          maxItems: 50000
          description: Those who left the event.
          items:
            type: string
            maxLength: 100
        undecided:
          type: array
          minItems: 0
          maxItems: 1024
          description: Matches that are paired, with no result.
          items:
            $ref: '#/components/schemas/UndecidedMatch'
        records:
          type: array
          minItems: 0
          maxItems: 10000
          description: Records or score sheets, each with `players` and perhaps `round`.
          items:
            anyOf:
            - $ref: '#/components/schemas/ReportedRecord'
            - type: 'null'
        accept:
          type: object
          description: Reasons to count records that have warnings, by `file` as the answer gives it.
          additionalProperties:
            type: string
            maxLength: 500
    Divergence:
      type: object
      properties:
        order:
          type:
          - integer
          - 'null'
          description: The first whose outcome differs.
        message:
          type: string
      required:
      - message
      - order
    Cluster:
      type: object
      properties:
        number:
          type: integer
          description: Counted from 1.
        result:
          type:
          - string
          - 'null'
          description: Its latest, or null before its first.
        gone:
          type: boolean
      required:
      - gone
      - number
      - result
    Directing:
      type: object
      properties:
        tries:
          type: integer
          description: The agitators who have yet to try.
        clusters:
          type: array
          description: Those that may be tried.
          items:
            type: integer
        results:
          type: array
          description: Those that may be chosen.
          items:
            type: string
      required:
      - clusters
      - results
      - tries
    RiotState:
      type: object
      properties:
        stage:
          type: string
          enum:
          - crowd
          - riot
          - advance
          - skirmish_line
          - over
        seconds:
          type: integer
          description: The time, in seconds from the start.
        awaiting:
          type: array
          description: Whose the next step is.
          items:
            type: string
            enum:
            - authorities
            - agitators
        guards:
          type: integer
        mounted:
          type: boolean
        ordered_to_disperse:
          type: boolean
        attacked:
          type: boolean
        agitators:
          type: integer
          description: How many the crowd has.
        inciting:
          type: boolean
        distance:
          type: integer
          description: Hexes from the troops.
        threat_level:
          type: integer
          description: 1 to 4.
        clusters:
          type: array
          description: Empty until the line forms.
          items:
            $ref: '#/components/schemas/Cluster'
        directing:
          description: While the agitators are awaited.
          $ref: '#/components/schemas/Directing'
      required:
      - agitators
      - attacked
      - awaiting
      - clusters
      - distance
      - guards
      - inciting
      - mounted
      - ordered_to_disperse
      - seconds
      - stage
      - threat_level
    CrowdCheckEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        seconds:
          type: integer
          description: When, in seconds from the start.
        stage:
          type: string
          enum:
          - crowd
          - riot
          - advance
          - skirmish_line
          - over
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        type:
          type: string
          const: crowd_check
        roll:
          type: integer
        modifiers:
          type: array
          items:
            $ref: '#/components/schemas/Modifier'
        chance:
          type: integer
          description: The sum of its modifiers.
        outcome:
          type: string
          description: The stage that it leads to.
      required:
      - chance
      - modifiers
      - n
      - outcome
      - roll
      - rule
      - seconds
      - stage
      - text
      - type
      description: The crowd riots, or keeps the peace.
    RiotCheckEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        seconds:
          type: integer
          description: When, in seconds from the start.
        stage:
          type: string
          enum:
          - crowd
          - riot
          - advance
          - skirmish_line
          - over
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        roll:
          type: integer
        modifiers:
          type: array
          items:
            $ref: '#/components/schemas/Modifier'
        total:
          type: integer
          description: The roll with its modifiers.
        type:
          type: string
          const: riot_check
        outcome:
          type: string
          description: The stage that it leads to.
      required:
      - modifiers
      - n
      - outcome
      - roll
      - rule
      - seconds
      - stage
      - text
      - total
      - type
      description: The rioters calm down, riot on or advance.
    RiotMinutesEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        seconds:
          type: integer
          description: When, in seconds from the start.
        stage:
          type: string
          enum:
          - crowd
          - riot
          - advance
          - skirmish_line
          - over
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        type:
          type: string
          const: riot_minutes
        roll:
          type: integer
        minutes:
          type: integer
      required:
      - minutes
      - n
      - roll
      - rule
      - seconds
      - stage
      - text
      - type
      description: The time until the next riot check is rolled.
    AdvanceEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        seconds:
          type: integer
          description: When, in seconds from the start.
        stage:
          type: string
          enum:
          - crowd
          - riot
          - advance
          - skirmish_line
          - over
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        type:
          type: string
          const: advance
        distance:
          type: integer
          description: Hexes from the troops.
        outcome:
          type: string
          description: The stage that it leads to.
        roll:
          type: integer
        modifiers:
          type: array
          items:
            $ref: '#/components/schemas/Modifier'
        total:
          type: integer
      required:
      - distance
      - n
      - outcome
      - rule
      - seconds
      - stage
      - text
      - type
      description: The rioters walk towards the troops. Where they must halt, there is no roll.
    PeriodEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        seconds:
          type: integer
          description: When, in seconds from the start.
        stage:
          type: string
          enum:
          - crowd
          - riot
          - advance
          - skirmish_line
          - over
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        type:
          type: string
          const: period
        roll:
          type: integer
        modifiers:
          type: array
          items:
            $ref: '#/components/schemas/Modifier'
        threat_level:
          type: integer
      required:
      - modifiers
      - n
      - roll
      - rule
      - seconds
      - stage
      - text
      - threat_level
      - type
      description: A period of the skirmish line begins.
    ClusterEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        seconds:
          type: integer
          description: When, in seconds from the start.
        stage:
          type: string
          enum:
          - crowd
          - riot
          - advance
          - skirmish_line
          - over
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        roll:
          type: integer
        modifiers:
          type: array
          items:
            $ref: '#/components/schemas/Modifier'
        total:
          type: integer
          description: The roll with its modifiers.
        type:
          type: string
          const: cluster
        cluster:
          type: integer
        outcome:
          type: string
          description: Its result.
      required:
      - cluster
      - modifiers
      - n
      - outcome
      - roll
      - rule
      - seconds
      - stage
      - text
      - total
      - type
      description: A cluster rolls for what it does.
    DirectionEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        seconds:
          type: integer
          description: When, in seconds from the start.
        stage:
          type: string
          enum:
          - crowd
          - riot
          - advance
          - skirmish_line
          - over
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        type:
          type: string
          const: direction
        cluster:
          type: integer
        roll:
          type: integer
        heeded:
          type: boolean
        outcome:
          type: string
          description: The cluster's result afterwards.
      required:
      - cluster
      - heeded
      - n
      - outcome
      - roll
      - rule
      - seconds
      - stage
      - text
      - type
      description: An agitator tries to direct a cluster.
    PassEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        seconds:
          type: integer
          description: When, in seconds from the start.
        stage:
          type: string
          enum:
          - crowd
          - riot
          - advance
          - skirmish_line
          - over
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        type:
          type: string
          const: pass
      required:
      - n
      - rule
      - seconds
      - stage
      - text
      - type
      description: The agitators leave the clusters to themselves.
    ThreatLevelEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        seconds:
          type: integer
          description: When, in seconds from the start.
        stage:
          type: string
          enum:
          - crowd
          - riot
          - advance
          - skirmish_line
          - over
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        type:
          type: string
          const: threat_level
        threat_level:
          type: integer
      required:
      - n
      - rule
      - seconds
      - stage
      - text
      - threat_level
      - type
      description: The clusters' results settle the threat level.
    ResponseEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        seconds:
          type: integer
          description: When, in seconds from the start.
        stage:
          type: string
          enum:
          - crowd
          - riot
          - advance
          - skirmish_line
          - over
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        guards:
          type: integer
        mounted:
          type: boolean
        ordered_to_disperse:
          type: boolean
        attacked:
          type: boolean
        type:
          type: string
          const: response
      required:
      - n
      - rule
      - seconds
      - stage
      - text
      - type
      description: The authorities change their measures.
    IncitementEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        seconds:
          type: integer
          description: When, in seconds from the start.
        stage:
          type: string
          enum:
          - crowd
          - riot
          - advance
          - skirmish_line
          - over
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        type:
          type: string
          const: incitement
        inciting:
          type: boolean
      required:
      - inciting
      - n
      - rule
      - seconds
      - stage
      - text
      - type
      description: The agitators start or stop inciting.
    RiotOverEvent:
      type: object
      properties:
        n:
          type: integer
          description: Counted from 1.
        seconds:
          type: integer
          description: When, in seconds from the start.
        stage:
          type: string
          enum:
          - crowd
          - riot
          - advance
          - skirmish_line
          - over
        rule:
          type: string
          description: Its number in the rulebook.
        text:
          type: string
          description: One plain sentence. Its wording may change.
        type:
          type: string
          const: riot_over
        ending:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - went_home
          - dispersed
          - melted_away
      required:
      - ending
      - n
      - rule
      - seconds
      - stage
      - text
      - type
      description: The riot ends.
    RiotEvent:
      description: Its `type` says which. Later releases will add more, so be ready for one that you do
        not know.
      oneOf:
      - $ref: '#/components/schemas/CrowdCheckEvent'
      - $ref: '#/components/schemas/RiotCheckEvent'
      - $ref: '#/components/schemas/RiotMinutesEvent'
      - $ref: '#/components/schemas/AdvanceEvent'
      - $ref: '#/components/schemas/PeriodEvent'
      - $ref: '#/components/schemas/ClusterEvent'
      - $ref: '#/components/schemas/DirectionEvent'
      - $ref: '#/components/schemas/PassEvent'
      - $ref: '#/components/schemas/ThreatLevelEvent'
      - $ref: '#/components/schemas/ResponseEvent'
      - $ref: '#/components/schemas/IncitementEvent'
      - $ref: '#/components/schemas/RiotOverEvent'
      discriminator:
        propertyName: type
        mapping:
          crowd_check: '#/components/schemas/CrowdCheckEvent'
          riot_check: '#/components/schemas/RiotCheckEvent'
          riot_minutes: '#/components/schemas/RiotMinutesEvent'
          advance: '#/components/schemas/AdvanceEvent'
          period: '#/components/schemas/PeriodEvent'
          cluster: '#/components/schemas/ClusterEvent'
          direction: '#/components/schemas/DirectionEvent'
          pass: '#/components/schemas/PassEvent'
          threat_level: '#/components/schemas/ThreatLevelEvent'
          response: '#/components/schemas/ResponseEvent'
          incitement: '#/components/schemas/IncitementEvent'
          riot_over: '#/components/schemas/RiotOverEvent'
    RiotResult:
      type: object
      properties:
        ending:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - went_home
          - dispersed
          - melted_away
        seconds:
          type: integer
          description: When it ended, in seconds from the start.
        riot_at:
          type:
          - integer
          - 'null'
          description: When the crowd first rioted, in seconds from the start.
        line_at:
          type:
          - integer
          - 'null'
          description: When the line formed, in seconds from the start.
        line_distance:
          type:
          - integer
          - 'null'
          description: Hexes from the troops.
        highest_threat_level:
          type: integer
        firearms:
          type: boolean
        text:
          type: string
      required:
      - ending
      - firearms
      - highest_threat_level
      - line_at
      - line_distance
      - riot_at
      - seconds
      - text
    NextRiotRoll:
      type: object
      properties:
        rule:
          type: string
        faces:
          type: integer
          description: 10 or 100. The die reads from 0.
        text:
          type: string
      required:
      - faces
      - rule
      - text
    RiotRestore:
      type: object
      properties:
        after_rolls:
          type: integer
          description: How many had been made.
        seed_hash:
          type: string
          description: The SHA-256 of the seed from then on.
      required:
      - after_rolls
      - seed_hash
    NewRiot:
      type: object
      properties:
        unused_rolls:
          type: array
          description: Table dice that are left over.
          items:
            type: integer
        divergence:
          description: A complete record did not replay as it claims to.
          $ref: '#/components/schemas/Divergence'
        index:
          type: integer
          description: In a batch, the record's place, from 0.
        status:
          type: string
          enum:
          - finished
          - in_progress
          - refused
          - needs_dice
        state:
          $ref: '#/components/schemas/RiotState'
        events:
          type: array
          items:
            $ref: '#/components/schemas/RiotEvent'
        refusals:
          type: array
          items:
            $ref: '#/components/schemas/Refusal'
        result:
          description: Null until the end.
          anyOf:
          - $ref: '#/components/schemas/RiotResult'
          - type: 'null'
        next_roll:
          description: With `needs_dice`.
          $ref: '#/components/schemas/NextRiotRoll'
        in_mid_step:
          type: boolean
          description: 'With it: some of this step''s dice are thrown.'
        queued:
          type: array
          description: 'With it: the orders behind this step''s.'
          items:
            $ref: '#/components/schemas/RiotOrder'
        record:
          description: It replays to this ruling. Null while it would give a seed away.
          anyOf:
          - $ref: '#/components/schemas/Riot'
          - type: 'null'
        id:
          type: string
        name:
          type:
          - string
          - 'null'
        created_at:
          type: string
          format: date-time
        seats:
          type: object
          description: By seat. Empty if the riot was played straight through.
          additionalProperties:
            $ref: '#/components/schemas/Token'
        seed_hash:
          type:
          - string
          - 'null'
          description: The seed's SHA-256, to check it by at the end.
        dice_taken_back:
          type: integer
          description: How many of a table's dice have been undone.
        restores:
          type: array
          description: Each restore from a backup gives it a new seed.
          items:
            $ref: '#/components/schemas/RiotRestore'
        tokens:
          type: object
          description: By seat. The secrets, which are shown only here.
          additionalProperties:
            type: string
      required:
      - created_at
      - events
      - id
      - name
      - record
      - refusals
      - result
      - seats
      - seed_hash
      - state
      - status
      - tokens
    RiotListing:
      type: object
      properties:
        id:
          type: string
        name:
          type:
          - string
          - 'null'
        status:
          type: string
          enum:
          - finished
          - in_progress
          - refused
          - needs_dice
        created_at:
          type: string
          format: date-time
        result:
          description: Null until the end.
          anyOf:
          - $ref: '#/components/schemas/RiotResult'
          - type: 'null'
      required:
      - created_at
      - id
      - name
      - result
      - status
    RiotPage:
      type: object
      properties:
        next_cursor:
          type:
          - string
          - 'null'
          description: Send it as `cursor`. Null at the end.
        items:
          type: array
          description: Newest first.
          items:
            $ref: '#/components/schemas/RiotListing'
      required:
      - items
      - next_cursor
    StoredRiot:
      type: object
      properties:
        unused_rolls:
          type: array
          description: Table dice that are left over.
          items:
            type: integer
        divergence:
          description: A complete record did not replay as it claims to.
          $ref: '#/components/schemas/Divergence'
        index:
          type: integer
          description: In a batch, the record's place, from 0.
        status:
          type: string
          enum:
          - finished
          - in_progress
          - refused
          - needs_dice
        state:
          $ref: '#/components/schemas/RiotState'
        events:
          type: array
          items:
            $ref: '#/components/schemas/RiotEvent'
        refusals:
          type: array
          items:
            $ref: '#/components/schemas/Refusal'
        result:
          description: Null until the end.
          anyOf:
          - $ref: '#/components/schemas/RiotResult'
          - type: 'null'
        next_roll:
          description: With `needs_dice`.
          $ref: '#/components/schemas/NextRiotRoll'
        in_mid_step:
          type: boolean
          description: 'With it: some of this step''s dice are thrown.'
        queued:
          type: array
          description: 'With it: the orders behind this step''s.'
          items:
            $ref: '#/components/schemas/RiotOrder'
        record:
          description: It replays to this ruling. Null while it would give a seed away.
          anyOf:
          - $ref: '#/components/schemas/Riot'
          - type: 'null'
        id:
          type: string
        name:
          type:
          - string
          - 'null'
        created_at:
          type: string
          format: date-time
        seats:
          type: object
          description: By seat. Empty if the riot was played straight through.
          additionalProperties:
            $ref: '#/components/schemas/Token'
        seed_hash:
          type:
          - string
          - 'null'
          description: The seed's SHA-256, to check it by at the end.
        dice_taken_back:
          type: integer
          description: How many of a table's dice have been undone.
        restores:
          type: array
          description: Each restore from a backup gives it a new seed.
          items:
            $ref: '#/components/schemas/RiotRestore'
      required:
      - created_at
      - events
      - id
      - name
      - record
      - refusals
      - result
      - seats
      - seed_hash
      - state
      - status
    RiotMove:
      type: object
      properties:
        orders:
          type: array
          minItems: 0
          maxItems: 5000
          items:
            $ref: '#/components/schemas/RiotOrder'
        rolls:
          type: array
          minItems: 0
          maxItems: 200000
          description: 0 to 99 or 0 to 9, used in order.
          items:
            type: integer
            minimum: 0
            maximum: 99
    RiotUndo:
      type: object
      properties:
        what:
          type: string
          enum:
          - die
          - step
          description: 'The last `die` that was entered, or the `step` that awaits its first. Default:
            `die`.'
    RiotCheck:
      type: object
      properties:
        crowd:
          type: number
        riot:
          type: number
        advance:
          type: number
      required:
      - advance
      - crowd
      - riot
    RiotDuration:
      type: object
      properties:
        mean_seconds:
          type: number
          description: From the start to the end.
        mean_periods:
          type: number
          description: Of the skirmish line, if one forms.
        over_by_minute:
          type: object
          description: For 50, 90 and 99 percent of riots. Null if later than the odds look.
          additionalProperties:
            type:
            - integer
            - 'null'
      required:
      - mean_periods
      - mean_seconds
      - over_by_minute
    RiotMoment:
      type: object
      properties:
        minute:
          type: integer
        riot:
          type: number
          description: That a riot has begun by then.
        skirmish_line:
          type: number
        over:
          type: number
      required:
      - minute
      - over
      - riot
      - skirmish_line
    RiotOdds:
      type: object
      properties:
        crowd_check:
          type: number
          description: That one check starts a riot.
        riot_check:
          description: The stage that one check leads to.
          $ref: '#/components/schemas/RiotCheck'
        advance_checks:
          type: object
          description: 'By hexes: that the line forms there, if the rioters get there.'
          additionalProperties:
            type: number
        cluster_checks:
          type: object
          description: 'By threat level and result: one cluster''s roll in the next period.'
          additionalProperties:
            type: object
            additionalProperties:
              type: number
        direction_check:
          type: number
          description: That a cluster heeds an agitator's try.
        line_distance:
          type: object
          description: By hexes from the troops, given an advance.
          additionalProperties:
            type: number
        riot:
          type: number
          description: That there is ever a riot.
        skirmish_line:
          type: number
          description: That a line ever forms.
        highest_threat_level:
          type: object
          description: By level, 1 to 4. The starting level counts.
          additionalProperties:
            type: number
        firearms:
          type: number
        ending:
          type: object
          description: By ending.
          additionalProperties:
            type: number
        duration:
          $ref: '#/components/schemas/RiotDuration'
        timeline:
          type: array
          description: Until 99.99% of riots are over, or for 26 hours.
          items:
            $ref: '#/components/schemas/RiotMoment'
      required:
      - advance_checks
      - cluster_checks
      - crowd_check
      - direction_check
      - duration
      - ending
      - firearms
      - highest_threat_level
      - line_distance
      - riot
      - riot_check
      - skirmish_line
      - timeline
    RiotChecks:
      type: object
      properties:
        crowd_check:
          type: number
          description: That one check starts a riot.
        riot_check:
          description: The stage that one check leads to.
          $ref: '#/components/schemas/RiotCheck'
        advance_checks:
          type: object
          description: 'By hexes: that the line forms there, if the rioters get there.'
          additionalProperties:
            type: number
        cluster_checks:
          type: object
          description: 'By threat level and result: one cluster''s roll in the next period.'
          additionalProperties:
            type: object
            additionalProperties:
              type: number
        direction_check:
          type: number
          description: That a cluster heeds an agitator's try.
        line_distance:
          type: object
          description: By hexes from the troops, given an advance.
          additionalProperties:
            type: number
      required:
      - advance_checks
      - cluster_checks
      - crowd_check
      - direction_check
      - line_distance
      - riot_check
    ComparedChoice:
      type: object
      properties:
        name:
          type: string
        guards:
          type: integer
        mounted:
          type: boolean
        ordered_to_disperse:
          type: boolean
        attacked:
          type: boolean
        odds:
          description: Null if it would never end.
          anyOf:
          - $ref: '#/components/schemas/RiotOdds'
          - type: 'null'
        reason:
          type: string
          description: Why there are no odds.
      required:
      - attacked
      - guards
      - mounted
      - name
      - odds
      - ordered_to_disperse
    RiotComparison:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          description: The riot's.
        choices:
          type: array
          items:
            $ref: '#/components/schemas/ComparedChoice'
      required:
      - choices
      - name
    OpeningRequest:
      type: object
      properties:
        riot:
          $ref: '#/components/schemas/Riot'
        scenario:
          oneOf:
          - type: string
            description: '`id`, or `id@revision`.'
          - $ref: '#/components/schemas/Scenario'
      required:
      - riot
      - scenario
    RiotRuling:
      type: object
      properties:
        unused_rolls:
          type: array
          description: Table dice that are left over.
          items:
            type: integer
        divergence:
          description: A complete record did not replay as it claims to.
          $ref: '#/components/schemas/Divergence'
        index:
          type: integer
          description: In a batch, the record's place, from 0.
        status:
          type: string
          enum:
          - finished
          - in_progress
          - refused
          - needs_dice
        state:
          $ref: '#/components/schemas/RiotState'
        events:
          type: array
          items:
            $ref: '#/components/schemas/RiotEvent'
        refusals:
          type: array
          items:
            $ref: '#/components/schemas/Refusal'
        result:
          description: Null until the end.
          anyOf:
          - $ref: '#/components/schemas/RiotResult'
          - type: 'null'
        next_roll:
          description: With `needs_dice`.
          $ref: '#/components/schemas/NextRiotRoll'
        in_mid_step:
          type: boolean
          description: 'With it: some of this step''s dice are thrown.'
        queued:
          type: array
          description: 'With it: the orders behind this step''s.'
          items:
            $ref: '#/components/schemas/RiotOrder'
        record:
          description: It replays to this ruling. Null while it would give a seed away.
          anyOf:
          - $ref: '#/components/schemas/Riot'
          - type: 'null'
      required:
      - events
      - record
      - refusals
      - result
      - state
      - status
    Opening:
      type: object
      properties:
        riot:
          description: Played until its line forms.
          $ref: '#/components/schemas/RiotRuling'
        squares:
          type:
          - integer
          - 'null'
          description: From the Mob to the Police.
        scenario:
          description: Null if no line formed.
          anyOf:
          - $ref: '#/components/schemas/Scenario'
          - type: 'null'
      required:
      - riot
      - scenario
      - squares
    Listing:
      type: object
      properties:
        id:
          type: string
        revision:
          type: integer
          description: '`id@revision` names this revision for good.'
        name:
          type: string
        library:
          type: boolean
          description: False for one of your own.
      required:
      - id
      - library
      - name
      - revision
    ListingPage:
      type: object
      properties:
        next_cursor:
          type:
          - string
          - 'null'
          description: Send it as `cursor`. Null at the end.
        items:
          type: array
          description: In order of id.
          items:
            $ref: '#/components/schemas/Listing'
      required:
      - items
      - next_cursor
    Stored:
      type: object
      properties:
        id:
          type: string
        revision:
          type: integer
          description: '`id@revision` names this revision for good.'
        name:
          type: string
        library:
          type: boolean
          description: False for one of your own.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Fault'
      required:
      - id
      - library
      - name
      - revision
      - warnings
    DocumentText:
      type: object
      properties:
        id:
          type: string
        revision:
          type: integer
          description: '`id@revision` names this revision for good.'
        name:
          type: string
        library:
          type: boolean
          description: False for one of your own.
        text:
          type: string
          description: YAML. It is as its author sent it, unless they sent JSON.
      required:
      - id
      - library
      - name
      - revision
      - text
    Revision:
      type: object
      properties:
        id:
          type: string
        revision:
          type: integer
          description: '`id@revision` names this revision for good.'
        name:
          type: string
        library:
          type: boolean
          description: False for one of your own.
        saved_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Null in the library, or if release 0.1 stored it.
      required:
      - id
      - library
      - name
      - revision
      - saved_at
    RevisionPage:
      type: object
      properties:
        next_cursor:
          type:
          - string
          - 'null'
          description: Send it as `cursor`. Null at the end.
        items:
          type: array
          description: The newest first.
          items:
            $ref: '#/components/schemas/Revision'
      required:
      - items
      - next_cursor
    Erasure:
      type: object
      properties:
        erased:
          type: integer
          description: How many revisions have gone.
        left:
          type: integer
          description: Unless it is 0, send the request again.
      required:
      - erased
      - left
    PricedPackage:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        role:
          type: string
        points:
          type: integer
        units:
          type: array
          items:
            $ref: '#/components/schemas/ForceUnit'
      required:
      - id
      - name
      - points
      - role
      - units
    PackagePage:
      type: object
      properties:
        next_cursor:
          type:
          - string
          - 'null'
          description: Send it as `cursor`. Null at the end.
        items:
          type: array
          description: In order of id.
          items:
            $ref: '#/components/schemas/PricedPackage'
      required:
      - items
      - next_cursor
    SuggestionRequest:
      type: object
      properties:
        role:
          type: string
          enum:
          - mob
          - police
          description: Required, unless a `side` is given.
        points:
          type: integer
          minimum: 1
          maximum: 10000
          description: The limit. With a scenario, the side's own.
        scenario:
          description: The forces will be legal in it.
          oneOf:
          - type: string
            description: '`id`, or `id@revision`.'
          - $ref: '#/components/schemas/Scenario'
        side:
          type: string
          description: If absent, the scenario's one side with that role.
        ruleset:
          description: Where there is no scenario.
          anyOf:
          - type: string
            description: '`id`, or `id@revision`.'
          - $ref: '#/components/schemas/Ruleset'
          - $ref: '#/components/schemas/RulesetExtension'
        seed:
          type: string
          maxLength: 1000
          description: It gives the same forces. Drawn, if absent.
        count:
          type: integer
          minimum: 1
          maximum: 20
          description: 'Fewer come if few differ. Default: `3`.'
    Suggestion:
      type: object
      properties:
        force:
          $ref: '#/components/schemas/Force'
        points:
          description: With any units that the scenario keeps.
          $ref: '#/components/schemas/Points'
      required:
      - force
      - points
    Suggestions:
      type: object
      properties:
        seed:
          type: string
          description: Send it again for the same forces.
        items:
          type: array
          items:
            $ref: '#/components/schemas/Suggestion'
      required:
      - items
      - seed
    DecodedText:
      type: object
      properties:
        text:
          type: string
        warnings:
          type: array
          description: It has `guessed_encoding` unless the file is Unicode.
          items:
            $ref: '#/components/schemas/Fault'
      required:
      - text
      - warnings
    TextChange:
      type: object
      properties:
        text:
          type: string
          maxLength: 4194304
        before:
          type: object
          description: The document that `after` was made from; the text's, if absent.
          additionalProperties: {}
        after:
          type: object
          additionalProperties: {}
      required:
      - after
      - text
    Rewritten:
      type: object
      properties:
        text:
          type: string
        overwritten:
          type: array
          description: JSON pointers to values that the text had changed too. `after` has prevailed.
          items:
            type: string
      required:
      - overwritten
      - text
    JsonSchemaListing:
      type: object
      properties:
        id:
          type: string
          description: The kind of document.
        url:
          type: string
      required:
      - id
      - url
    JsonSchemaPage:
      type: object
      properties:
        next_cursor:
          type:
          - string
          - 'null'
          description: Send it as `cursor`. Null at the end.
        items:
          type: array
          description: In order of id.
          items:
            $ref: '#/components/schemas/JsonSchemaListing'
      required:
      - items
      - next_cursor
    KitCounter:
      type: object
      properties:
        front:
          type: string
        suppressed:
          type: string
        equipment:
          type: object
          description: 'By each item that it may carry: a tab to lay over it.'
          additionalProperties:
            type: string
      required:
      - equipment
      - front
      - suppressed
    KitSide:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        ground:
          type: string
          description: The colour of its counters.
        ink:
          type: string
          description: The colour of what is printed on them.
        emblem:
          type: string
          description: A mark in that ink, which tells it apart without colour.
        offered:
          type: array
          description: The unit types and equipment that a force for it may have.
          items:
            type: string
        counters:
          type: object
          description: By each unit type of its role.
          additionalProperties:
            $ref: '#/components/schemas/KitCounter'
      required:
      - counters
      - emblem
      - ground
      - id
      - ink
      - name
      - offered
    PricedType:
      type: object
      properties:
        name:
          type: string
        points:
          type: integer
          description: For this side.
        offered:
          type: boolean
          description: It may be chosen.
        fire:
          type: integer
        range:
          type:
          - integer
          - 'null'
        shock:
          type: integer
        morale:
          type: integer
        movement:
          type: integer
        carries:
          type: integer
        rides:
          type: boolean
        hides:
          type: boolean
          description: It may start hidden.
        equipment:
          type: array
          description: What may be bought for it.
          items:
            type: string
      required:
      - carries
      - equipment
      - fire
      - hides
      - morale
      - movement
      - name
      - offered
      - points
      - range
      - rides
      - shock
    PricedItem:
      type: object
      properties:
        name:
          type: string
        points:
          type: integer
          description: For this side.
      required:
      - name
      - points
    ForceTerms:
      type: object
      properties:
        scenario:
          type: string
          description: Its name.
        campaign:
          type: boolean
        role:
          type: string
        side:
          $ref: '#/components/schemas/KitSide'
        font:
          type: string
          description: As in a kit.
        veil:
          type: string
          description: As in a kit.
        types:
          type: object
          description: Each unit type of the side's role.
          additionalProperties:
            $ref: '#/components/schemas/PricedType'
        equipment:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/PricedItem'
        waves:
          type: array
          description: A unit joins one by having it as its `arrives`.
          items:
            $ref: '#/components/schemas/Arrival'
        setup:
          type: array
          items:
            type: string
        kept:
          type: array
          description: The scenario adds them, so a force does not list them.
          items:
            $ref: '#/components/schemas/ForceUnit'
        default:
          description: The rest of the side's own force, hidden units too.
          $ref: '#/components/schemas/Force'
        packages:
          type: array
          description: The ruleset's, for this role.
          items:
            $ref: '#/components/schemas/Force'
        own:
          type: boolean
          description: The force is to be the side's own, and not one that a player brings.
        needed:
          type: array
          description: With `own`, the ids in `default` that the scenario names.
          items:
            type: string
        source:
          type: object
          description: With `own`, the scenario as it was written.
          additionalProperties: {}
        side_index:
          type: integer
          description: With `own`, the side's place in `source`.
      required:
      - campaign
      - default
      - equipment
      - font
      - kept
      - needed
      - own
      - packages
      - role
      - scenario
      - setup
      - side
      - types
      - veil
      - waves
    ScenarioDraft:
      type: object
      properties:
        own:
          type: boolean
          description: 'The force is to be the side''s own. The scenario is then given whole, and may
            have faults. Default: `false`.'
        force:
          type: object
          description: A force, whatever its faults.
          additionalProperties: {}
        file:
          type: string
          description: 'In place of `force`: JSON, YAML or CSV, in base64.'
        scenario:
          oneOf:
          - type: string
            description: '`id`, or `id@revision`.'
          - $ref: '#/components/schemas/Scenario'
        side:
          type: string
      required:
      - scenario
      - side
    ForceLimit:
      type: object
      properties:
        name:
          type: string
        used:
          type: integer
        bound:
          type: integer
        least:
          type: boolean
          description: The bound is the least, and not the most.
        measure:
          type: string
          enum:
          - point
          - unit
        met:
          type: boolean
        wave:
          description: If it is a wave's budget. Empty for the start.
          $ref: '#/components/schemas/Arrival'
      required:
      - bound
      - least
      - measure
      - met
      - name
      - used
    RosterLine:
      type: object
      properties:
        units:
          type: array
          description: Of one type, equipped and hidden alike.
          items:
            $ref: '#/components/schemas/ForceUnit'
        points:
          type: integer
      required:
      - points
      - units
    RosterWave:
      type: object
      properties:
        arrives:
          description: Empty for the units that start the game.
          $ref: '#/components/schemas/Arrival'
        lines:
          type: array
          items:
            $ref: '#/components/schemas/RosterLine'
      required:
      - arrives
      - lines
    ForceReport:
      type: object
      properties:
        valid:
          type: boolean
        points:
          $ref: '#/components/schemas/Points'
        errors:
          type: array
          items:
            $ref: '#/components/schemas/Fault'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Fault'
        scenario:
          type: string
          description: The revision, if it was checked against one by id.
        force:
          description: 'As it was read: unit by unit, with no package. Paths point here.'
          $ref: '#/components/schemas/Force'
        readable:
          type: boolean
          description: False if it is malformed, or names what no force of this role could have.
        limits:
          type: array
          items:
            $ref: '#/components/schemas/ForceLimit'
        roster:
          type: array
          description: With the units that the scenario keeps.
          items:
            $ref: '#/components/schemas/RosterWave'
      required:
      - errors
      - force
      - limits
      - points
      - readable
      - roster
      - valid
      - warnings
    Draft:
      type: object
      properties:
        force:
          type: object
          description: A force, whatever its faults.
          additionalProperties: {}
        file:
          type: string
          description: 'In place of `force`: JSON, YAML or CSV, in base64.'
    SideChange:
      type: object
      properties:
        points:
          type: integer
          minimum: 0
          maximum: 1000000
          description: Unless `force` is given, it is scaled to this.
        handicap:
          type: integer
          minimum: -10000
          maximum: 10000
        engagement_level:
          type: integer
          minimum: 0
          maximum: 99
        force:
          $ref: '#/components/schemas/Force'
        bot:
          type: string
          enum:
          - scripted
          - random
          - solo
          - search
          - easy
          - normal
          - hard
        doctrine:
          $ref: '#/components/schemas/Doctrine'
    Variant:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        scenario:
          description: Another one, with the same sides.
          oneOf:
          - type: string
            description: '`id`, or `id@revision`.'
          - $ref: '#/components/schemas/Scenario'
        ruleset:
          anyOf:
          - type: string
            description: '`id`, or `id@revision`.'
          - $ref: '#/components/schemas/Ruleset'
          - $ref: '#/components/schemas/RulesetExtension'
        turns:
          type: integer
          minimum: 1
          maximum: 200
        options:
          type: object
          description: Each on or off.
          additionalProperties:
            type: boolean
        sides:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/SideChange'
    Sweep:
      type: object
      properties:
        setting:
          type: string
          maxLength: 200
          description: One of turns, ruleset, scenario, options.OPTION, SIDE.points, SIDE.handicap, SIDE.engagement_level,
            SIDE.force, SIDE.bot or SIDE.doctrine.FIELD.
        values:
          type: array
          minItems: 1
          maxItems: 40
          items: {}
      required:
      - setting
      - values
    Variations:
      type: object
      properties:
        seed:
          type: string
          maxLength: 900
          description: Any text. If absent, one is drawn and reported.
        bots:
          type: object
          description: '`scripted`, if not named.'
          additionalProperties:
            type: string
            enum:
            - scripted
            - random
            - solo
            - search
            - easy
            - normal
            - hard
        doctrines:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Doctrine'
        games:
          type: integer
          minimum: 1
          maximum: 10000000
          description: 1,000 if absent. With `precision`, a cap.
        precision:
          type: number
          description: Stop once no interval reaches farther than this from its middle.
          minimum: 0.0005
          maximum: 0.5
        scenario:
          oneOf:
          - type: string
            description: '`id`, or `id@revision`.'
          - $ref: '#/components/schemas/Scenario'
        variants:
          type: array
          minItems: 0
          maxItems: 40
          items:
            $ref: '#/components/schemas/Variant'
        sweep:
          description: A variant for each value.
          $ref: '#/components/schemas/Sweep'
      required:
      - scenario
    Audit:
      type: object
      properties:
        seed:
          type: string
          maxLength: 900
          description: Any text. If absent, one is drawn and reported.
        scenario:
          oneOf:
          - type: string
            description: '`id`, or `id@revision`.'
          - $ref: '#/components/schemas/Scenario'
        effort:
          type: number
          description: 'Times the usual number of games. Default: `1.0`.'
          minimum: 0.005
          maximum: 50
      required:
      - scenario
    Balance:
      type: object
      properties:
        seed:
          type: string
          maxLength: 900
          description: Any text. If absent, one is drawn and reported.
        bots:
          type: object
          description: '`scripted`, if not named.'
          additionalProperties:
            type: string
            enum:
            - scripted
            - random
            - solo
            - search
            - easy
            - normal
            - hard
        doctrines:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Doctrine'
        scenario:
          oneOf:
          - type: string
            description: '`id`, or `id@revision`.'
          - $ref: '#/components/schemas/Scenario'
        by:
          type: string
          enum:
          - handicap
          - points
          - audit
          description: '`points` grows or shrinks a force, keeping its make-up. `audit` sets a handicap,
            and then prices, caps and margins until an audit finds nothing. Default: `handicap`.'
        side:
          type: string
          description: The only side to change. Any, if absent.
        games:
          type: integer
          minimum: 1
          maximum: 100000
          description: 'For each trial. Confirming takes 4 times as many. Default: `1000`.'
        tolerance:
          type: number
          description: 'The widest gap between win rates that is even. Default: `0.1`.'
          minimum: 0.0005
          maximum: 0.5
        effort:
          type: number
          description: 'By audit: times the usual number of games. Default: `1.0`.'
          minimum: 0.005
          maximum: 50
      required:
      - scenario
    Calibration:
      type: object
      properties:
        seed:
          type: string
          maxLength: 900
          description: Any text. If absent, one is drawn and reported.
        ruleset:
          anyOf:
          - type: string
            description: '`id`, or `id@revision`.'
          - $ref: '#/components/schemas/Ruleset'
          - $ref: '#/components/schemas/RulesetExtension'
          description: 'Default: `standard`.'
        scenarios:
          type: array
          minItems: 0
          maxItems: 20
          description: Two-sided ones to play on, in place of the proving grounds.
          items:
            oneOf:
            - type: string
              description: '`id`, or `id@revision`.'
            - $ref: '#/components/schemas/Scenario'
        pairings:
          type: integer
          minimum: 1
          maximum: 50000
          description: 'Each plays 12 games. Default: `1500`.'
        anchor:
          type: string
          description: The unit type that keeps its cost; `crowd_untrained`, if absent.
    Import:
      type: object
      properties:
        kind:
          type: string
          description: '`scenario`, `position` or `record`.'
        valid:
          type: boolean
          description: False if there are errors or refusals.
        document:
          type: object
          description: It comes back even if it is not valid.
          additionalProperties: {}
        ignored:
          type: array
          description: What was done in VASSAL and is not in the document.
          items:
            $ref: '#/components/schemas/Ignored'
        errors:
          type: array
          items:
            $ref: '#/components/schemas/Fault'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Fault'
        refusals:
          type: array
          description: Of a record's orders; one side's are tried without dice.
          items:
            $ref: '#/components/schemas/Refusal'
      required:
      - document
      - errors
      - ignored
      - kind
      - refusals
      - valid
      - warnings
    KitObjective:
      type: object
      properties:
        side:
          type: string
        day:
          type:
          - integer
          - 'null'
          description: From 1, if it is one day's of a campaign.
        text:
          type: string
        values:
          type: object
          description: 'If it scores each unit''s own value: that, by type.'
          additionalProperties:
            type: integer
      required:
      - day
      - side
      - text
      - values
    KitRates:
      type: object
      properties:
        handicap:
          type: integer
          description: The VP that it starts with.
        wia:
          type: integer
          description: The VP that it pays for each that it causes.
        kia:
          type: integer
        engagement_level:
          type: integer
          description: At the start.
      required:
      - engagement_level
      - handicap
      - kia
      - wia
    KitVictory:
      type: object
      properties:
        marginal:
          type: integer
          description: The lead in VP that this grade needs.
        substantial:
          type: integer
        decisive:
          type: integer
        escalation:
          type: integer
          description: The grades that each chosen rise in Engagement Level costs.
        rates:
          type: object
          description: By side.
          additionalProperties:
            $ref: '#/components/schemas/KitRates'
      required:
      - decisive
      - escalation
      - marginal
      - rates
      - substantial
    KitChartPart:
      type: object
      properties:
        text:
          type: string
          description: A paragraph, or the title of the rows.
        rows:
          type: array
          description: A table, its headings first.
          items:
            type: array
            items:
              type: string
    KitChart:
      type: object
      properties:
        title:
          type: string
        blocks:
          type: array
          items:
            $ref: '#/components/schemas/KitChartPart'
      required:
      - blocks
      - title
    KitGrid:
      type: object
      properties:
        columns:
          type: array
          description: Their letters, from the left.
          items:
            type: string
        rows:
          type: integer
          description: They are numbered from 1 at the top.
        border:
          type: integer
          description: Pixels from each edge of `map` to the squares.
        square:
          type: integer
          description: Pixels to a square, and to a marker.
        counter:
          type: integer
          description: Pixels to a counter.
      required:
      - border
      - columns
      - counter
      - rows
      - square
    KitMarker:
      type: object
      properties:
        fresh:
          type: string
        old:
          type: string
      required:
      - fresh
      - old
    Kit:
      type: object
      properties:
        scenario:
          description: Resolved, with its whole ruleset.
          $ref: '#/components/schemas/Scenario'
        state:
          description: The set-up, or a game's present position.
          $ref: '#/components/schemas/Position'
        objectives:
          type: array
          items:
            $ref: '#/components/schemas/KitObjective'
        victory:
          $ref: '#/components/schemas/KitVictory'
        charts:
          type: array
          description: With the values of the scenario's own ruleset.
          items:
            $ref: '#/components/schemas/KitChart'
        grid:
          $ref: '#/components/schemas/KitGrid'
        font:
          type: string
          description: A CSS rule, to put in a `style` element of each picture.
        map:
          type: string
          description: The squares, with no piece on them.
        legend:
          type: string
        sides:
          type: array
          description: In order of play.
          items:
            $ref: '#/components/schemas/KitSide'
        markers:
          type: object
          description: By type.
          additionalProperties:
            $ref: '#/components/schemas/KitMarker'
        veil:
          type: string
          description: To lay over a hidden unit.
      required:
      - charts
      - font
      - grid
      - legend
      - map
      - markers
      - objectives
      - scenario
      - sides
      - state
      - veil
      - victory
    PreviewKit:
      type: object
      properties:
        scenario:
          description: Resolved, with its whole ruleset.
          $ref: '#/components/schemas/Scenario'
        state:
          description: The set-up, or a game's present position.
          $ref: '#/components/schemas/Position'
        objectives:
          type: array
          items:
            $ref: '#/components/schemas/KitObjective'
        victory:
          $ref: '#/components/schemas/KitVictory'
        charts:
          type: array
          description: With the values of the scenario's own ruleset.
          items:
            $ref: '#/components/schemas/KitChart'
        grid:
          $ref: '#/components/schemas/KitGrid'
        font:
          type: string
          description: A CSS rule, to put in a `style` element of each picture.
        map:
          type: string
          description: The squares, with no piece on them.
        legend:
          type: string
        sides:
          type: array
          description: In order of play.
          items:
            $ref: '#/components/schemas/KitSide'
        markers:
          type: object
          description: By type.
          additionalProperties:
            $ref: '#/components/schemas/KitMarker'
        veil:
          type: string
          description: To lay over a hidden unit.
        errors:
          type: array
          description: 'Of a draft: its rows'' faults, which stand-ins fill.'
          items:
            $ref: '#/components/schemas/Fault'
        source:
          description: 'What you sent, as it would be stored: for an editor to change.'
          $ref: '#/components/schemas/Scenario'
      required:
      - charts
      - errors
      - font
      - grid
      - legend
      - map
      - markers
      - objectives
      - scenario
      - sides
      - source
      - state
      - veil
      - victory
    Drawing:
      type: object
      properties:
        id:
          type: string
          description: To give as `art`.
        name:
          type: string
        picture:
          type: string
          description: The text of an SVG file. It has no lettering.
      required:
      - id
      - name
      - picture
    UnitDrawing:
      type: object
      properties:
        id:
          type: string
          description: To give as `art`.
        name:
          type: string
        picture:
          type: string
          description: The text of an SVG file. It has no lettering.
        police_picture:
          type: string
          description: '`picture` shows it for a Mob, and this for the Police.'
      required:
      - id
      - name
      - picture
      - police_picture
    Gallery:
      type: object
      properties:
        terrain:
          type: array
          items:
            $ref: '#/components/schemas/Drawing'
        units:
          type: array
          items:
            $ref: '#/components/schemas/UnitDrawing'
        equipment:
          type: array
          items:
            $ref: '#/components/schemas/Drawing'
      required:
      - equipment
      - terrain
      - units
    Frame:
      type: object
      properties:
        events:
          type: array
          description: Those of one order.
          items:
            $ref: '#/components/schemas/Event'
        state:
          description: The position after them. `units` has only those that changed, and only the first
            frame has `markers`.
          $ref: '#/components/schemas/Position'
        unseen:
          type: array
          description: The ids of units that have left your view.
          items:
            type: string
        markers_placed:
          type: array
          description: Each takes the place of any of its type in its square.
          items:
            $ref: '#/components/schemas/Marker'
        markers_removed:
          type: array
          items:
            $ref: '#/components/schemas/Marker'
      required:
      - events
      - markers_placed
      - markers_removed
      - state
      - unseen
    Warning:
      type: object
      properties:
        code:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - deviation
          - spare_dice
          - dice_out_of_step
          - amendment
          - timeout
          - skipped
          - bot_orders
          - wrong_result
          - divergence
          - voided
          - dice_unchecked
          - unlikely_loss
        message:
          type: string
        order:
          type: integer
          description: The index in the record of the first that it concerns.
        line:
          type: integer
          description: In the file or the score sheet, from 1.
      required:
      - code
      - message
    Replay:
      type: object
      properties:
        name:
          type: string
        kit:
          $ref: '#/components/schemas/Kit'
        frames:
          type: array
          description: The first is the set-up, with every unit that you could see.
          items:
            $ref: '#/components/schemas/Frame'
        refusals:
          type: array
          description: As in a ruling. Empty while a live game lasts.
          items:
            $ref: '#/components/schemas/Refusal'
        warnings:
          type: array
          description: The same.
          items:
            $ref: '#/components/schemas/Warning'
      required:
      - frames
      - kit
      - name
      - refusals
      - warnings
    Frames:
      type: object
      properties:
        frames:
          type: array
          description: The first has the whole position at `after`, and no events.
          items:
            $ref: '#/components/schemas/Frame'
      required:
      - frames
    RuleBlock:
      type: object
      properties:
        text:
          type: string
          description: A paragraph.
        points:
          type: array
          description: A list.
          items:
            type: string
        rows:
          type: array
          description: A table, its headings first.
          items:
            type: array
            items:
              type: string
    Rule:
      type: object
      properties:
        rule:
          type: string
          description: Its number, as events and refusals cite it.
        title:
          type: string
        blocks:
          type: array
          items:
            $ref: '#/components/schemas/RuleBlock'
      required:
      - blocks
      - rule
      - title
    RulePage:
      type: object
      properties:
        next_cursor:
          type:
          - string
          - 'null'
          description: Send it as `cursor`. Null at the end.
        items:
          type: array
          description: In the rulebook's order.
          items:
            $ref: '#/components/schemas/Rule'
      required:
      - items
      - next_cursor
    Lesson:
      type: object
      properties:
        title:
          type: string
        text:
          type: string
        frame:
          type: integer
          description: The index of the one that it is read at.
        score:
          $ref: '#/components/schemas/RunningScore'
        order:
          type:
          - object
          - 'null'
          description: The learner's next. Null in the last lesson.
          additionalProperties: {}
      required:
      - frame
      - order
      - score
      - text
      - title
    Tutorial:
      type: object
      properties:
        name:
          type: string
        kit:
          $ref: '#/components/schemas/Kit'
        frames:
          type: array
          description: The first is the set-up, with every unit that you could see.
          items:
            $ref: '#/components/schemas/Frame'
        refusals:
          type: array
          description: As in a ruling. Empty while a live game lasts.
          items:
            $ref: '#/components/schemas/Refusal'
        warnings:
          type: array
          description: The same.
          items:
            $ref: '#/components/schemas/Warning'
        lessons:
          type: array
          items:
            $ref: '#/components/schemas/Lesson'
      required:
      - frames
      - kit
      - lessons
      - name
      - refusals
      - warnings
    KeyRequest:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
          description: Who or what the key is for.
        quota_mb:
          type: integer
          minimum: 0
          maximum: 1000000000
          description: In place of the server's default.
      required:
      - name
    KeyPage:
      type: object
      properties:
        next_cursor:
          type:
          - string
          - 'null'
          description: Send it as `cursor`. Null at the end.
        items:
          type: array
          items:
            $ref: '#/components/schemas/Key'
      required:
      - items
      - next_cursor
    Holdings:
      type: object
      properties:
        games:
          type: integer
          description: Counting those of its tournaments.
        riots:
          type: integer
        tournaments:
          type: integer
        scenarios:
          type: integer
          description: Counting deleted ones, whose revisions are kept.
        rulesets:
          type: integer
          description: Likewise.
        stored_bytes:
          type: integer
      required:
      - games
      - riots
      - rulesets
      - scenarios
      - stored_bytes
      - tournaments
    Renaming:
      type: object
      properties:
        kind:
          type: string
          enum:
          - ruleset
          - scenario
        was:
          type: string
          description: An id that the heir had already.
        id:
          type: string
      required:
      - id
      - kind
      - was
    RevokedKey:
      type: object
      properties:
        id:
          type: string
        name:
          type:
          - string
          - 'null'
          description: Null if release 0.1.0 revoked it.
        status:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - unpaused
          - pausing
          - paused
          - handing_over
          - handed_over
          - deleting
          - deleted
        revoked_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Likewise.
        owns:
          description: What is left.
          $ref: '#/components/schemas/Holdings'
        heir:
          type:
          - string
          - 'null'
          description: The key that is given what it owned.
        renamed:
          type: array
          description: The documents that the heir has under new ids.
          items:
            $ref: '#/components/schemas/Renaming'
      required:
      - heir
      - id
      - name
      - owns
      - renamed
      - revoked_at
      - status
    RevokedKeyPage:
      type: object
      properties:
        next_cursor:
          type:
          - string
          - 'null'
          description: Send it as `cursor`. Null at the end.
        items:
          type: array
          items:
            $ref: '#/components/schemas/RevokedKey'
      required:
      - items
      - next_cursor
    Handover:
      type: object
      properties:
        to:
          type: string
          maxLength: 100
          description: The id of a key that is in use.
      required:
      - to
    SignIn:
      type: object
      properties:
        code:
          type: string
          maxLength: 100
          description: From the link's fragment.
      required:
      - code
    Health:
      type: object
      properties:
        status:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - ok
        version:
          type: string
        workers:
          type: integer
          description: With none, jobs stay queued.
      required:
      - status
      - version
      - workers
    Interval:
      type: object
      properties:
        low:
          type: number
        high:
          type: number
        rate:
          type: number
      required:
      - high
      - low
      - rate
    Intervals:
      type: object
      properties:
        confidence:
          type: number
          description: Of these Wilson score intervals.
        wins:
          type: object
          description: By side.
          additionalProperties:
            $ref: '#/components/schemas/Interval'
        draws:
          $ref: '#/components/schemas/Interval'
      required:
      - confidence
      - draws
      - wins
    Precision:
      type: object
      properties:
        wanted:
          type:
          - number
          - 'null'
        reached:
          type: number
          description: Half the widest interval.
      required:
      - reached
      - wanted
    Distribution:
      type: object
      properties:
        mean:
          type: number
        min:
          type: integer
        max:
          type: integer
        counts:
          type: object
          description: The games that had each value.
          additionalProperties:
            type: integer
      required:
      - counts
      - max
      - mean
      - min
    Distributions:
      type: object
      properties:
        grades:
          type: object
          description: By side. Its wins of each grade.
          additionalProperties:
            type: object
            additionalProperties:
              type: integer
        turns:
          $ref: '#/components/schemas/Distribution'
        vp:
          type: object
          description: By side.
          additionalProperties:
            $ref: '#/components/schemas/Distribution'
        eliminated:
          type: object
          description: By side.
          additionalProperties:
            $ref: '#/components/schemas/Distribution'
        wia:
          type: object
          description: By side.
          additionalProperties:
            $ref: '#/components/schemas/Distribution'
        kia:
          type: object
          description: By side.
          additionalProperties:
            $ref: '#/components/schemas/Distribution'
        engagement_level:
          type: object
          description: By side.
          additionalProperties:
            $ref: '#/components/schemas/Distribution'
        escalations:
          type: object
          description: By side. An overreaction counts as one.
          additionalProperties:
            $ref: '#/components/schemas/Distribution'
      required:
      - eliminated
      - engagement_level
      - escalations
      - grades
      - kia
      - turns
      - vp
      - wia
    ObjectiveRecord:
      type: object
      properties:
        kind:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - hold
          - clear
          - eliminate
        text:
          type: string
        vp:
          type: number
          description: The mean.
        scored:
          type: number
          description: The share of games in which it scored.
      required:
      - kind
      - scored
      - text
      - vp
    UnitRecord:
      type: object
      properties:
        type:
          type: string
        name:
          type: string
        count:
          type: integer
        points:
          type: integer
          description: Of one, without equipment.
        moves:
          type: number
        assaults:
          type: number
          description: The moves that ended in an enemy's square.
        attacks:
          type: number
        eliminated:
          type: number
        exited:
          type: number
        wia:
          type: number
        kia:
          type: number
      required:
      - assaults
      - attacks
      - count
      - eliminated
      - exited
      - kia
      - moves
      - name
      - points
      - type
      - wia
    Heat:
      type: object
      properties:
        presence:
          type: object
          description: By square, in all games. Units there at the end of the side's player-turns.
          additionalProperties:
            type: integer
        casualties:
          type: object
          description: By square, in all games. WIA and KIA suffered.
          additionalProperties:
            type: integer
        eliminations:
          type: object
          description: By square, in all games. Units lost.
          additionalProperties:
            type: integer
      required:
      - casualties
      - eliminations
      - presence
    SimulationResult:
      type: object
      properties:
        seed:
          type: string
        seconds:
          type: number
          description: From the job's start to its end.
        engine:
          type: string
          enum:
          - compiled
          - interpreted
        bots_version:
          type: integer
          description: Of the bots that played. If absent, it is 1, or the games were riots.
        scenario:
          type: string
          description: Its id and revision, or else its name.
        games:
          type: integer
        wins:
          type: object
          description: By side.
          additionalProperties:
            type: integer
        draws:
          type: integer
        intervals:
          $ref: '#/components/schemas/Intervals'
        kind:
          type: string
          const: simulation
        bots:
          type: object
          description: By side.
          additionalProperties:
            type: string
        doctrines:
          type: object
          description: By side.
          additionalProperties:
            $ref: '#/components/schemas/Doctrine'
        orders:
          type: integer
          description: The moves and attacks played.
        precision:
          $ref: '#/components/schemas/Precision'
        distributions:
          $ref: '#/components/schemas/Distributions'
        objectives:
          type: object
          description: By side.
          additionalProperties:
            type: array
            items:
              $ref: '#/components/schemas/ObjectiveRecord'
        units:
          type: object
          description: By side.
          additionalProperties:
            type: array
            items:
              $ref: '#/components/schemas/UnitRecord'
        heat:
          type: object
          description: By side.
          additionalProperties:
            $ref: '#/components/schemas/Heat'
      required:
      - bots
      - distributions
      - doctrines
      - draws
      - engine
      - games
      - heat
      - intervals
      - kind
      - objectives
      - orders
      - precision
      - scenario
      - seconds
      - seed
      - units
      - wins
      description: Who wins a scenario between bots, and why.
    RiotIntervals:
      type: object
      properties:
        confidence:
          type: number
          description: Of these Wilson score intervals.
        riots:
          $ref: '#/components/schemas/Interval'
        skirmish_lines:
          $ref: '#/components/schemas/Interval'
        firearms:
          $ref: '#/components/schemas/Interval'
        endings:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Interval'
      required:
      - confidence
      - endings
      - firearms
      - riots
      - skirmish_lines
    RiotDistributions:
      type: object
      properties:
        seconds:
          description: Null if it never came up.
          anyOf:
          - $ref: '#/components/schemas/Distribution'
          - type: 'null'
        riot_at:
          description: Null if it never came up.
          anyOf:
          - $ref: '#/components/schemas/Distribution'
          - type: 'null'
        line_at:
          description: Null if it never came up.
          anyOf:
          - $ref: '#/components/schemas/Distribution'
          - type: 'null'
        line_distance:
          description: Null if it never came up.
          anyOf:
          - $ref: '#/components/schemas/Distribution'
          - type: 'null'
        highest_threat_level:
          description: Null if it never came up.
          anyOf:
          - $ref: '#/components/schemas/Distribution'
          - type: 'null'
      required:
      - highest_threat_level
      - line_at
      - line_distance
      - riot_at
      - seconds
    RiotSimulationResult:
      type: object
      properties:
        seed:
          type: string
        seconds:
          type: number
          description: From the job's start to its end.
        engine:
          type: string
          enum:
          - compiled
          - interpreted
        bots_version:
          type: integer
          description: Of the bots that played. If absent, it is 1, or the games were riots.
        kind:
          type: string
          const: riot_simulation
        name:
          type:
          - string
          - 'null'
          description: The riot's.
        games:
          type: integer
          description: The times that it was played.
        riots:
          type: integer
          description: Those in which the crowd rioted.
        skirmish_lines:
          type: integer
        firearms:
          type: integer
        endings:
          type: object
          additionalProperties:
            type: integer
        unfinished:
          type: integer
          description: Those stopped at the limit of dice.
        rolls:
          type: integer
        intervals:
          $ref: '#/components/schemas/RiotIntervals'
        distributions:
          $ref: '#/components/schemas/RiotDistributions'
        precision:
          $ref: '#/components/schemas/Precision'
      required:
      - distributions
      - endings
      - engine
      - firearms
      - games
      - intervals
      - kind
      - name
      - precision
      - riots
      - rolls
      - seconds
      - seed
      - skirmish_lines
      - unfinished
      description: How a riot went, played many times.
    Difference:
      type: object
      properties:
        low:
          type: number
        high:
          type: number
        difference:
          type: number
      required:
      - difference
      - high
      - low
    Differences:
      type: object
      properties:
        wins:
          type: object
          description: By side. In its win rate.
          additionalProperties:
            $ref: '#/components/schemas/Difference'
        vp:
          type: object
          description: By side. In its mean victory points.
          additionalProperties:
            $ref: '#/components/schemas/Difference'
      required:
      - vp
      - wins
    VariantResult:
      type: object
      properties:
        games:
          type: integer
        wins:
          type: object
          description: By side.
          additionalProperties:
            type: integer
        draws:
          type: integer
        intervals:
          $ref: '#/components/schemas/Intervals'
        name:
          type: string
        bots:
          type: object
          description: By side.
          additionalProperties:
            type: string
        points:
          type: object
          description: By side. What its force costs.
          additionalProperties:
            type: integer
        vp:
          type: object
          description: By side. The mean.
          additionalProperties:
            type: number
        change:
          description: From the original.
          anyOf:
          - $ref: '#/components/schemas/Differences'
          - type: 'null'
      required:
      - bots
      - change
      - draws
      - games
      - intervals
      - name
      - points
      - vp
      - wins
    ComparisonResult:
      type: object
      properties:
        seed:
          type: string
        seconds:
          type: number
          description: From the job's start to its end.
        engine:
          type: string
          enum:
          - compiled
          - interpreted
        bots_version:
          type: integer
          description: Of the bots that played. If absent, it is 1, or the games were riots.
        scenario:
          type: string
          description: Its id and revision, or else its name.
        kind:
          type: string
          const: comparison
        games:
          type: integer
          description: Of each variant.
        precision:
          $ref: '#/components/schemas/Precision'
        variants:
          type: array
          description: The first is the original.
          items:
            $ref: '#/components/schemas/VariantResult'
      required:
      - engine
      - games
      - kind
      - precision
      - scenario
      - seconds
      - seed
      - variants
    SideTerms:
      type: object
      properties:
        points:
          type: integer
        least_points:
          type: integer
        prices:
          type: object
          additionalProperties:
            type: integer
        composition:
          type: array
          items:
            $ref: '#/components/schemas/Composition'
        waves:
          type: array
          items:
            $ref: '#/components/schemas/Wave'
        hiding:
          $ref: '#/components/schemas/Hiding'
    Remedy:
      type: object
      properties:
        text:
          type: string
        terms:
          description: To set on the side.
          $ref: '#/components/schemas/SideTerms'
        victory:
          description: To set in the scenario's `victory`.
          $ref: '#/components/schemas/Victory'
      required:
      - text
    Finding:
      type: object
      properties:
        games:
          type: integer
        win_rate:
          type: number
        gain:
          description: Over the stock force. For a rise in level, over never rising.
          $ref: '#/components/schemas/Difference'
        description:
          type: string
        force:
          description: Absent if it is the stock one.
          $ref: '#/components/schemas/Force'
        kind:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - lopsided
          - idle
          - leaving
          - hiding
          - rushing
          - escalation
          - smallest_force
          - swarm
          - one_type
          - late_arrival
          - strong_force
        side:
          type: string
        text:
          type: string
        suggestion:
          $ref: '#/components/schemas/Remedy'
        record:
          description: A complete game that it won.
          $ref: '#/components/schemas/Record'
      required:
      - description
      - gain
      - games
      - kind
      - record
      - side
      - suggestion
      - text
      - win_rate
    FixedObjective:
      type: object
      properties:
        side:
          type: string
        text:
          type: string
        scores:
          type: string
          enum:
          - never
          - always
        vp:
          type: integer
          description: What it gives in at least 99 games of 100 between the stock forces.
      required:
      - scores
      - side
      - text
      - vp
    Measured:
      type: object
      properties:
        games:
          type: integer
        win_rate:
          type: number
        gain:
          description: Over the stock force. For a rise in level, over never rising.
          $ref: '#/components/schemas/Difference'
        description:
          type: string
        force:
          description: Absent if it is the stock one.
          $ref: '#/components/schemas/Force'
      required:
      - description
      - gain
      - games
      - win_rate
    Tried:
      type: object
      properties:
        games:
          type: integer
        win_rate:
          type: number
        gain:
          description: Over the stock force. For a rise in level, over never rising.
          $ref: '#/components/schemas/Difference'
        description:
          type: string
        force:
          description: Absent if it is the stock one.
          $ref: '#/components/schemas/Force'
        kind:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - lopsided
          - idle
          - leaving
          - hiding
          - rushing
          - escalation
          - smallest_force
          - swarm
          - one_type
          - late_arrival
          - strong_force
      required:
      - description
      - gain
      - games
      - kind
      - win_rate
    SideAudit:
      type: object
      properties:
        stock:
          description: Its win rate with the scenario's own force.
          $ref: '#/components/schemas/Interval'
        forces:
          type: integer
          description: The legal forces that were played.
        strongest:
          description: Null if no other force is legal.
          anyOf:
          - $ref: '#/components/schemas/Measured'
          - type: 'null'
        alternatives:
          type: array
          description: Clearly different forces, within 10 wins in 100 of the stock one.
          items:
            $ref: '#/components/schemas/Measured'
        tried:
          type: array
          description: The best attempt of each kind, whether or not it is a finding.
          items:
            $ref: '#/components/schemas/Tried'
      required:
      - alternatives
      - forces
      - stock
      - strongest
      - tried
    AuditResult:
      type: object
      properties:
        seed:
          type: string
        seconds:
          type: number
          description: From the job's start to its end.
        engine:
          type: string
          enum:
          - compiled
          - interpreted
        bots_version:
          type: integer
          description: Of the bots that played. If absent, it is 1, or the games were riots.
        scenario:
          type: string
          description: Its id and revision, or else its name.
        kind:
          type: string
          const: audit
        sound:
          type:
          - boolean
          - 'null'
          description: False with a finding, and else null with a doubt.
        findings:
          type: array
          items:
            $ref: '#/components/schemas/Finding'
        doubts:
          type: array
          description: What it could not really test, and what to do about that.
          items:
            type: string
        objectives:
          type: array
          items:
            $ref: '#/components/schemas/FixedObjective'
        sides:
          type: object
          description: By side.
          additionalProperties:
            $ref: '#/components/schemas/SideAudit'
        effort:
          type: number
        games:
          type: integer
      required:
      - doubts
      - effort
      - engine
      - findings
      - games
      - kind
      - objectives
      - scenario
      - seconds
      - seed
      - sides
      - sound
      description: Whether a force or a cheap tactic breaks a scenario.
    BalanceChange:
      type: object
      properties:
        side:
          type: string
        before:
          type: integer
        after:
          type: integer
      required:
      - after
      - before
      - side
    WinRates:
      type: object
      properties:
        games:
          type: integer
        wins:
          type: object
          description: By side.
          additionalProperties:
            type: integer
        draws:
          type: integer
        intervals:
          $ref: '#/components/schemas/Intervals'
      required:
      - draws
      - games
      - intervals
      - wins
    BalanceTrial:
      type: object
      properties:
        games:
          type: integer
        wins:
          type: object
          description: By side.
          additionalProperties:
            type: integer
        draws:
          type: integer
        intervals:
          $ref: '#/components/schemas/Intervals'
        values:
          type: object
          description: By side. Its handicap, or what its force costs.
          additionalProperties:
            type: integer
      required:
      - draws
      - games
      - intervals
      - values
      - wins
    BalanceResult:
      type: object
      properties:
        seed:
          type: string
        seconds:
          type: number
          description: From the job's start to its end.
        engine:
          type: string
          enum:
          - compiled
          - interpreted
        bots_version:
          type: integer
          description: Of the bots that played. If absent, it is 1, or the games were riots.
        scenario:
          type: string
          description: Its id and revision, or else its name.
        kind:
          type: string
          const: balance
        bots:
          type: object
          description: By side.
          additionalProperties:
            type: string
        by:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - handicap
          - points
          - audit
        even:
          type: boolean
          description: Whether the gap is within the tolerance.
        gap:
          type: number
          description: Between the best and worst win rates, on the fresh seeds.
        changes:
          type: array
          items:
            $ref: '#/components/schemas/BalanceChange'
        before:
          $ref: '#/components/schemas/WinRates'
        after:
          description: On seeds that no trial used.
          $ref: '#/components/schemas/WinRates'
        trials:
          type: array
          items:
            $ref: '#/components/schemas/BalanceTrial'
        balanced:
          description: The changed scenario.
          $ref: '#/components/schemas/Scenario'
        repairs:
          type: array
          description: 'By audit: each other change, as a sentence.'
          items:
            type: string
        audit:
          description: 'By audit: one of the changed scenario.'
          $ref: '#/components/schemas/AuditResult'
      required:
      - after
      - balanced
      - before
      - bots
      - by
      - changes
      - engine
      - even
      - gap
      - kind
      - scenario
      - seconds
      - seed
      - trials
    Worth:
      type: object
      properties:
        low:
          type: number
        high:
          type: number
        type:
          type: string
          description: A unit type, or an item of equipment.
        name:
          type: string
        role:
          type: string
        points:
          type: integer
          description: What it costs.
        worth:
          type: number
          description: On the ground that suits it best.
        by_ground:
          type: array
          description: Null where not fielded.
          items:
            type:
            - number
            - 'null'
        pairings:
          type: integer
          description: Those in which it was fielded.
        suggested:
          type: integer
          description: Its worth, but at least half its cost.
      required:
      - by_ground
      - high
      - low
      - name
      - pairings
      - points
      - role
      - suggested
      - type
      - worth
    CalibrationResult:
      type: object
      properties:
        seed:
          type: string
        seconds:
          type: number
          description: From the job's start to its end.
        engine:
          type: string
          enum:
          - compiled
          - interpreted
        bots_version:
          type: integer
          description: Of the bots that played. If absent, it is 1, or the games were riots.
        kind:
          type: string
          const: calibration
        ruleset:
          type: string
        grounds:
          type: array
          items:
            type: string
        pairings:
          type: integer
          description: Those whose forces could be set up.
        games:
          type: integer
        items:
          type: array
          items:
            $ref: '#/components/schemas/Worth'
        calibrated:
          type: object
          description: A ruleset with the suggested points.
          additionalProperties: {}
      required:
      - calibrated
      - engine
      - games
      - grounds
      - items
      - kind
      - pairings
      - ruleset
      - seconds
      - seed
    MapResult:
      type: object
      properties:
        kind:
          type: string
          const: map
        text:
          type: string
          description: The scenario, as YAML with comments.
        warnings:
          type: array
          description: Where the map falls short of the place.
          items:
            $ref: '#/components/schemas/Fault'
      required:
      - kind
      - text
      - warnings
      description: A new scenario on a real place.
    Deviation:
      type: object
      properties:
        order:
          type: integer
          description: Its index in the record.
        line:
          type: integer
          description: In the file or the score sheet, from 1.
        turn:
          type: integer
        side:
          type: string
          description: Whose player-turn it was.
        code:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - checkpoint
          - missing_dice
          - spare_dice
          - too_far
        rule:
          type: string
          description: Its number in the rulebook.
        rules:
          type: string
          description: What the rules give.
        players:
          type: string
          description: What the players had.
        message:
          type: string
          description: Both, and how the game goes on.
      required:
      - code
      - message
      - order
      - players
      - rule
      - rules
      - side
      - turn
    RecordFault:
      type: object
      properties:
        code:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - missing_field
          - unknown_field
          - wrong_type
          - unknown_scenario
        path:
          type: string
          description: A JSON pointer into what was sent.
        message:
          type: string
        line:
          type: integer
          description: Counted from 1.
        choices:
          type: array
          description: What could stand in place of the value or field.
          items:
            type: string
        squares:
          type: array
          description: Where on the map it is, each such as `C7`.
          items:
            type: string
        rule:
          type: string
          description: For a refused order, the number of the rule.
        file:
          type: string
          description: In standings from records, the one that it concerns.
        order:
          type: integer
          description: The index of the order in which it lies.
      required:
      - code
      - message
      - path
    Ruling:
      type: object
      properties:
        unused_rolls:
          type: array
          description: Table dice that are left over.
          items:
            type: integer
        divergence:
          description: A complete record did not replay as it claims to.
          $ref: '#/components/schemas/Divergence'
        status:
          type: string
          enum:
          - finished
          - in_progress
          - refused
          - needs_dice
        state:
          description: Null with `errors`.
          anyOf:
          - $ref: '#/components/schemas/Position'
          - type: 'null'
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        refusals:
          type: array
          items:
            $ref: '#/components/schemas/Refusal'
        deviations:
          type: array
          items:
            $ref: '#/components/schemas/Deviation'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Warning'
        result:
          description: Null until the end.
          anyOf:
          - $ref: '#/components/schemas/GameResult'
          - type: 'null'
        record:
          description: It replays to this ruling. Null with `errors`.
          anyOf:
          - $ref: '#/components/schemas/Record'
          - type: 'null'
        next_roll:
          description: With `needs_dice`.
          $ref: '#/components/schemas/NextRoll'
        index:
          type: integer
          description: The record's place in the batch, from 0.
        name:
          type: string
          description: 'With `errors`: the record''s own, if it has one.'
        errors:
          type: array
          description: Why it could not be ruled on.
          items:
            $ref: '#/components/schemas/RecordFault'
      required:
      - deviations
      - events
      - index
      - record
      - refusals
      - result
      - state
      - status
      - warnings
    RulingPage:
      type: object
      properties:
        next_cursor:
          type:
          - string
          - 'null'
          description: Send it as `cursor`. Null at the end.
        items:
          type: array
          description: In input order.
          items:
            $ref: '#/components/schemas/Ruling'
        kind:
          type: string
          const: adjudication
      required:
      - items
      - kind
      - next_cursor
    MixedRulingPage:
      type: object
      properties:
        next_cursor:
          type:
          - string
          - 'null'
          description: Send it as `cursor`. Null at the end.
        items:
          type: array
          description: In input order. At least one is a riot's, with no `deviations`.
          items:
            anyOf:
            - $ref: '#/components/schemas/Ruling'
            - $ref: '#/components/schemas/RiotRuling'
        kind:
          type: string
          const: riot_adjudication
      required:
      - items
      - kind
      - next_cursor
    JobResult:
      description: Its `kind` says which. Later releases will add more, so be ready for one that you do
        not know.
      oneOf:
      - $ref: '#/components/schemas/SimulationResult'
      - $ref: '#/components/schemas/RiotSimulationResult'
      - $ref: '#/components/schemas/ComparisonResult'
      - $ref: '#/components/schemas/AuditResult'
      - $ref: '#/components/schemas/BalanceResult'
      - $ref: '#/components/schemas/CalibrationResult'
      - $ref: '#/components/schemas/MapResult'
      - $ref: '#/components/schemas/RulingPage'
      - $ref: '#/components/schemas/MixedRulingPage'
      discriminator:
        propertyName: kind
        mapping:
          simulation: '#/components/schemas/SimulationResult'
          riot_simulation: '#/components/schemas/RiotSimulationResult'
          comparison: '#/components/schemas/ComparisonResult'
          audit: '#/components/schemas/AuditResult'
          balance: '#/components/schemas/BalanceResult'
          calibration: '#/components/schemas/CalibrationResult'
          map: '#/components/schemas/MapResult'
          adjudication: '#/components/schemas/RulingPage'
          riot_adjudication: '#/components/schemas/MixedRulingPage'
    JobMessage:
      type: object
      properties:
        text:
          type: string
          description: What happened, for people to read. It holds users' text.
        job:
          $ref: '#/components/schemas/Job'
      required:
      - job
      - text
    TurnMessage:
      type: object
      properties:
        text:
          type: string
          description: What happened, for people to read. It holds users' text.
        game:
          type: string
          description: Its id.
        name:
          type: string
        tournament:
          type:
          - string
          - 'null'
          description: The id of its tournament.
        side:
          type: string
          description: The side that is awaited.
        player:
          type:
          - string
          - 'null'
          description: The name of its seat.
        yours:
          type: boolean
          description: False if you hear of it as the game's owner.
        action:
          type: string
          description: 'An open set: be ready for values that you do not know.'
          examples:
          - choose_force
          - set_up
          - play
        turn:
          type: integer
        deadline:
          type:
          - string
          - 'null'
          format: date-time
      required:
      - action
      - deadline
      - game
      - name
      - player
      - side
      - text
      - tournament
      - turn
      - yours
    GameEndMessage:
      type: object
      properties:
        text:
          type: string
          description: What happened, for people to read. It holds users' text.
        game:
          type: string
          description: Its id.
        name:
          type: string
        tournament:
          type:
          - string
          - 'null'
          description: The id of its tournament.
        result:
          $ref: '#/components/schemas/GameResult'
      required:
      - game
      - name
      - result
      - text
      - tournament
    RoundMessage:
      type: object
      properties:
        text:
          type: string
          description: What happened, for people to read. It holds users' text.
        tournament:
          type: string
          description: Its id.
        name:
          type: string
        round:
          type: integer
        deadline:
          type: string
          format: date-time
          description: For forces, while they are awaited.
        table:
          type: integer
          description: Yours, if you have an opponent.
        opponent:
          type:
          - string
          - 'null'
          description: For an entrant who is paired. Null for a bye.
      required:
      - name
      - round
      - text
      - tournament
    TableMessage:
      type: object
      properties:
        text:
          type: string
          description: What happened, for people to read. It holds users' text.
        tournament:
          type: string
          description: Its id.
        name:
          type: string
        round:
          type: integer
        game:
          type: string
          description: ROUND-TABLE-GAME.
        players:
          type: object
          description: Their names, by side.
          additionalProperties:
            type: string
      required:
      - game
      - name
      - players
      - round
      - text
      - tournament
    ResultMessage:
      type: object
      properties:
        text:
          type: string
          description: What happened, for people to read. It holds users' text.
        tournament:
          type: string
          description: Its id.
        name:
          type: string
        round:
          type: integer
        game:
          type: string
          description: ROUND-TABLE-GAME.
        players:
          type: object
          description: Their names, by side.
          additionalProperties:
            type: string
        winner:
          type:
          - string
          - 'null'
          description: A side. Null for a draw, or if nobody came.
        grade:
          type: string
      required:
      - game
      - grade
      - name
      - players
      - round
      - text
      - tournament
      - winner
    TournamentMessage:
      type: object
      properties:
        text:
          type: string
          description: What happened, for people to read. It holds users' text.
        tournament:
          type: string
          description: Its id.
        name:
          type: string
      required:
      - name
      - text
      - tournament
    MessageText:
      type: object
      properties:
        text:
          type: string
          description: What happened, for people to read. It holds users' text.
      required:
      - text
    RulesetExtension:
      type: object
      description: The fields of a Ruleset, and only those that differ from what it extends.
      properties:
        format:
          type: integer
          minimum: 1
          maximum: 1000000
          description: 'The document''s version. Default: `1`.'
        id:
          type: string
        name:
          type: string
          maxLength: 200
        description:
          type: string
          maxLength: 5000
        extends:
          description: It inherits what it does not give, so nothing is required.
          anyOf:
          - type: string
            description: '`id`, or `id@revision`.'
          - $ref: '#/components/schemas/Ruleset'
          - $ref: '#/components/schemas/RulesetExtension'
        remove:
          type: array
          minItems: 0
          maxItems: 1000
          description: What not to inherit, such as `units/tank`.
          items:
            type: string
            maxLength: 200
        units_csv:
          type: string
          maxLength: 4194304
          description: Unit types as CSV text, one to a row.
        terrain:
          type: object
          additionalProperties: true
        movement:
          type: object
          additionalProperties: true
        weapons:
          type: object
          additionalProperties: true
        units:
          type: object
          additionalProperties: true
        equipment:
          type: object
          additionalProperties: true
        composition:
          type: array
          minItems: 0
          maxItems: 200
          items:
            $ref: '#/components/schemas/Composition'
        morale:
          type: object
          additionalProperties: true
        fire:
          type: object
          additionalProperties: true
        gas:
          type: object
          additionalProperties: true
        shock:
          type: object
          additionalProperties: true
        engagement:
          type: object
          additionalProperties: true
        victory:
          type: object
          additionalProperties: true
        switches:
          type: object
          additionalProperties: true
        barricades:
          type: object
          additionalProperties: true
        agitators:
          type: object
          additionalProperties: true
        molotovs:
          type: object
          additionalProperties: true
        night:
          type: object
          additionalProperties: true
        baton_rounds:
          type: object
          additionalProperties: true
        water_cannon:
          type: object
          additionalProperties: true
        active_denial:
          type: object
          additionalProperties: true
        hidden_setup:
          type: object
          additionalProperties: true
        mounted_police:
          type: object
          additionalProperties: true
        helicopters:
          type: object
          additionalProperties: true
        donut_wagon:
          type: object
          additionalProperties: true
        crowd_barriers:
          type: object
          additionalProperties: true
        disintegration:
          type: array
          minItems: 0
          maxItems: 20
          items:
            $ref: '#/components/schemas/DisintegrationStage'
        packages:
          type: object
          additionalProperties: true
        sheets:
          type: object
          additionalProperties: true
        riot:
          type: object
          additionalProperties: true
      required:
      - extends
  securitySchemes:
    key:
      type: http
      scheme: bearer
      description: An API key, or a token.
