import { readdirSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { problemsOf } from '../../../tests/support/projects';
import { readFolder } from '../../node/folder';
import { isGameFile, isTypesFile, kindOfFile } from '../content/files';
import { formatIn } from '../content/types/file';
import { FORMAT } from '../engine';
import { memoizeOne } from '../model/memoize';
import { schemaDocuments } from './documents';

const ajv = new Ajv({ strict: false, inlineRefs: false, code: { optimize: false } });
const documentsOf = memoizeOne(schemaDocuments);

const schemaNameOf = (format, path) =>
  isGameFile(path) ? 'game' : isTypesFile(path) ? 'types' : kindOfFile(format, path);

/** As an editor does it: on the file as it is written. */
function faultsIn(path, text, format = FORMAT) {
  const accepts = ajv.compile(documentsOf(format)[`${schemaNameOf(format, path)}.schema.json`]);
  return accepts(parse(text, { merge: true })) ? [] : accepts.errors;
}

test.each(readdirSync('content'))('the schemas accept every file of %s', (sample) => {
  const files = readFolder(`content/${sample}`);
  const format = formatIn(files);
  for (const [path, { text }] of files)
    if (schemaNameOf(format, path)) expect(faultsIn(path, text, format), path).toEqual([]);
});

test.each([
  ['monsters', 'name: 007', true],
  ['monsters', 'name: true, glyph: 8, extends: 1', true],
  ['monsters', 'hp: "4", accuracy: "0.85", damage: { times: "2", plus: "+1" }', true],
  ['monsters', 'accuracy: 85 %, boss: Yes', true],
  ['generators', 'algorithm: Caves', true],
  ['monsters', 'hp: lots', false],
  ['monsters', 'hp: 0', false],
  ['monsters', 'boss: maybe', false],
  ['generators', 'algorithm: cave', false],
])('the schema of %s agrees with check on { %s }', (kind, fields, isValid) => {
  const path = `${kind}/a.yaml`;
  const text = `1:\nrat: { ${fields} }`;
  expect(
    [problemsOf({ [path]: text }).length, faultsIn(path, text).length].map((n) => n === 0),
  ).toEqual([isValid, isValid]);
});
