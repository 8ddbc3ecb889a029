/** Icons that many a game has a use for, to show before anything is typed. */
const COMMON = `rat bat spider-alt snake wolf-head slime goblin-head orc-head skeleton ghost ogre
  dragon-head swordman wizard-face cowled guards broadsword battle-axe pocket-bow wizard-staff
  round-shield breastplate ring key round-potion scroll-unfurled book-cover bread shiny-apple
  two-coins crown chest`.split(/\s+/);

/** All of `icons`: first those with a word of `name`, then the common ones, then the rest. */
export function iconsFor(name: string, icons: string[]): string[] {
  const words = name.toLowerCase().split(/[\s_-]+/);
  const named = icons.filter((icon) => icon.split('-').some((word) => words.includes(word)));
  return [...new Set([...named, ...COMMON.filter((icon) => icons.includes(icon)), ...icons])];
}
