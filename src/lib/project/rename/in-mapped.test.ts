import { expect, test } from 'vitest';
import { checked, filesOf } from '../../../../tests/support/projects';
import { csvLayer, object, objectLayer, PLAIN, tmx } from '../../../../tests/support/tiled';
import { usesLeftBy } from './usages';

test('a mapped object is one use of what it names, in their terms or in ours', () => {
  const mobs = [
    object({ id: 1, type: 'mob', name: 'Giant Rat', x: 0, y: 0 }),
    object({ id: 2, type: 'mob', x: 16, y: 0 }, { ref: 'giant-rat' }),
  ];
  const texts = {
    'game.yaml': `format: 1
title: T
levels: [{ id: a, map: maps/a.tmx }]
classes: [{ class: mob, is: monster, properties: { ref: name } }]`,
    'maps/a.tmx': tmx(PLAIN + csvLayer('1,1,1,1') + objectLayer(mobs.join(''))),
    'monsters/a.yaml': 'giant-rat:',
  };
  const project = { files: filesOf(texts), catalog: checked(texts).catalog };
  const uses = usesLeftBy(project, { to: 'monsters', id: 'giant-rat' });
  expect(uses.map(({ cell }) => cell?.x)).toEqual([0, 1]);
});
