// What happens in the relaxed game, and the facts that only it has.
import type { Point } from '../../../grid/directions';
import type { Fact } from '../../../model/footprint';
import type { Opening } from './flood';
import type { FloorMap, Host } from '../model';
import type { Operator } from '../operators';

/** That someone can be hurt by the hero's hand, and that someone can be hurt out of its reach. */
export const HARM: Fact = { what: 'hp', range: [1, 1] };
export const STRAY_HARM: Fact = { what: 'hp', id: 'stray', range: [1, 1] };

/** That the hero can get better in a fight. */
export const STRENGTH: Fact = { what: 'strength', range: [1, 1] };

/** That a character can be made to give up what it holds. */
export const RELEASE: Fact = { what: 'creature', id: ' gone', range: [1, 1] };

/** An operator of one host, which fires once all that it needs is had. */
export interface Firing {
  host: Host;
  operator: Operator;
  needs: readonly Fact[];
  floor?: FloorMap;
  /** Where it is, for what has to be got to. */
  at?: Point;
  /** How the hero gets to it now, if it does. Missing for what happens wherever the hero is. */
  access?: () => Opening<Firing> | undefined;
  opening?: Opening<Firing>;
  /** What brought its host into play. */
  via?: Firing;
  copies: number;
}
