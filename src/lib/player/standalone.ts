// The entry point of an exported game.
import { mount } from 'svelte';
import { withPicturesShared } from '../model/scenery';
import { webSaveStore } from '../storage/web-save-store';
import { PAYLOAD_ID, type Payload } from './payload';
import Player from './Player.svelte';

const { id, formerIds, ...props }: Payload = JSON.parse(
  document.getElementById(PAYLOAD_ID)!.textContent,
);
const bundle = { ...props.bundle, maps: withPicturesShared(props.bundle.maps) };

mount(Player, {
  target: document.querySelector('main')!,
  props: { ...props, bundle, store: webSaveStore(id, () => localStorage, formerIds) },
});
