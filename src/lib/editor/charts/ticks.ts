/** A format for an axis. With Plot's own, an axis that has only one value reads "4.000000". */
export const PLAIN_TICKS = ',~f';
