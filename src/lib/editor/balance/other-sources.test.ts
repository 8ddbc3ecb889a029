import { expect, test } from 'vitest';
import { generatorOf } from '../../../../tests/support/generators';
import { otherSourcesOf } from './other-sources';

test('what a move in the table would not change is named', () => {
  const monsters = { table: ['rat', { ref: 'ogre', with: ['rat'] }], always: ['rat'] };
  const stages = [{ minDepth: 3, set: { monsters: { table: ['ogre'] } } }];
  expect(otherSourcesOf(generatorOf({ monsters }), 'ogre')).toEqual([]);
  expect(otherSourcesOf(generatorOf({ monsters, stages }), 'rat')).toEqual([
    'its entry under "always"',
    'the followers of ogre',
    'the table of the stage from floor 3',
  ]);
});
