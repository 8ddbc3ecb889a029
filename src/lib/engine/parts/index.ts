import type { Behavior, Condition, Effect, Part } from '../rules/part';
import { attack } from './behaviors/attack';
import { chase } from './behaviors/chase';
import { wander } from './behaviors/wander';
import { chance } from './conditions/chance';
import { damage } from './effects/damage';
import { heal } from './effects/heal';
import { reveal } from './effects/reveal';
import { teleport } from './effects/teleport';

/** The rule vocabulary, under the names that content uses. */
export const PARTS: {
  behavior: Record<string, Part<Behavior>>;
  condition: Record<string, Part<Condition>>;
  effect: Record<string, Part<Effect>>;
} = {
  behavior: { attack, chase, wander },
  condition: { chance },
  effect: { damage, heal, reveal, teleport },
};
