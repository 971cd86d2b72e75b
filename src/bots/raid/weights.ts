export const WEIGHTS = {
  // A route's worth is its dots, times each of these that applies to each of its steps.
  step: 0.99,
  hurriedStep: 0.9,
  contested: 0.985,
  contestedDeadEnd: 0.95,
  turnBack: 0.97,
  trodden: 0.01,
  /** A catch that is foreseen leaves this share for each step until then, since the forecast may be wrong. */
  doubt: 0.01,
  // And the first step by the best that it is sure of: a junction, a corridor, or a dead end.
  junction: 0.9,
  corridor: 0.5,
  deadEnd: 0.05,
  /** In dots. */
  unfinished: 4,
  banking: 1,
  promise: 3,
  pellet: 1,

  // A post's cost, in dots that an opponent would reach first.
  guardedPellet: 12,
  entrance: 3,
  exit: 3,
  exitPerDot: 1,
  room: 0.7,
  threat: 0.6,
  calmThreat: 0.3,
  distant: 0.03,
  early: 1.5,
  earlyAtPellet: 2,
  softness: 1.5,
  lateness: 0.03,
  chase: 10,
  shadow: 1,
  second: 0.5,
  walk: 0.3,
  lag: 0.5,
  flight: 0.8,

  // Roles.
  safeLead: 6,
  leadPerPellet: 4,
  helpWithin: 4,
  patience: 50,
  frightToRaid: 12,
  leave: 4,
  lastMoves: 80,
  cure: 10,
  most: 2000,
  closing: 100,
  atStake: 0.5,
  worthGuarding: 1,
  stalemate: 100,
  loyalty: 4,
  helpPerDot: 1,
  calmLeave: 15,
  gamble: 0.2,
  sortie: 0.6,
}

export type Weights = typeof WEIGHTS
