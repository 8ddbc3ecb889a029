/** Whether the preview shows the arena. It stays open from one definition to the next. */
export const arena = $state({ isOpen: false });
