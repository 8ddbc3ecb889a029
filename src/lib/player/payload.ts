// What an exported page hands to the player inside it.
import type { Bundle, Choices } from '../model/bundle';

/** The element whose text is the payload as JSON, once the page has unpacked it. */
export const PAYLOAD_ID = 'game';

export interface Payload {
  /** Names the game's saves: its `id`, or else its title. */
  id: string;
  /** What earlier exports may have kept saves under. */
  formerIds: string[];
  bundle: Bundle;
  icons: Record<string, string>;
  preset: Choices;
}
