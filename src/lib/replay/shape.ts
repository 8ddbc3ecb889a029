// Tests of untrusted JSON, put together as its types are.
import { isMap } from '../model/data';

export type Test = (value: unknown) => boolean;

export const isText: Test = (value) => typeof value === 'string';
export const isSwitch: Test = (value) => typeof value === 'boolean';

export function optional(test: Test): Test {
  return (value) => value === undefined || test(value);
}

export function listOf(test: Test): Test {
  return (value) => Array.isArray(value) && value.every(test);
}

/** Takes a test for every field of `T`, so that a new field cannot be forgotten. */
export function shaped<T>(tests: Record<keyof T, Test>): Test {
  return (value) =>
    isMap(value) && Object.entries<Test>(tests).every(([key, test]) => test(value[key]));
}
