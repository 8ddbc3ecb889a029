export const LAB_VIEWS = {
  seeds: 'Seeds',
  plot: 'Plot',
  depths: 'Depths',
  sweep: 'Sweep',
  fit: 'Fit',
};

export type LabView = keyof typeof LAB_VIEWS;

export interface LabPlace {
  type: 'lab';
  /** The generator's. */
  id: string;
  view: LabView;
  floor: number;
  /** The one that is enlarged. */
  seed?: number;
}

export const labOf = (id: string): LabPlace => ({ type: 'lab', id, view: 'seeds', floor: 1 });

/** `path` is what follows `lab/`, with its escapes undone. */
export function decodeLab(path: string): LabPlace {
  const [, id, view, floor, seed] =
    /^(.*?)\/([a-z]+)\/([1-9]\d{0,5})(?:\/(\d{1,15}))?$/.exec(path) ?? [];
  if (!id || !Object.hasOwn(LAB_VIEWS, view!)) return labOf(path);
  const enlarged = seed === undefined ? {} : { seed: Number(seed) };
  return { type: 'lab', id, view: view as LabView, floor: Number(floor), ...enlarged };
}
