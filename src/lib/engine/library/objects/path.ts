import { defineObject } from '../../core/object';

const fields = {} as const;

declare module '../../../model/object-class' {
  interface ObjectFields {
    path: typeof fields;
  }
}

export const path = defineObject('path', {
  help: 'A line or a polygon to patrol along.',
  fields,
  role: 'marker',
  shape: 'line',
  worksInWall: true,
  isOptional: true,
});
