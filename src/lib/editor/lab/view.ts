import FlaskConical from '@lucide/svelte/icons/flask-conical';
import type { View } from '../panes/view';
import OpenLab from './OpenLab.svelte';
import { decodeLab, labOf, type LabPlace } from './place';

export const labView: View<LabPlace> = {
  type: 'lab',
  encode: ({ id, view, floor, seed }) => ['lab', id, view, floor, seed ?? []].flat(),
  decode: ([first, ...rest]) => (first === 'lab' ? decodeLab(rest.join('/')) : undefined),
  title: ({ id }) => `${id} lab`,
  icon: () => FlaskConical,
  component: OpenLab,
  key: ({ id }) => id,
  manual: () => 'generators',
  renamed: (place, rename) => ({ ...place, id: rename('generators', place.id) }),
  commands: ({ project, panes }) =>
    project.checked.catalog.idsOf('generators').map((id) => ({
      label: `Open the lab of ${id}`,
      words: 'generator seeds procedural random floors',
      run: () => panes.open(labOf(id)),
    })),
};
