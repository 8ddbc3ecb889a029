import { expect, test } from 'vitest';
import { mapValues } from './data';
import { overlay } from './inherit';
import { FORMAT } from '../engine';

const odd = (json) => JSON.parse(`{ "__proto__": ${json} }`);

test('a key named __proto__ stays a key when values are mapped or merged', () => {
  expect(Object.entries(mapValues(odd('1'), (value) => [value]))).toEqual([['__proto__', [1]]]);

  const field = { type: 'dictionary', help: '', of: { type: 'any', help: '' } };
  const merged = overlay(field, { kept: 1 }, odd('{ "hp": 2 }'), FORMAT.vocabulary);
  expect(JSON.stringify(merged)).toBe('{"kept":1,"__proto__":{"hp":2}}');
});
