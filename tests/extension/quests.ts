// A whole kind of definition.
import { FORMAT } from '../../src/lib/engine';
import { COUNT, extendsField, nameField } from '../../src/lib/model/definitions/common';
import { withKind } from '../../src/lib/model/format';

export const WITH_QUESTS = withKind(FORMAT, 'quests', {
  type: 'record',
  noun: 'quest',
  help: 'A task with a reward.',
  fields: {
    extends: extendsField('quests'),
    name: nameField,
    pay: { ...COUNT, default: 5, help: 'Coins for doing it.' },
    foe: { type: 'ref', to: 'monsters', help: 'What must be beaten.' },
    after: { type: 'ref', to: 'quests', help: 'What must be done first.' },
  },
});
