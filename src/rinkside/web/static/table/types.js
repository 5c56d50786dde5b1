// The shapes that pass between the server, the table page and a game's board.

/** @typedef {"duel" | "icebreaker"} GameName */

/** @typedef {{kind: string} & Record<string, any>} GameEvent */

/** @typedef {{winners: number[], score: number[], reason: string}} Outcome */

/**
 * The fields that the views of both games have.
 * @typedef {object} View
 * @property {GameName} game
 * @property {number | null} seat who is looking: nobody, for a spectator and during a handover
 * @property {number[][]} teams the seats of each team, parallel to `score`
 * @property {number[]} to_act
 * @property {any[]} legal_actions
 * @property {any[]} hand
 * @property {number[]} hand_sizes
 * @property {number[]} score
 * @property {Outcome | null} outcome
 * @property {Record<string, any>} options
 */

/**
 * One moment of a game, as one seat sees it.
 * @template [V=View & Record<string, any>]
 * @template [Aids=any]
 * @typedef {object} Position
 * @property {V} view
 * @property {Aids} aids what the board needs to help its player, worked out by the server from the view
 * @property {number} number how many moves of this seat have been accepted
 * @property {GameEvent[]} events what happened since the position before
 * @property {number} first the index of `events[0]` in the whole game
 * @property {{text: string, action: string | null} | null} [lesson]
 * @property {any[][] | null} [hands] every seat's hand, when hands are open
 * @property {boolean} [locked] look, but do not play
 */

/**
 * @typedef {object} Seat
 * @property {number} seat
 * @property {number} team
 * @property {string | null} name
 * @property {string | null} club_name
 * @property {"person" | "bot" | "open"} kind
 * @property {string | null} bot
 * @property {boolean} mine
 * @property {boolean} connected
 * @property {boolean} idle
 * @property {boolean} stand_in a bot is playing for this person
 */

/**
 * @typedef {object} Table
 * @property {string} build
 * @property {string} id
 * @property {GameName} game
 * @property {Record<string, any>} options
 * @property {"waiting" | "playing" | "over"} stage
 * @property {Seat[]} seats
 * @property {boolean} host
 * @property {boolean} open_hands
 * @property {boolean} coach
 * @property {boolean} took_back
 * @property {number[]} tally
 * @property {{ready: number[], url: string | null}} rematch
 * @property {{url: string, qr: string, reach: "computer" | "network" | "anyone"}} invite
 */

/**
 * What the page lends to a board.
 * @template [Edition=any]
 * @typedef {object} Host
 * @property {HTMLElement} root the board's room: the size container `table`
 * @property {HTMLElement} scoreboard the middle of the top bar
 * @property {HTMLElement} status the two-line status, for the board to place
 * @property {Edition} edition
 * @property {() => Seat[]} seats
 * @property {(seat: number) => string} name
 * @property {(team: number) => string} teamName
 * @property {(action: string) => Promise<boolean>} play whether the move was accepted; a refusal is shown for you
 * @property {(text: string) => void} say writes the status, which a screen reader hears too
 * @property {(content: Node) => Promise<void>} hold shows an explanation and waits for a tap
 */

/**
 * @typedef {object} Board
 * @property {(position: Position<any>, animate: boolean) => Promise<void>} show called for one position at a time
 * @property {(event: GameEvent) => string | null} describe one line of play-by-play
 * @property {(kind: string, fields: Record<string, any>) => string} refusal
 * @property {(action: string | null) => void} suggest lights up the move of a hint or a lesson
 * @property {(events: GameEvent[]) => Element} boxScore
 */

export {};
