export const BACKUP_EXTENSION = '.backup'
/** A challenge's text, for a run that is too long for a link. */
export const CHALLENGE_EXTENSION = '.challenge'
