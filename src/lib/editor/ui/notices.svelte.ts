export interface Notice {
  text: string;
  tone: 'plain' | 'error';
}

const SHOWN_MS = 4000;

export const notices = $state<{ current?: Notice }>({});

let timer: ReturnType<typeof setTimeout> | undefined;

/** Says something briefly. An error stays until it is dismissed or replaced. */
export function notify(text: string, tone: Notice['tone'] = 'plain'): void {
  clearTimeout(timer);
  notices.current = { text, tone };
  if (tone === 'plain') timer = setTimeout(dismiss, SHOWN_MS);
}

export function dismiss(): void {
  notices.current = undefined;
}
