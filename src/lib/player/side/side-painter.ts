import type { Creature, GameEvent, WorldView } from '../../engine';
import type { Point } from '../../grid/directions';
import { GROUND, groundAt, UNITS } from '../../physics/body';
import { narrate } from '../../play/narrate';
import { cellBox, visibleCells, type Camera, type Context } from '../../render/camera';
import { drawNight } from '../../render/night';
import type { Icons } from '../../render/sprites';
import { BEDROCK, TerrainPainter, type Furnishing } from '../../render/terrain-painter';
import { darknessIn, spritesOf } from '../art';
import { GOLD, INK } from '../board/marks';
import { drawWash } from '../board/terrain-wash';
import { Flourishes } from './flourishes';
import { FollowCamera } from './follow-camera';
import { Puppets, type Pose } from './puppets';

/** What the log says of these floats over the hero. The rest is plain to see, or has a box. */
const TOLD: readonly GameEvent['type'][] = [
  ...([
    'pickedUp',
    'received',
    'rewarded',
    'lost',
    'gainedXp',
    'joined',
    'healed',
    'afflicted',
    'recovered',
  ] as const),
  ...([
    'locked',
    'unlocked',
    'refused',
    'checkpointReached',
    'nightFell',
    'dayBroke',
    'doorOpened',
    'floorFull',
    'rulesCut',
  ] as const),
];

/** Characters stand behind everyone, and the hero before all. */
const DEPTH: Record<Creature['kind'], number> = { npcs: 0, monsters: 1, hero: 2 };

/** Creatures this many cells off the screen may still show on it. */
const MARGIN = 4;

/** Draws a side view. One lasts from floor to floor. */
export class SidePainter {
  readonly puppets = new Puppets();
  private readonly camera = new FollowCamera();
  private readonly flourishes: Flourishes;
  private ground: { map: WorldView['terrain']['map']; painter: TerrainPainter } | undefined;
  private shown: WorldView['terrain'] | undefined;

  constructor(
    private readonly icons: Icons,
    private readonly isReduced: () => boolean,
  ) {
    this.flourishes = new Flourishes(isReduced);
  }

  /** `isAside` is for words that have a box of their own. */
  follow(world: WorldView, events: readonly GameEvent[], now: number, isAside: boolean): void {
    const { hero } = world.state;
    const over = (one: Point): Point => ({
      x: one.x + 0.5,
      y: one.y - world.figureFor(hero).height / UNITS + 0.4,
    });
    if (events.some(({ type }) => ['arrived', 'knockedOut', 'restarted', 'fell'].includes(type))) {
      this.camera.cut();
      this.flourishes.clear();
    }
    for (const event of events) {
      this.puppets.follow(world, event, now);
      if (event.type === 'stashUsed')
        this.flourishes.burst({ x: event.at.x + 0.5, y: event.at.y + 0.4 }, now);
      if (event.type === 'died' || event.type === 'vanished')
        this.flourishes.burst({ x: event.target.x + 0.5, y: event.target.y + 0.5 }, now);
      if (event.type === 'hurt')
        this.flourishes.say(over(event.target), `−${event.amount}`, '#ff8a85', now, 0.5);
      if (event.type === 'said' && !isAside)
        this.flourishes.say(over(event.target), event.text, '#fff', now);
    }
    for (const { text } of narrate(
      world.game,
      events.filter(({ type }) => TOLD.includes(type)),
    ).slice(-4))
      this.flourishes.say(over(hero), text, '#fff3d6', now);
  }

  /** `between` is how far the moment is past the last step; nothing while the world stands still. */
  draw(context: Context, world: WorldView, now: number, between: number | undefined): void {
    const { hero } = world.state;
    const pose = this.puppets.poseOf(world, hero, now, between);
    const painter = this.groundOf(world);
    const camera = this.camera.follow(context.canvas, world.terrain.map, pose, now);
    const fixtures = furnishings(world, painter);
    const darkness = darknessIn(world);
    context.fillStyle = BEDROCK;
    context.fillRect(0, 0, camera.width, camera.height);
    painter.drawGround(context, camera, fixtures, this.isReduced() ? 0 : now, darkness);
    if (!world.terrain.map.scenery) drawPlatforms(context, camera, world);
    painter.drawFixtures(context, camera, fixtures);
    // Most of the night falls on the scenery alone, so that foes can still be made out.
    const lamp = { ...cellBox(camera, pose.x, pose.y - 0.7), radius: 5 * camera.scale };
    drawNight(context, darkness * 0.8, lamp);

    const view = visibleCells(camera, world.terrain.map, MARGIN);
    const isInView = ({ x, y }: Point): boolean =>
      x >= view.x && x < view.x + view.width && y >= view.y && y < view.y + view.height;
    const sprites = spritesOf(world.game, this.icons);
    for (const { cell, ref } of world.floor.covers ?? []) {
      const at = world.terrain.walls.pointOf(cell);
      if (isInView(at))
        drawWash(context, camera, sprites, world.game.definition('terrain', ref), at);
    }
    for (const item of world.floor.items.filter(isInView)) {
      const bob = this.isReduced() ? 0 : 0.06 * Math.sin(now / 260 + item.x);
      const at = cellBox(camera, item.x + 0.5, item.y + 0.85 + bob);
      sprites.stand(
        context,
        world.lookOfItem(item.ref),
        'items',
        { ...at, width: camera.scale },
        { time: this.isReduced() ? 0 : now },
      );
    }
    const cast = world.floor.creatures.filter((one) => isInView(one) && !one.isGuest);
    for (const creature of cast.sort((a, b) => DEPTH[a.kind] - DEPTH[b.kind]))
      this.drawCreature(
        context,
        camera,
        world,
        creature,
        this.puppets.poseOf(world, creature, now, between),
      );
    context.globalAlpha = world.hasGrace() && between !== undefined ? 0.6 : 1;
    this.drawCreature(context, camera, world, hero, pose);
    context.globalAlpha = 1;
    drawNight(context, darkness * 0.35, lamp);
    if (between !== undefined) drawPrompt(context, camera, world);
    this.flourishes.draw(context, camera, now);
  }

  private drawCreature(
    context: Context,
    camera: Camera,
    world: WorldView,
    creature: Creature,
    pose: Pose,
  ): void {
    const { x, y } = cellBox(camera, pose.x, pose.y);
    const stance = this.isReduced()
      ? { ...pose, turn: Math.sign(pose.turn!) || 1, ...(pose.animation === 'idle' && { time: 0 }) }
      : pose;
    drawShadow(context, camera, world, pose, world.figureFor(creature).halfWidth / UNITS);
    spritesOf(world.game, this.icons).stand(
      context,
      world.statsOf(creature).definition,
      creature.kind,
      { x, y, width: camera.scale },
      stance,
    );
  }

  private groundOf({ terrain, floor }: WorldView): TerrainPainter {
    if (this.ground?.map !== terrain.map)
      this.ground = { map: terrain.map, painter: new TerrainPainter(terrain.map) };
    if (this.shown !== terrain)
      this.ground.painter.reshape(
        (x, y) => terrain.walls.isBlocked(x, y),
        new Set(Object.keys(floor.changed).map(Number)),
      );
    this.shown = terrain;
    return this.ground.painter;
  }
}

/** A map with art of its own needs no marks on its ways out, and shows nothing of a door that is open. */
function furnishings(world: WorldView, painter: TerrainPainter): Furnishing[] {
  const { terrain } = world;
  return world.knownFixtures().flatMap((object) => {
    const isSwitched = world.looksSwitched(object);
    const isUnmarked =
      object.class === 'door' ? isSwitched : object.class === 'exit' && !painter.hasOwnArt(object);
    return terrain.map.scenery && isUnmarked ? [] : { object, at: object, isSwitched };
  });
}

function drawPlatforms(context: Context, camera: Camera, { terrain: { map } }: WorldView): void {
  context.fillStyle = '#b98a55';
  for (const cell of map.platforms ?? []) {
    const { x, y, width, height } = cellBox(
      camera,
      cell % map.width,
      Math.floor(cell / map.width),
      1,
      0.25,
    );
    context.fillRect(x, y, width, height);
  }
}

/** It lies on the ground below, which shows where a jump will come down. */
function drawShadow(
  context: Context,
  camera: Camera,
  world: WorldView,
  feet: Point,
  radius: number,
): void {
  const solids = world.solidsFor();
  const below = [0, 1, 2, 3, 4]
    .map((drop) => Math.ceil(feet.y - 0.01) + drop)
    .find((row) => groundAt(solids, Math.floor(feet.x), row) !== GROUND.open);
  if (below === undefined) return;
  const { x, y } = cellBox(camera, feet.x, below + 0.04);
  const size = camera.scale * radius * 1.2 * (1 - (below - feet.y) / 7);
  context.fillStyle = '#1a103038';
  context.beginPath();
  context.ellipse(x, y, size, size / 4, 0, 0, 2 * Math.PI);
  context.fill();
}

/** Marks what the talk key would act on. */
function drawPrompt(context: Context, camera: Camera, world: WorldView): void {
  const near = world.withinTouch();
  if (!near) return;
  const body = 'kind' in near && near.body;
  const top = body ? (body.y - world.figureFor(near).height) / UNITS - 0.25 : near.y - 0.75;
  const { x, y } = cellBox(camera, body ? body.x / UNITS : near.x + 0.5, top - 0.35);
  const unit = camera.scale / 10;
  context.beginPath();
  context.roundRect(x - 3.2 * unit, y - 2 * unit, 6.4 * unit, 4 * unit, 2 * unit);
  Object.assign(context, { fillStyle: GOLD, strokeStyle: INK, lineWidth: unit / 2 });
  context.fill();
  context.stroke();
  context.fillStyle = INK;
  for (const dot of [-1.5, 0, 1.5])
    context.fillRect(x + (dot - 0.4) * unit, y - 0.4 * unit, 0.8 * unit, 0.8 * unit);
}
