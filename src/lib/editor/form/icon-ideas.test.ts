import { expect, test } from 'vitest';
import { iconsFor } from './icon-ideas';

test("icons with a word of the thing's name come first, then common ones, and none is lost", () => {
  const icons = ['abacus', 'crate', 'ghost', 'king', 'rat', 'rat-trap'];
  expect(iconsFor('Rat king', icons).join(' ')).toBe('king rat rat-trap ghost abacus crate');
  expect(iconsFor('', icons).join(' ')).toBe('rat ghost abacus crate king rat-trap');
});
