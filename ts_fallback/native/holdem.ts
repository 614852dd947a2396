/** The kernel's constants. `native/holdem.h` describes cards, holdings and tallies. */

export const CARDS = 52;
export const HOLDINGS = 1326;
export const MAX_PLAYERS = 10;
export const CATEGORY_SHIFT = 12;
export const CHUNK_TRIALS = 2048;
export const CLASSES = 169;
export const STANDING_ROWS = 5;
export const FEATURES = 15;
export const PROFILE_FIELDS = 11;
export const KNOTS = 4;
export const LINE_FIELDS = 12;
