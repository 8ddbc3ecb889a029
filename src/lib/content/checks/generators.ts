// What can be wrong with a generator on any floor: its vaults, tiles, ranges and trends.
import { footprintOf, FORMAT, ruledIn, type Content } from '../../engine';
import { withStage } from '../../generate/depth';
import { chooseTiles } from '../../generate/dress/tiles';
import { generatorField, type GeneratorDefinition } from '../../generate/spec';
import type { Bundle } from '../../model/bundle';
import { dataAt, own, type Data, type KeyPath } from '../../model/data';
import type { Palette } from '../../model/dressing';
import { isNumberField, takesFormula } from '../../model/fields';
import { variablesIn } from '../../model/formula/formula';
import { formatVariable } from '../../model/formula/names';
import { parseFormula } from '../../model/formula/parser';
import { mentions } from '../../model/footprint';
import { select, splitPath } from '../../model/paths';
import { memoize } from '../../model/memoize';
import { didYouMean } from '../../model/suggest';
import { walk } from '../../model/walk';
import { listOf, quoted } from '../../text/grammar';
import type { Catalog } from '../catalog';
import { OBJECTS } from '../maps/check-objects';
import { MapWalker, walkingIn } from '../maps/map-walker';
import type { Finding, Problem } from '../problem';
import { vaultFault } from './vaults';

const { vocabulary } = FORMAT;

const RANGES = [
  ['min', 'max', 'every room has the size of max'],
  ['minDepth', 'maxDepth', 'this applies to no floor'],
] as const;

function tileFault(palette: Palette, written: string, isWalkedOn: boolean): string | undefined {
  const choice = chooseTiles(palette, written);
  const names = [...new Set(palette.sets.flatMap((set) => set.names))].filter(Boolean);
  if (!choice) {
    const sets = names.length > 0 ? `a terrain set (${listOf(quoted(names))}), or ` : '';
    const last = Object.keys(palette.arts).at(-1) ?? 0;
    return `The tileset has no "${written}".${didYouMean(written, names) || ` Give ${sets}tile ids from 0 to ${last}, such as "0-3, 8".`}`;
  }
  const ids = 'ids' in choice ? choice.ids : Object.values(choice.set.tiles).flat();
  const solid = ids.find((id) => isWalkedOn && palette.solid.includes(id));
  return solid === undefined
    ? undefined
    : `The tile ${solid} is solid, and these cells are open. Draw obstacles in a vault.`;
}

function tileFindings(
  { tiles, pools, decoration }: GeneratorDefinition,
  bundle: Bundle,
): Finding[] {
  type Use = [path: KeyPath, written: string | undefined, isWalkedOn: boolean];
  const extras = [
    ...pools.map((pool, i): Use => [['pools', i, 'tiles'], pool.tiles, true]),
    ...pools.map((pool, i): Use => [['pools', i, 'bridges'], pool.bridges, true]),
    ...decoration.map((one, i): Use => [['decoration', i, 'tiles'], one.tiles, one.on === 'floor']),
  ];
  const walls: Use = [['tiles', 'walls'], tiles.walls, false];
  if (tiles.tileset === undefined) {
    const message = 'These tiles are not shown until tiles.tileset names a tileset.';
    return [walls, ...extras].flatMap(([path, written]) =>
      written === undefined ? [] : { path, message, severity: 'warning' },
    );
  }
  const palette = own(bundle.tilesets ?? {}, tiles.tileset);
  if (!palette) return [];
  if (tiles.walls === undefined)
    return [
      {
        path: ['tiles', 'tileset'],
        message: 'With a tileset, "walls" must name its tiles for walls.',
      },
    ];
  const floor: Use = [['tiles', 'floor'], tiles.floor, true];
  return [floor, walls, ...extras].flatMap(([path, written, isWalkedOn]) => {
    const message = written !== undefined && tileFault(palette, written, isWalkedOn);
    return message ? { path, message } : [];
  });
}

function trendFindings(versions: GeneratorDefinition[]): Finding[] {
  return versions[0]!.trends.flatMap(({ path }, index) => {
    const segments = splitPath(path);
    const matches = versions.flatMap((one) =>
      select(generatorField, one as Data, segments, vocabulary),
    );
    const amounts = matches.filter(({ field }) => isNumberField(field) || field.type === 'dice');
    const isSteering = ['growth', 'stages', 'trends'].includes(segments[0]!);
    if (!isSteering && amounts.some(({ value }) => value !== undefined)) return [];
    const message =
      amounts.length > 0 && !isSteering
        ? `"${path}" has no value to start from. Give it one.`
        : `"${path}" is not a number of this generator's floors. Start from its root, as in "monsters.boost.hp".`;
    return { path: ['trends', index, 'path'], message };
  });
}

/** Ranges whose ends are the wrong way round. A floor is still made, but not the one that was meant. */
const rangeFindings = memoize((generator: GeneratorDefinition): Finding[] => {
  const findings: Finding[] = [];
  walk(generatorField, generator as Data, vocabulary, ({ value, path }) => {
    for (const [low, high, outcome] of RANGES) {
      const from = dataAt(value, [low]);
      const to = dataAt(value, [high]);
      if (typeof from !== 'number' || typeof to !== 'number' || from <= to) continue;
      const message = `${low} is ${from} but ${high} is ${to}, so ${outcome}.`;
      findings.push({ path: [...path, low], message, severity: 'warning' });
    }
  });
  return findings;
});

/** A floor is made apart from play, so the formulas of its counts can read only its own number. */
const nameFindings = memoize((generator: GeneratorDefinition): Finding[] => {
  const findings: Finding[] = [];
  walk(generatorField, generator as Data, vocabulary, ({ field, value, path }) => {
    if (typeof value !== 'string' || !takesFormula(field) || path.includes('do')) return;
    const unknown = variablesIn(parseFormula(value)).find(({ builtIn }) => builtIn !== 'depth');
    if (!unknown) return;
    const message = `"${formatVariable(unknown)}" counts as 0 here, since floors are made apart from play. Only "depth" is known, as the floor's number.`;
    findings.push({ path, message, severity: 'warning' });
  });
  return findings;
});

function habitatFindings(versions: GeneratorDefinition[], { maps }: Bundle): Finding[] {
  const { monsters, vaults } = versions[0]!;
  const laid = new Set([
    ...versions.flatMap(({ pools }) => pools.map(({ terrain }) => terrain)),
    ...[...vaults.table, ...vaults.always].flatMap(({ ref }) =>
      Object.keys(own(maps, ref)?.terrain ?? {}),
    ),
  ]);
  return (['table', 'always'] as const).flatMap((list) =>
    monsters[list].flatMap(({ ref, on }, index): Finding | [] => {
      if (on === undefined || laid.has(on)) return [];
      const message = `No pool or vault of this generator lays "${on}", so "${ref}" is never placed.`;
      return { path: ['monsters', list, index, 'on'], message, severity: 'warning' };
    }),
  );
}

function findingsOf(generator: GeneratorDefinition, bundle: Bundle): Finding[] {
  const staged = generator.stages.map(({ set }) => withStage(generator, set, vocabulary));
  const ofStages = staged.flatMap((settings, index) =>
    tileFindings(settings, bundle)
      .filter(({ path }) => Object.hasOwn(generator.stages[index]!.set, path[0]!))
      .map((finding) => ({ ...finding, path: ['stages', index, 'set', ...finding.path] })),
  );
  return [
    ...tileFindings(generator, bundle),
    ...ofStages,
    ...rangeFindings(generator),
    ...nameFindings(generator),
    ...habitatFindings([generator, ...staged], bundle),
    ...trendFindings([generator, ...staged]),
  ];
}

function vaultProblems(catalog: Catalog, content: Content): Problem[] {
  const entries = Object.values(content.generators).flatMap(({ vaults }) => [
    ...vaults.table,
    ...vaults.always,
  ]);
  if (entries.length === 0) return [];
  const walker = new MapWalker(walkingIn(content, false));
  const uses = entries.map(({ ref, needs }) => ({
    path: ref,
    given: needs.map((need) => need.ref),
  }));
  return [...new Map(uses.map((use) => [JSON.stringify(use), use])).values()].flatMap(
    ({ path, given }) => {
      const unit = catalog.maps.get(path);
      if (!unit?.play) return unit?.unfit ?? [];
      const opensByRule = (name: string): boolean =>
        ruledIn({ ...content, monsters: {}, npcs: {} }).some((one) =>
          mentions(footprintOf(one).adds, 'door', name),
        );
      const { object, message } =
        vaultFault(unit.play.level, walker, content, { given, opensByRule }) ?? {};
      return message ? unit.place({ path: object ? [OBJECTS, object.id] : [], message }) : [];
    },
  );
}

export function generatorFaults(catalog: Catalog, content: Content, bundle: Bundle): Problem[] {
  const ofDefinitions = [...catalog.ofKind('generators').values()].flatMap((definition) => {
    const generator = own(content.generators, definition.id);
    if (!generator || !catalog.isSound(definition)) return [];
    // What it only inherits is reported where that is written.
    return findingsOf(generator, bundle)
      .filter(({ path }) => dataAt(definition.value, path.slice(0, 1)) !== undefined)
      .map(definition.place);
  });
  return [...ofDefinitions, ...vaultProblems(catalog, content)];
}
