import { rulesOn } from './clauses';
import { Course, itemFact, statFact } from './facts';
import type { Standing } from './moves';
import type { Quest } from './quest';

/** Where the hero is once the game's opening rules have run. Nothing if those are left to chance. */
export function openingOf(quest: Quest): (Standing & { isWon: boolean }) | undefined {
  const { game, sites, relevance, readers } = quest;
  const [site, hero] = [sites[0]!, game.heroOf(game.options.hero ?? '')];
  const course = new Course(new Map());
  for (const item of [...hero.items, ...hero.wears])
    readers.plain.set(course, itemFact(item), course.get(itemFact(item)) + 1);
  for (const [id, { start }] of Object.entries(game.content.stats))
    if (relevance.has(statFact(id))) course.set(statFact(id), hero.stats[id] ?? start);
  const rules = [
    ...rulesOn(game.content.rules, ['start'], 'game'),
    ...rulesOn(hero.rules, ['start'], 'hero'),
    ...quest.triggersOf(site).enter,
  ];
  const [opened, ...others] = readers.plain.run(course, rules, site);
  const region = opened?.movedTo
    ? quest.chartOf(site).regionAt(opened.movedTo)
    : quest.arrivalOn(site);
  return opened && region && others.length === 0 && !opened.beyond
    ? { region, facts: opened.facts, isWon: opened.isWon }
    : undefined;
}
