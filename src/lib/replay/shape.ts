// Tests of untrusted JSON, put together as its types are.
import { isMap } from '../model/data';

export type Test = (value: unknown) => boolean;

export const isText: Test = (value) => typeof value === 'string';
export const isSwitch: Test = (value) => typeof value === 'boolean';
export const isWhole: Test = Number.isSafeInteger;

export function between(least: number, most: number): Test {
  return (value) => isWhole(value) && Number(value) >= least && Number(value) <= most;
}

export function oneOf(...options: unknown[]): Test {
  return (value) => options.includes(value);
}

export function either(...tests: Test[]): Test {
  return (value) => tests.some((test) => test(value));
}

export const optional = (test: Test): Test => either(oneOf(undefined), test);
export const orNull = (test: Test): Test => either(oneOf(null), test);

export function listOf(test: Test): Test {
  return (value) => Array.isArray(value) && value.every(test);
}

export function tableOf(test: Test): Test {
  return (value) => isMap(value) && Object.values(value).every(test);
}

/** Takes a test for every field of `T`, so that a new field cannot be forgotten. */
export function shaped<T>(tests: Record<keyof T, Test>): Test {
  return (value) =>
    isMap(value) && Object.entries<Test>(tests).every(([key, test]) => test(value[key]));
}
