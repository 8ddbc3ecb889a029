import { afterEach, expect, test, vi } from 'vitest';
import { storageOn } from '../../../../tests/stored/browser-data';
import { bundleOf } from '../../../../tests/support/boards';
import { FORMAT } from '../../engine';
import { renamedValue } from '../../names/values';
import { NO_LOADOUT, renamedLoadout } from '../play/loadout';
import { FollowingPreference } from './following-preference.svelte';

afterEach(() => void vi.unstubAllGlobals());

const generator = (kept, rename) => renamedValue(FORMAT, FORMAT.kinds.generators, kept, rename);

test.each([
  ['the loadout', renamedLoadout, (id) => ({ ...NO_LOADOUT, items: [id], flags: ['sword'] })],
  ['a kept generator', generator, (ref) => ({ width: 30, items: { table: [{ ref, weight: 2 }] } })],
])(
  '%s follows a rename that was made while the editor was closed, and its undoing',
  (_, follow, valueWith) => {
    vi.stubGlobal('localStorage', storageOn({}));
    const before = bundleOf('@');
    const after = { ...before, renames: [{ kind: 'items', from: 'sword', to: 'blade' }] };
    const openedOn = (bundle) => new FollowingPreference('kept', null, () => bundle, follow);
    openedOn(before).value = valueWith('sword');
    expect(openedOn(after).value).toEqual(valueWith('blade'));
    openedOn(after).value = valueWith('blade');
    expect(openedOn(before).value).toEqual(valueWith('sword'));
  },
);
