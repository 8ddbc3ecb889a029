/** Set while the dialog that chooses walls is open, to the map that it starts on. */
export const choosingWalls: { on?: { map?: string } } = $state({});
