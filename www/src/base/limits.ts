/** The build asks the core for it. */
declare const CORE_INPUT_BYTES: number;

/** The choices on a ballot. */
export const PLACES = 3;

export const MIB = 1 << 20;

/** The most that a file or a saved page may hold. */
export const MAX_SAVED_BYTES = CORE_INPUT_BYTES;
/** The most that a link's field may inflate to. */
export const MAX_LINK_BYTES = 32 * MIB;
/** Firefox drops addresses past 1 MiB. */
export const MAX_LINK_LENGTH = 1_000_000;
/** Chat apps cut messages near here. */
export const CHAT_LINK_LENGTH = 2000;
/** A judge's longest case has 104. */
export const MAX_ANIMATED_STEPS = 120;
