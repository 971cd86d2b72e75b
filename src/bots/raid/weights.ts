// These were tuned on generated levels. They are constants, and no object, so that their names stay out of the page.

// A route is worth its dots, times each of these shares that applies to each of its steps.
export const STEP = 0.994
export const HURRIED_STEP = 0.9
export const CONTESTED = 0.985
export const CONTESTED_DEAD_END = 0.945
export const TURN_BACK = 0.967
export const WASTED_PELLET = 0.9
/** Lost for each time that a tile was stood on since the last dot, so that a way that is blocked is given up. */
export const TRODDEN = 0.01
/** A catch that is foreseen leaves this share for each step until then, since the forecast may be wrong. */
export const DOUBT = 0.01
/** A route that has not got home is divided by this plus its steps from there. */
export const UNFINISHED = 3.5

// What a move leaves, by the best place that it is sure to reach if that is not home or a pellet.
export const JUNCTION = 0.987
export const CORRIDOR = 0.68
export const DEAD_END = 0.05

// What else a route gains, in dots: by scoring at all, by what it may yet find, and by a pellet.
export const BANKING = 1.8
export const PROMISE = 3
export const PELLET = 1.1

// What a guard loses, in dots, if an opponent would reach one of these first.
export const GUARDED_PELLET = 20
export const ENTRANCE = 2
export const EXIT = 0.6
export const EXIT_PER_DOT = 0.6
export const ROOM = 1
/** The share of that which counts for an opponent in its own half, and for one that has long stayed there. */
export const THREAT = 0.6
export const CALM_THREAT = 0.35
/** How fast it fades with each step that the opponent has to go. */
export const DISTANT = 0.05
/** The steps by which a guard may trail and still be as likely in time as not. */
export const GRACE = 0.8
export const GRACE_AT_PELLET = 0.2
/** The steps over which being in time turns into being late, and what each further one adds. */
export const SOFTNESS = 0.45
export const LATENESS = 0.037

// How strongly a guard is drawn to an opponent: beyond the border, inside it, and in a dead end.
export const SHADOW = 0.2
export const CHASE = 2
export const CORNERED = 20
/** The pull on each guard, against 1 more on the nearer of the two. */
export const EACH_GUARD = 2
export const TRESPASS = 15

// The lead at which both agents guard. It shrinks to 0 over the closing moves, and carried dots count against it.
export const SAFE_LEAD = 6
export const LEAD_PER_PELLET = 4
export const CLOSING = 100
export const AT_STAKE = 0.6

// In an agent's own moves.
/** Both raid if the team is not ahead with so few left, or after so many with no score. */
export const LAST_MOVES = 80
export const STALEMATE = 115
/** An opponent that has stayed at home for this long is calm. */
export const PATIENCE = 50
export const LOYALTY = 5
export const HELP_WITHIN = 4
export const HELP_PER_DOT = 0.4
export const FRIGHT_TO_RAID = 12
/** How long a guard may be out after an opponent could have crossed, and how much longer if that one is calm. */
export const LEAVE = 4
export const CALM_LEAVE = 12
/** What being caught must save of a fright. */
export const CURE = 9

// The least share of its worth that a route must keep, for a guard to take it, and for a raider whose team is ahead.
export const SORTIE = 0.65
export const GAMBLE = 0.2
