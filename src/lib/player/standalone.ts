// The entry point of an exported game.
import { mount } from 'svelte';
import { webSaveStore } from '../storage/web-save-store';
import { PAYLOAD_ID, type Payload } from './page';
import Player from './Player.svelte';

const { id, ...props }: Payload = JSON.parse(document.getElementById(PAYLOAD_ID)!.textContent);

mount(Player, {
  target: document.querySelector('main')!,
  props: { ...props, store: webSaveStore(id) },
});
