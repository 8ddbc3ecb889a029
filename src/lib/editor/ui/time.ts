export const timeOf = (milliseconds: number): string =>
  new Date(milliseconds).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
