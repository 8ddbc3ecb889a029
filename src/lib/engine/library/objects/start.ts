import { defineObject } from '../../core/object';

const fields = {} as const;

declare module '../../../model/object-class' {
  interface ObjectFields {
    start: typeof fields;
  }
}

export const start = defineObject('start', {
  help: 'Where the hero arrives.',
  fields,
  role: 'marker',
  isOptional: true,
  tile: () => 'start',
});
