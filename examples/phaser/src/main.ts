// Walk with the arrow keys. Beat the monsters, and drink from the spring.
import Phaser from 'phaser';
import type { Content, MapObject, Monster } from './content';
import json from './content.json';

const content = json as Content;
const map = content.maps['maps/fen.tmx'];

const CELL = 48;
const STEPS = { LEFT: [-1, 0], RIGHT: [1, 0], UP: [0, -1], DOWN: [0, 1] } as const;

// A habitat that is added to types.yaml fails to compile here until it has a color.
const COLORS: Record<Monster['habitat'], string> = { cave: '#b9a0ff', swamp: '#9dd38a' };

/** Dice are always text. This reads those such as "2" and "1d2+3". */
function roll(dice: string): number {
  const [, count = 0, sides = 0, plus = 0] = /^(?:(\d+)d(\d+))?([+-]?\d+)?$/.exec(dice) ?? [];
  let sum = Number(plus);
  for (let die = 0; die < Number(count); die++) sum += Phaser.Math.Between(1, Number(sides));
  return sum;
}

class Fen extends Phaser.Scene {
  private hp = content.hero.hp;
  private readonly things = new Map<MapObject, Phaser.GameObjects.Text>();

  create(): void {
    map.rows.forEach((row, y) =>
      [...row].forEach((cell, x) => {
        const color = cell === '#' ? 0x4a5060 : 0x20242c;
        this.add.rectangle(x * CELL, y * CELL, CELL - 1, CELL - 1, color).setOrigin(0);
      }),
    );
    for (const object of map.objects) {
      if (object.class === 'spring') this.things.set(object, this.draw(object, '~', '#8ed8f0'));
      if (object.class === 'monster') {
        const { glyph = '?', habitat } = content.monsters[object.ref];
        this.things.set(object, this.draw(object, glyph, COLORS[habitat]));
      }
    }

    let { x, y } = map.objects.find((object) => object.class === 'start')!;
    const hero = this.draw({ x, y }, '@', '#ffffff');
    for (const [key, [dx, dy]] of Object.entries(STEPS))
      this.input.keyboard!.on(`keydown-${key}`, () => {
        if (map.rows[y + dy][x + dx] === '#') return;
        [x, y] = [x + dx, y + dy];
        hero.setPosition((x + 0.5) * CELL, (y + 0.5) * CELL);
        for (const object of this.things.keys())
          if (object.x === x && object.y === y) this.meet(object);
      });
    this.say(`${content.title}. Walk with the arrow keys.`);
  }

  private meet(object: MapObject): void {
    this.things.get(object)!.destroy();
    this.things.delete(object);
    if (object.class === 'spring') {
      this.hp += object.heals;
      this.say(`The spring heals ${object.heals}.`);
    } else if (object.class === 'monster') {
      const { name, habitat, damage } = content.monsters[object.ref];
      this.hp -= roll(damage);
      this.say(`You beat the ${name} of the ${habitat}.`);
    }
  }

  private draw(
    { x, y }: { x: number; y: number },
    glyph: string,
    color: string,
  ): Phaser.GameObjects.Text {
    return this.add
      .text((x + 0.5) * CELL, (y + 0.5) * CELL, glyph, { color, fontSize: 36 })
      .setOrigin(0.5);
  }

  private say(text: string): void {
    document.querySelector('[role=status]')!.textContent = `${text} Hit points: ${this.hp}`;
  }
}

new Phaser.Game({ parent: 'game', width: map.width * CELL, height: map.height * CELL, scene: Fen });
