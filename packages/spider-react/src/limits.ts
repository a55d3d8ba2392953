/** At this many unfinished games, the player is asked before another starts. */
export const MAX_UNFINISHED = 100;
/** Older finished games leave the list, and only their results stay. */
export const KEPT_FINISHED = 100;
/** In characters. A file with more bytes than this is refused before it is read. */
export const MAX_BACKUP_LENGTH = 50_000_000;
