import { expect, test } from 'vitest';
import { readTemplate, writeTemplate } from '.';

const TEMPLATE = `<?xml version="1.0" encoding="UTF-8"?>
<template>
 <tileset firstgid="1" source="../tiles.tsx"/>
 <object name="guard" type="monster" gid="2147483651" width="16" height="16">
  <properties>
   <property name="ref" value="rat"/>
  </properties>
 </object>
</template>
`;

test('a template is written as it was read, and as JSON', () => {
  const template = readTemplate(TEMPLATE);
  expect(writeTemplate(template, 'xml')).toBe(TEMPLATE);
  const json = writeTemplate(template, 'json');
  expect(JSON.parse(json)).toMatchObject({
    type: 'template',
    tileset: { firstgid: 1, source: '../tiles.tsx' },
    object: { name: 'guard', gid: 2147483651 },
  });
  expect(readTemplate(json).object.properties.get('ref').value).toBe('rat');
});
