export interface Notice {
  text: string;
  tone: 'plain' | 'error';
  /** A button that goes with it. */
  action?: { label: string; run: () => unknown };
}

const SHOWN_MS = 4000;
const SHOWN_WITH_ACTION_MS = 15_000;

export const notices = $state<{ current?: Notice }>({});

let timer: ReturnType<typeof setTimeout> | undefined;

/** Says something briefly. An error stays until it is dismissed or replaced. */
export function notify(
  text: string,
  tone: Notice['tone'] = 'plain',
  action?: Notice['action'],
): void {
  clearTimeout(timer);
  notices.current = { text, tone, action };
  if (tone === 'plain') timer = setTimeout(dismiss, action ? SHOWN_WITH_ACTION_MS : SHOWN_MS);
}

/** For a fault of our own that has no panel to be shown in. */
export const reportCrash = (error: unknown): void =>
  notify(`Something went wrong, but your edits are safe. ${String(error)}`, 'error');

export function dismiss(): void {
  notices.current = undefined;
}
