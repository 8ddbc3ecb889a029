// What a command costs from its start to its end. Run `npm run build` first.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { costOf, inFolder } from '../cli';
import { alternate, time, type Row } from '../measure';

const MOST_RATIO = 5;
const OBJECTS = 29_000;
const MOST_MB = 255;

function timeNode(...words: string[]): number {
  return time(() => {
    const { status, stderr } = spawnSync(process.execPath, words, { encoding: 'utf8' });
    if (status !== 0) throw new Error(stderr);
  });
}

function smallCheck(): Row {
  const { ours, peer, ratio } = alternate(
    () => timeNode('dist/cli.js', 'check', 'content/rocket-escape'),
    () => timeNode('-e', '0'),
  );
  return {
    name: 'A cold check of Rocket Escape',
    ours: `${ours.toFixed(0)} ms`,
    peer: `${peer.toFixed(0)} ms for node -e 0`,
    result: `${ratio.toFixed(2)}× the time`,
    target: `at most ${MOST_RATIO}×`,
    met: ratio <= MOST_RATIO,
  };
}

const object = (id: number): string => `
  <object id="${id}" name="o${id}" type="thing" x="${(id % 500) * 16}" y="${Math.floor(id / 500) * 16}" width="16" height="16">
   <properties>
    <property name="a" value="v${id}"/>
    <property name="b" type="int" value="${id}"/>
   </properties>
  </object>`;

const crowdedMap = (): string => `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="500" height="60" tilewidth="16" tileheight="16">
 <objectgroup id="1" name="Things">${Array.from({ length: OBJECTS }, (_, at) => object(at + 1)).join('')}
 </objectgroup>
</map>
`;

function conversion(folder: string, from: string, to: string): Row {
  const cost = costOf('dist/cli.js', 'convert', join(folder, from), join(folder, to));
  if (cost.status !== 0) throw new Error(cost.output);
  return {
    name: `Converting ${from} to ${to}, with ${OBJECTS.toLocaleString('en')} objects`,
    ours: `${cost.ms.toFixed(0)} ms`,
    peer: 'none',
    result: `${cost.megabytes.toFixed(0)} MB`,
    target: `at most ${MOST_MB} MB`,
    met: cost.megabytes <= MOST_MB,
  };
}

export const rows = (): Row[] => [
  smallCheck(),
  ...inFolder({ 'a.tmx': crowdedMap() }, (folder) => [
    conversion(folder, 'a.tmx', 'b.tmj'),
    conversion(folder, 'b.tmj', 'c.tmx'),
  ]),
];
