/** The two ways in which the engine refuses something. */

export class InvalidInput extends Error {}

export class IllegalAction extends Error {}
