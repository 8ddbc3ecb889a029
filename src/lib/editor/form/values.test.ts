import { expect, test } from 'vitest';
import { FORMAT } from '../../engine';
import { lookUp, planWrite } from './values';

const { monsters, generators } = FORMAT.kinds;
const writtenAt = (field, written, path) => lookUp(field, [written], path).value;
const plan = (field, written, path, value, inherited = undefined) =>
  planWrite(field, written, { path, value }, () => inherited);

test('a full path finds a value written in shorthand', () => {
  const rat = { drops: ['crown'], behavior: [{ wander: '50%' }] };
  expect(writtenAt(monsters, rat, ['drops', 0, 'item'])).toBe('crown');
  expect(writtenAt(monsters, rat, ['drops', 0, 'chance'])).toBe(1);
  expect(writtenAt(monsters, rat, ['behavior', 0, 'wander', 'chance'])).toBe('50%');
});

test('a value that is written is changed by itself', () => {
  const write = plan(monsters, { drops: [{ item: 'crown' }] }, ['drops', 0, 'chance'], '5%');
  expect(write).toEqual({ path: ['drops', 0, 'chance'], value: '5%' });
});

test('a shorthand stays short for as long as it can', () => {
  const rat = { drops: ['crown'] };
  expect(plan(monsters, rat, ['drops', 0, 'item'], 'key').value).toBe('key');
  expect(plan(monsters, rat, ['drops', 0, 'chance'], 1).value).toEqual({
    item: 'crown',
    chance: 1,
  });
});

test('a bare part gains its parameter', () => {
  const write = plan(monsters, { behavior: ['wander'] }, ['behavior', 0, 'wander', 'chance'], 0.5);
  expect(write).toEqual({ path: ['behavior', 0], value: { wander: 0.5 } });
});

test('changing an inherited list copies it first', () => {
  expect(plan(generators, {}, ['monsters', 'table', 1], 'bat', ['rat'])).toEqual({
    path: ['monsters'],
    value: { table: ['rat', 'bat'] },
  });
});

test('a list in shorthand takes a new entry and stays in shorthand', () => {
  const write = plan(monsters, { behavior: [{ act: [] }] }, ['behavior', 0, 'act', 'do', 0], {
    heal: 1,
  });
  expect(write).toEqual({ path: ['behavior', 0, 'act'], value: [{ heal: 1 }] });
});
