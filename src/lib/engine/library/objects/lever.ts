import { defineObject, objectRules, when } from '../../core/object';
import { setDoors } from '../../systems/doors';
import { isSwitched, runObjectRules, setFlag, setSwitched } from '../../systems/switches';
import { switchFields, switchFootprint } from './shared';

const fields = { ...switchFields, rules: objectRules('use'), when } as const;

declare module '../../../model/object-class' {
  interface ObjectFields {
    lever: typeof fields;
  }
}

export const lever = defineObject('lever', {
  help: 'Solid, and pulled on or off by a step into it.',
  fields,
  isSolid: true,
  worksInWall: true,
  glyph: '\\/',
  tile: (_, { isSwitched }) => (isSwitched ? 'pulledLever' : 'lever'),
  footprint: switchFootprint,
  isUsable: () => true,
  answersSwing: true,
  interact(world, lever) {
    const isOn = !isSwitched(world.floor, lever);
    setSwitched(world, lever, isOn);
    world.emit({ type: 'leverPulled' });
    if (lever.flag !== undefined) setFlag(world, lever.flag, Number(isOn));
    if (lever.opens !== undefined) setDoors(world, lever.opens);
    runObjectRules(world, lever, 'use', { self: world.state.hero });
    return true;
  },
});
