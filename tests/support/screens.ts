// The screens of the workspace on which no journey runs axe, by the sample that shows it best.
import { expect } from '@playwright/test';

/** A place's part of the address, and then a command of the palette, or a button, to go on with. */
interface Screen {
  place?: string;
  command?: string;
  button?: string;
}

const places = (...all: string[]): Screen[] => all.map((place) => ({ place }));

export const SCREENS: Record<string, Screen[]> = {
  'Deep Delve': [
    ...places('game', 'heroes/wanderer', 'statuses/poisoned', 'terrain/water', 'sounds/thud'),
    ...places('generators/crypt', 'table/monsters/tree', 'file/monsters/vermin.yaml'),
    ...places('file/tilesets/dungeon.png'),
  ],
  'Rocket Escape': [
    ...places('snapshots', 'tests', 'file/maps/volcano.tmx'),
    { button: 'Import' },
    { command: 'Keyboard shortcuts' },
    { command: 'New map' },
    { command: 'New item' },
    { command: 'Play, from the menu' },
  ],
  'Paper Trail': [
    ...places('world', 'npcs/parch', 'moves/bump', 'scenes/a-missing-page'),
    ...places('file/maps/foldwick.tmx', 'file/tilesets/props.tsx'),
  ],
};

export async function show(page, goTo, { place, command, button }: Screen): Promise<void> {
  if (await page.locator('dialog[open]').count()) await page.keyboard.press('Escape');
  if (place) await goTo(place);
  if (command) {
    await page.keyboard.press('Control+k');
    await page.keyboard.type(command);
    await page.getByRole('option', { name: command }).first().click();
  }
  if (button) await page.getByRole('button', { name: button, exact: true }).click();
  await expect(page.getByText(/^\s*Loading/)).toHaveCount(0);
}
