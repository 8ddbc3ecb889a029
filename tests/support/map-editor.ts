// Drives the map editor in a browser, in cells and not in pixels.
import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { zipSync } from 'fflate';
import { readFolder } from '../../src/node/folder';
import { bytesOf } from '../../src/lib/content/files';
import { allLayers, readMap, type TiledMap, type TileLayer } from '../../src/lib/tiled';

export type Cell = [x: number, y: number];

/** The starter project as a zip, with some files changed, added or (as `null`) left out. */
function starterZip(changes: Record<string, string | Uint8Array | null>): Buffer {
  const starter = [...readFolder('content/blank')].map(([path, file]) => [path, bytesOf(file)]);
  const files = Object.entries({ ...Object.fromEntries(starter), ...changes } as typeof changes);
  const kept = files.flatMap(([path, content]) =>
    content === null ? [] : [[path, Buffer.from(content)]],
  );
  return Buffer.from(zipSync(Object.fromEntries(kept)));
}

export class MapDriver {
  readonly editor;
  readonly canvas;
  readonly status;

  constructor(readonly page: Page) {
    this.editor = page.getByRole('region', { name: 'Map editor' });
    this.canvas = this.editor.getByRole('application', { name: /^Map\./ });
    this.status = page.getByRole('status', { name: 'Cell' });
  }

  async start(changes: Parameters<typeof starterZip>[0] = {}) {
    await this.page.goto('/');
    const file = { name: 'game.zip', mimeType: 'application/zip', buffer: starterZip(changes) };
    await this.page.locator('input[accept^=".zip"]').setInputFiles(file);
    await this.page.waitForURL(/#\/edit\//);
    await this.open('entrance.tmx');
  }

  /** Clicks a row of the project tree. */
  async open(name: string) {
    const tree = this.page.getByRole('navigation', { name: 'Project' });
    await tree.getByText(name, { exact: true }).click();
    await expect(tree.locator('[aria-current=page]')).toContainText(name);
  }

  button(name: string) {
    return this.editor.getByRole('button', { name, exact: true });
  }

  /** The middle of a cell on the page. The canvas says what it shows. */
  async pixelOf([x, y]: Cell): Promise<Cell> {
    await expect(this.canvas).toHaveAttribute('data-view', /./);
    const [left, top, scale] = (await this.canvas.getAttribute('data-view'))!
      .split(' ')
      .map(Number);
    const box = (await this.canvas.boundingBox())!;
    return [box.x + (x + 0.5 - left!) * scale!, box.y + (y + 0.5 - top!) * scale!];
  }

  async hover(cell: Cell) {
    await this.page.mouse.move(...(await this.pixelOf(cell)));
  }

  /** Presses on the first cell, jumps through the rest, and releases. One cell is a click. */
  async drag(cells: Cell[], button: 'left' | 'right' = 'left') {
    await this.hover(cells[0]!);
    await this.page.mouse.down({ button });
    for (const cell of cells.slice(1)) await this.hover(cell);
    await this.page.mouse.up({ button });
  }

  /** Chooses tiles of the built-in sheet, by column and row. */
  async pickTiles(from: Cell, to = from) {
    await this.editor.getByRole('tab', { name: 'Tiles', exact: true }).click();
    const sheet = this.page.getByRole('application', { name: /^Tiles\./ });
    await sheet.hover();
    const box = (await sheet.boundingBox())!;
    const size = Math.floor(box.width / 16);
    const at = ([x, y]: Cell): Cell => [box.x + (x + 0.5) * size, box.y + (y + 0.5) * size];
    await this.page.mouse.move(...at(from));
    await this.page.mouse.down();
    await this.page.mouse.move(...at(to));
    await this.page.mouse.up();
  }

  async pick(tab: 'Autotiles' | 'Objects', name: string) {
    await this.editor.getByRole('tab', { name: tab }).click();
    await this.editor.getByRole('tabpanel').getByRole('button', { name, exact: true }).click();
  }

  async menu(item: string) {
    await this.button('More for this map').click();
    await this.page.getByRole('menuitem', { name: item }).click();
  }

  async downloadText(): Promise<string> {
    const downloading = this.page.waitForEvent('download');
    await this.menu('Download the map');
    return readFileSync(await (await downloading).path(), 'utf8');
  }

  async download(): Promise<TiledMap> {
    return readMap(await this.downloadText());
  }
}

export const cellsOf = (map: TiledMap, layer: string) =>
  (allLayers(map.layers).find(({ name }) => name === layer) as TileLayer).cells;

/** Each as `class ref x,y`, in cells. */
export const objectsOf = (map: TiledMap): string[] =>
  allLayers(map.layers)
    .flatMap((layer) => (layer.kind === 'objects' ? layer.objects : []))
    .map(({ class: name, properties, x, y }) =>
      [name, properties.get('ref')?.value, `${x / map.tileWidth},${y / map.tileHeight}`]
        .filter(Boolean)
        .join(' '),
    );
